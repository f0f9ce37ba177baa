//! The editors, which the games share: one for grids, one for heaps and one for drawings.

mod drawing;
mod grid;
mod grid_tools;
mod heaps;

use egui::{Rect, Ui};

pub use drawing::DrawingEditor;

use crate::{
    document::{Change, Document},
    games::Editor,
};

/// What an editor did in one frame.
#[derive(Default)]
pub struct Edited {
    /// Where the position is pictured, so that values can be laid over it.
    pub board: Option<Rect>,
    pub change: Option<Change>,
}

/// Shows the current case's board, which is at most `height` tall, and its tools if it `has_tools`.
pub fn show(
    ui: &mut Ui,
    document: &Document,
    height: f32,
    has_tools: bool,
    is_cramped: bool,
) -> Edited {
    let (game, setup) = (document.game(), &**document.setup());
    match setup.editor() {
        Editor::Grid(style) => grid::show(ui, game, setup, style, height, has_tools),
        Editor::Heaps(sum) => {
            Edited { board: None, change: heaps::show(sum, game, ui, height, has_tools) }
        }
        Editor::Drawing(drawing) => Edited {
            board: None,
            change: drawing::show_tools(DrawingEditor { drawing, game }, ui, has_tools, is_cramped),
        },
        Editor::Text => {
            for line in game.profile().editing_help.iter().filter(|_| has_tools && !is_cramped) {
                ui.weak(line.to_string());
            }
            Edited::default()
        }
    }
}
