//! Random clicks, drags and keys, which must never bring the window down.

use egui::{Event, Key, Modifiers, Rect, pos2};

use crate::driver::Driver;

const GESTURES: usize = 80;
const BOARDS: [&str; 7] = [
    "O.O\n.#.\n.X.",
    "..X..\n.",
    "digraph { a -> b -> c -> a; b -> b; c -> d; c -> d; e; d [start=true] a [start=true] }",
    "3 0",
    "nim 0 2\n4.72 3\ngrundy 4",
    "0.0 0",
    "fn start() { 4 } fn moves(n) { if n > 0 { [n - 1, n] } else { [] } } fn grid(n) { if n > 2 \
     { [] } else { [\"\"] } }",
];
const KEYS: [Key; 18] = [
    Key::ArrowRight,
    Key::ArrowLeft,
    Key::ArrowDown,
    Key::End,
    Key::Home,
    Key::D,
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Delete,
    Key::Escape,
    Key::Enter,
    Key::Space,
    Key::F8,
    Key::F9,
    Key::W,
    Key::Q,
    Key::PageDown,
];

#[test]
fn no_sequence_of_gestures_panics_or_leaves_a_document_that_cannot_be_reopened() {
    for (seed, board) in (0..).zip(BOARDS) {
        let (mut window, mut rng) = (Driver::on(board), fastrand::Rng::with_seed(seed));
        // The editor, the stage, the choice of view, the side panel, and anywhere under the menu bar.
        let areas = [
            [0.0, 35.0, 295.0, 300.0],
            [300.0, 35.0, 980.0, 440.0],
            [990.0, 38.0, 1250.0, 56.0],
            [990.0, 38.0, 1250.0, 340.0],
            [0.0, 35.0, 1280.0, 720.0],
        ];
        let areas = areas.map(|[left, top, right, bottom]| {
            Rect::from_min_max(pos2(left, top), pos2(right, bottom))
        });
        for gesture in 0..GESTURES {
            if gesture == GESTURES / 2 {
                window.press(&[Key::Escape, Key::Escape]);
                window.click(["Debug", "Play", "Teach"][seed as usize % 3]);
            }
            let area = rng.choice(areas).unwrap();
            let points = [(); 3].map(|()| area.lerp_inside([rng.f32(), rng.f32()]));
            match rng.u8(..10) {
                0..3 => window.drag(&points[..1]),
                3 => window.drag(&points),
                4 => window.double_click(points[0]),
                5 => window
                    .send(Event::Text(rng.choice([".", "#", "1", "\n", "x"]).unwrap().to_owned())),
                6 => {
                    window.harness.key_press_modifiers(
                        Modifiers::COMMAND,
                        if rng.bool() { Key::Z } else { Key::Y },
                    );
                    window.settle();
                }
                _ => window.press(&[rng.choice(KEYS).unwrap()]),
            }
        }
        window.press(&[Key::Escape, Key::Escape]);
        window.save_to("after.retro");
        let mut window = window.restart();
        window.open(&window.path("after.retro"));
        window.expect("after.retro · saved");
    }
}
