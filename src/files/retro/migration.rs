//! Bringing a document of an older format up to the newest.
//!
//! Format 2 only added to format 1. Format 3 has the same keys, but a game's notation may mean
//! something else in it.

use toml::Spanned;

use super::saved::File;
use crate::{games, text::keyword};

/// An unknown game is left for the reader to refuse.
pub fn upgraded(mut file: File) -> File {
    if file.format > 2 {
        return file;
    }
    let rewriter =
        |id: &Spanned<String>| games::by_id(&keyword(id.get_ref()))?.profile().from_format_2;
    if let Some(rewrite) = rewriter(&file.game) {
        for case in &mut file.cases {
            let stops = case.breakpoints.iter_mut().filter_map(|stop| stop.state_mut());
            for text in stops.chain(&mut case.watch).chain([case.board.get_mut()]) {
                *text = rewrite(text);
            }
        }
    }
    for scene in file.scenes.iter_mut().map(Spanned::get_mut) {
        if let Some(rewrite) = rewriter(scene.game.as_ref().unwrap_or(&file.game))
            && let Some(board) = &mut scene.board
        {
            for text in scene.selected.iter_mut().chain([board.get_mut()]) {
                *text = rewrite(text);
            }
        }
    }
    file
}
