use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use egui::{DroppedFile, Key, ViewportCommand, ViewportEvent, ViewportId};

use crate::driver::Driver;

const TWO_BOARDS: &str = "7 2\n4 1\nO\nO\n.\nX\n5 1\nO\n.\nX\n.\nO\n";

pub fn edited(text: &str) -> Driver {
    let mut window = Driver::on(text);
    window.use_tool("Increase rows");
    window
}

#[test]
fn a_document_reopens_from_the_recent_files_as_it_was_saved() {
    let mut window = Driver::on(TWO_BOARDS);
    window.click_each(&[
        "Case 2",
        "Change",
        "Increase rows",
        "Only what play can reach",
        "Notes",
        "Title",
    ]);
    window.type_over("博弈 lecture");
    window.click_each(&["Step forward", "Step forward"]);
    window.save_to("lecture");
    assert!(window.read("lecture.retro").contains("states = \"reachable\""));

    let mut window = window.restart();
    window.click_each(&["File", "Open recent", "lecture.retro"]);
    window.expect("博弈 lecture, case 2");
    assert_eq!((window.step(), &*window.board()), (2, "O\n.\nX\n.\nO\n."));
}

#[test]
fn many_cases_open_as_a_list_of_verdicts_and_are_all_saved() {
    let mut window = Driver::on(TWO_BOARDS);
    window.expect("Case 1 · 4×1 Black 2");
    window.expect("Case 2 · 5×1 Red 3");
    window.use_tool("Increase rows");
    window.command(Key::S);
    assert_eq!(window.read("board.in"), "7 2\n5 1\nO\nO\n.\nX\n.\n5 1\nO\n.\nX\n.\nO\n");
}

#[test]
fn a_bad_file_is_named_with_its_place_and_changes_nothing() {
    let mut window = edited("O\nO\nX");
    window.open(&window.write("bad.in", "2 2\nOO\nX?"));
    window.expect("Cannot open bad.in");
    window.expect("Line 3, column 2: unexpected character '?'");
    window.click("OK");
    assert_eq!(window.board(), "O\nO\nX\n.");
    window.expect("board.in · edited");
}

#[test]
fn unsaved_work_is_kept_saved_or_given_up_as_the_person_says() {
    let mut window = edited("O\nO\nX");
    window.command(Key::N);
    window.click("Cancel");
    assert_eq!(window.board(), "O\nO\nX\n.");

    window.pick("Mirror");
    window.click("Save");
    assert_eq!(
        (&*window.read("board.in"), &*window.board()),
        ("0 1\n4 1\nO\nO\nX\n.\n", "....X....")
    );

    window.use_tool("Clear");
    window.click_each(&["File", "New pawn document", "Don't save"]);
    window.expect("Untitled");
}

#[test]
fn saving_on_the_way_to_reopening_the_same_file_keeps_what_was_saved() {
    let mut window = edited("O\nO\nX");
    window.open(&window.path("board.in"));
    window.click("Save");
    assert_eq!(window.board(), "O\nO\nX\n.");
}

#[test]
fn closing_the_window_waits_for_an_answer_about_unsaved_work() {
    let mut window = edited("O\nO\nX");
    let root = window.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    root.events.push(ViewportEvent::Close);
    window.harness.step();
    let commands = &window.harness.output().viewport_output[&ViewportId::ROOT].commands;
    assert!(commands.contains(&ViewportCommand::CancelClose));
    window.settle();
    window.expect("Save the changes to board.in?");
}

#[test]
fn a_failed_save_says_why_and_keeps_the_work() {
    let mut window = edited("O\nO\nX");
    window.save_to("no such folder/a.retro");
    window.expect("Cannot save a.retro");
    window.click("OK");
    window.use_tool("Clear…");
    window.click("Walls and pieces");
    window.command(Key::S);
    window.expect("Only a .retro document holds half-finished work");
    assert_eq!(window.read("board.in"), "O\nO\nX");
}

#[test]
fn replacing_a_file_and_dropping_the_notes_are_both_asked_about() {
    let mut window = Driver::new();
    window.open_sheet("Notes");
    window.click("Title");
    window.type_over("Mine");
    window.write("taken.in", "precious");
    window.save_to("taken.in");
    window.click("Replace");
    window.expect("taken.in has no place for the title and notes");
    assert_eq!(window.read("taken.in"), "precious");
    window.click("Save without them");
    assert!(window.read("taken.in").starts_with("0 1\n"));
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_dropped_file_opens() {
    let mut window = Driver::new();
    let file = Dropped(window.write("过河卒 1", TWO_BOARDS));
    window.harness.input_mut().dropped_files.push(Arc::new(file));
    window.settle();
    window.expect("过河卒 1 · saved");
}
