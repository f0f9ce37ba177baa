//! Text from the clipboard, and text that could be two games.

use egui::{Event, Key};

use crate::{driver::Driver, habits::SAMPLES};

fn paste(window: &mut Driver, text: &str) {
    window.send(Event::Paste(text.to_owned()));
    if window.shows("Don't save") {
        window.click("Don't save");
    }
}

#[test]
fn every_habit_is_pasted_like_the_clean_text() {
    let mut window = Driver::new();
    let mut last_step = |text: &str| {
        paste(&mut window, "1\n.");
        paste(&mut window, text);
        assert!(!window.shows("Cannot"), "{text:?}: {:?}", window.labels());
        window.press(&[Key::End]);
        window.step()
    };
    let other = last_step("1\n.");
    for sample in SAMPLES {
        let clean = last_step(sample.text);
        assert_ne!(clean, other);
        for (habit, text) in sample.habits() {
            assert_eq!(last_step(&text), clean, "{habit}: {text}");
        }
    }
}

#[test]
fn the_other_reading_of_a_file_is_one_click_away_and_so_is_the_way_back() {
    let mut window = Driver::on("O.O\n.X.");
    window.expect("It was read as the pawn game");
    window.click("Read it as the strip game");
    window.expect("Case 2 · 3 cells");
    window.expect("board.in · saved");
    window.click_each(&["Read it as the pawn game", "Dismiss the notice"]);
    assert!(!window.shows("two games") && window.board() == "O.O\n.X.");
}

#[test]
fn a_pasted_board_with_a_piece_too_many_can_be_had_as_a_board() {
    let mut window = Driver::new();
    paste(&mut window, "O.O\rX.X");
    window.click("Read it as the pawn game");
    window.expect("a second black pawn");
}

#[test]
fn the_other_reading_takes_back_a_paste_but_asks_about_later_edits() {
    let mut window = Driver::new();
    paste(&mut window, "O.O\n.X.");
    window.click("Read it as the strip game");
    window.expect("Case 2 · 3 cells");
    window.click_each(&["Change", "Clear", "Read it as the pawn game"]);
    window.expect("Save the changes");
}
