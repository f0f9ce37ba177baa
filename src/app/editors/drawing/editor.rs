//! A drawing that is being edited.

use crate::{
    boards::{
        Edit, Editor,
        graph::{Drawing, Sketch},
    },
    contract::Setup,
    document::{Change, Document},
    draw::Network,
};

#[derive(Clone, Copy)]
pub struct DrawingEditor<'setup> {
    pub drawing: &'setup Drawing,
    pub setup: &'setup dyn Setup,
}

impl<'setup> DrawingEditor<'setup> {
    /// For a case that is edited on the stage, once it has been laid out.
    pub fn on_stage(document: &'setup Document) -> Option<(&'setup Network, Self)> {
        let Editor::Drawing(drawing) = document.setup().editor() else { return None };
        Some((drawing.laid_out()?, Self { drawing, setup: &**document.setup() }))
    }

    pub(super) fn sketch(self) -> &'setup Sketch {
        self.drawing.sketch()
    }

    pub(super) fn has_room(self) -> bool {
        self.sketch().results.len() < Drawing::MOST_NODES
            && self.sketch().moves.len() < Drawing::MOST_MOVES
    }

    pub(super) fn edited(self, continues: bool, edit: impl FnOnce(&mut Sketch)) -> Option<Change> {
        let edited = self.drawing.edited(edit);
        let is_cosmetic = edited.sketch().plays_like(self.sketch());
        Some(Change {
            setup: self.setup.editable()?.edited(Edit::Drawing(edited))?,
            continues,
            is_cosmetic,
        })
    }
}
