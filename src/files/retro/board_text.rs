//! A case as a document holds it: its own text, but a drawn graph has each backslash in a name twice.
//! DOT alone cannot hold every name with one.

use std::sync::Arc;

use indexmap::IndexSet;

use crate::{
    boards::{Edit, Editor, graph::Drawing},
    contract::{Game, Setup},
    text::TextError,
};

pub fn saved_text(setup: &dyn Setup) -> String {
    match setup.editor() {
        Editor::Drawing(drawing) => drawing.saved_text(),
        _ => setup.text(),
    }
}

pub fn read_saved(game: &dyn Game, text: &str) -> Result<Arc<dyn Setup>, TextError> {
    let setup = game.read(text)?;
    let halved = match setup.editor() {
        Editor::Drawing(drawing) if text.contains("\\\\") => with_halved_backslashes(drawing),
        _ => return Ok(setup),
    };
    let edited = setup.editable().and_then(|editable| editable.edited(Edit::Drawing(halved)));
    Ok(edited.unwrap_or(setup))
}

/// Names stay as they are if that would make two of them one.
fn with_halved_backslashes(drawing: &Drawing) -> Drawing {
    let mut sketch = drawing.sketch().clone();
    sketch.edit_names(|names| {
        let halved: IndexSet<_> = names.iter().map(|name| name.replace("\\\\", "\\")).collect();
        if halved.len() == names.len() {
            *names = halved.into_iter().collect();
        }
    });
    Drawing::new(sketch)
}
