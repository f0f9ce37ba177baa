//! One numbering of every board that can be edited: the document's cases, its scenes, and then any
//! visitors. Unlike the list of cases, it does not depend on which scene is on show.

use std::sync::Arc;

use super::Document;
use crate::{
    contract::Setup,
    document::{CaseRole, Command},
};

impl Document {
    /// A scene can share its board with a case or another scene. The one on show is preferred.
    pub fn board_number(&self, setup: &Arc<dyn Setup>) -> Option<usize> {
        let boards = self.boards();
        let has_setup = |board: &Board<'_>| Arc::ptr_eq(board.setup, setup);
        let on_show = boards.iter().position(|board| board.is_on_show && has_setup(board));
        on_show.or_else(|| boards.iter().position(has_setup))
    }

    /// Goes to the last board if there are fewer.
    pub fn go_to_board(&mut self, number: usize) {
        let board = self.boards().into_iter().take(number.saturating_add(1)).next_back();
        if let Some(Board { is_on_show: false, command, .. }) = board {
            self.apply(command);
        }
    }

    fn boards(&self) -> Vec<Board<'_>> {
        let cases_that = |is_wanted: fn(&CaseRole) -> bool| {
            let cases = self.cases().iter().enumerate();
            cases.filter(move |(_, case)| is_wanted(&case.role)).map(|(place, case)| Board {
                setup: &case.setup,
                is_on_show: place == self.case,
                command: Command::SelectCase(place),
            })
        };
        let scene_on_show = self.scene_on_show().map(|(place, _)| place);
        let scenes = self.scenes().iter().enumerate().map(|(place, scene)| Board {
            setup: &scene.setup,
            is_on_show: scene_on_show == Some(place),
            command: Command::ShowScene { place, is_at_end: false },
        });
        cases_that(|role| *role == CaseRole::Own)
            .chain(scenes)
            .chain(cases_that(|role| matches!(role, CaseRole::Visitor(_))))
            .collect()
    }
}

struct Board<'document> {
    setup: &'document Arc<dyn Setup>,
    is_on_show: bool,
    /// The command that puts it on show.
    command: Command,
}
