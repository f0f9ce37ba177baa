//! A document driven by commands alone, with no window.

use std::{sync::Arc, time::Duration};

use super::*;
use crate::{
    files::{Content, Format},
    playback::Motion,
    text::Message,
};

pub(super) fn open(text: &str) -> Document {
    settled(Document::new(
        Content::read(text, None).unwrap().0,
        Source::BuiltIn(crate::files::BuiltIn::Course),
        Arc::new(|| ()),
    ))
}

pub(super) fn settled(mut document: Document) -> Document {
    while document.is_busy() {
        document.tick(Duration::ZERO);
        std::thread::yield_now();
    }
    document
}

pub(super) fn edit(document: &mut Document, board: &str, continues: bool) {
    let setup = document.game().read_setup(board).unwrap();
    document.apply(Command::Edit(Change::new(setup, continues)));
}

#[test]
fn one_gesture_is_one_undo_and_undoing_to_the_saved_state_counts_as_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut document = open("....");
    edit(&mut document, "X...", false);
    document.save(Origin { path: folder.path().join("a"), format: Format::Plain("in") }).unwrap();
    edit(&mut document, "XO..", false);
    edit(&mut document, "XOX.", true);
    assert!(document.has_unsaved_edits());

    document.apply(Command::Undo);
    assert_eq!((&*document.setup().text(), document.has_unsaved_edits()), ("X...\n", false));
    document.apply(Command::Redo);
    assert_eq!((&*document.setup().text(), document.has_unsaved_edits()), ("XOX.\n", true));
}

#[test]
fn undo_and_redo_go_to_the_case_that_they_change() {
    let mut document = open(".\n..\n...");
    edit(&mut document, "X", false);
    for command in [Command::Undo, Command::Redo] {
        document.apply(Command::SelectCase(2));
        document.apply(command);
        assert_eq!(document.case(), 0);
    }
}

#[test]
fn after_an_edit_the_cursor_stays_at_the_end_or_starts_over() {
    let mut document = open("...");
    document.apply(Command::Move(Motion::ToEnd));
    edit(&mut document, "XX.", false);
    edit(&mut document, "X....", false);
    let mut document = settled(document);
    assert_eq!(document.transport().step(), document.run_view().unwrap().timeline().last_step());

    document.apply(Command::Move(Motion::Back));
    edit(&mut document, "X...", false);
    assert_eq!(settled(document).transport().step(), 0);
}

#[test]
fn visitors_are_not_saved_until_they_are_kept_and_the_next_ones_replace_them() {
    let mut document = open("....");
    let visit = |document: &mut Document, boards: &[&str]| {
        let cases = boards.iter().map(|board| document.game().read_setup(board).unwrap()).collect();
        document.apply(Command::Visit(Message::verbatim("Guest"), cases));
    };
    let saved = |document: &Document| document.content().write(Format::Plain("in")).unwrap().text;
    visit(&mut document, &["X", "O"]);
    visit(&mut document, &["X.X"]);
    assert_eq!((document.cases().len(), &*document.setup().text()), (2, "X.X\n"));
    assert_eq!((&*saved(&document), document.has_unsaved_edits()), ("1\n....\n", false));

    document.apply(Command::KeepVisitors);
    visit(&mut document, &["O"]);
    document.apply(Command::DismissVisitors);
    assert_eq!((&*saved(&document), document.has_unsaved_edits()), ("2\n....\nX.X\n", true));
}
