//! Handing the keyboard to a text field.

use egui::{
    Response,
    text::{CCursor, CCursorRange},
    text_edit::TextEditState,
};

/// Selects all of the field's `text` too, so that what is typed next replaces it.
pub fn focus_and_select(field: &Response, text: &str) {
    field.request_focus();
    let (mut state, end) = (TextEditState::default(), CCursor::new(text.chars().count()));
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), end)));
    state.store(&field.ctx, field.id);
}
