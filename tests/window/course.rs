//! The games and the slides that the course adds: Hackenbush, coins, proofs and text.

use egui::{Event, Key, Pos2, Rect, vec2};

use crate::driver::Driver;

/// A point of Hackenbush's page, which is 640 wide and has its ground 16 above its bottom.
fn on_page(room: Rect, x: f32, height: f32) -> Pos2 {
    let scale = (room.size() / vec2(640.0, 326.0)).min_elem();
    room.center() + vec2(x - 320.0, 147.0 - height) * scale
}

#[test]
fn hackenbush_is_drawn_on_the_stage_stepped_saved_and_played() {
    let mut window = Driver::on("graph { ground }");
    let room = window.rect("Close-up of the step");
    let [left, top, right] =
        [(200.0, 0.0), (300.0, 100.0), (400.0, 0.0)].map(|(x, height)| on_page(room, x, height));
    window.drag(&[left, left.lerp(top, 0.5), top]);
    window.expect("The mover wins");
    window.drag(&[top, top.lerp(right, 0.5), right]);
    window.expect("The mover loses");
    window.press(&[Key::ArrowRight]);
    window.expect("These 2 edges form a cycle through the ground");
    window.save_to("arch.retro");
    assert!(window.read("arch.retro").starts_with("format = 3"));

    window.click("Play");
    let board = window.rect("Position in play");
    window.drag(&[on_page(board, 230.0, 30.0)]);
    window.expect("Player 2 wins");
}

#[test]
fn a_coin_is_turned_in_the_editor_and_its_products_are_worked_out() {
    let mut window = Driver::new();
    window.pick("Turning Corners");
    window.click("Nim products");
    window.press(&[Key::ArrowRight]);
    assert!(window.paints("G[2,3] = 2 ⊗ 3"));
    // The last of the six coins in each direction is the head at (5, 5), which is worth 7.
    let editor = window.rect("The start");
    window.drag(&[editor.center() + vec2(2.5, 2.5) * (editor.height() - 6.0) / 6.0]);
    window.press(&[Key::End]);
    assert!(window.paints("1 ⊕ 8 = 9"));
}

#[test]
fn boutons_theorem_is_argued_on_the_heaps_that_the_class_calls_out() {
    let mut window = Driver::new();
    window.pick("6. Nim and xor");
    window.click("6.4  Bouton's theorem");
    window.press(&[Key::F11]);
    window.send(Event::PointerMoved(Pos2::new(900.0, 30.0)));
    window.click("The class's position");
    window.type_over("nim 3 5 8");
    window.press(&[Key::Enter, Key::PageDown, Key::PageDown]);
    window.expect("8 ⊕ 14 = 6");
    window.press(&[Key::PageDown]);
    assert!(window.shows("6.4  Bouton's theorem") && window.paints("After the move"));
}

#[test]
fn a_slide_of_text_is_written_saved_and_presented_and_a_wrong_name_is_named() {
    let mut window = Driver::on("digraph { a -> b }");
    window.click_each(&["Teach", "Add a slide of text", "Note"]);
    window.send(Event::Text("- **Node** a is [[a]], $2^k$\n- [[zed]]".to_owned()));
    window.press(&[Key::Escape]);
    window.expect("named “zed”");
    window.save_to("text.retro");
    let mut window = window.restart();
    window.open(&window.path("text.retro"));
    window.press(&[Key::F11]);
    assert!(window.paints("a is won in 1") && window.paints("•") && !window.paints("**"));
}

#[test]
fn a_gallery_game_is_brought_into_a_scene_without_closing_the_lesson() {
    let mut window = Driver::on("nim 1");
    window.click_each(&["Teach", "Add this view as a scene"]);
    window.click_each(&["Another game", "From the gallery…"]);
    window.send(Event::Text("Ruler".to_owned()));
    window.click("Ruler");
    window.click_each(&["Put it in the scene before instead"]);
    window.save_to("lesson.retro");
    assert!(window.read("lesson.retro").contains("PAIRS_CANCEL"));
}

#[test]
fn each_letter_of_a_square_has_its_own_half_in_play() {
    let mut window = Driver::new();
    window.pick("SOS");
    window.click_each(&["Play", "Person"]);
    let board = window.rect("Position in play");
    window.drag(&[board.center() + vec2(0.0, 12.0)]);
    window.expect("O on 4");
}
