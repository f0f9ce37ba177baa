//! The editors, which the games share: one each for grids, heaps, drawings and scripts.

mod drawing;
mod figure;
mod grid;
mod grid_tools;
mod heaps;
mod parameters;
mod strokes;

pub use drawing::DrawingEditor;
pub use parameters::show_reset;
pub use strokes::follow as follow_strokes;

use egui::{Rect, Ui};

use crate::{
    boards::{Editor, Supply},
    contract::{Configurable, Setup},
    document::{Change, Document},
};

/// What an editor did in one frame.
#[derive(Default)]
pub struct Edited {
    /// Where the position is pictured, so that values can be laid over it.
    pub board: Option<Rect>,
    pub change: Option<Change>,
}

/// Whatever one press of the pointer changes is undone as one. Call it in every frame.
fn continues_gesture(ui: &Ui, name: &str, is_changed: bool) -> bool {
    let (gesture, is_down) =
        (ui.scope_id().with(name), ui.input(|input| input.pointer.primary_down()));
    let continues = ui.data(|data| data.get_temp(gesture)).unwrap_or(false);
    ui.data_mut(|data| data.insert_temp(gesture, is_down && (continues || is_changed)));
    continues
}

/// A script's parameters, and its start if that can be edited. Returns too whether it can.
pub fn show_settings(
    ui: &mut Ui,
    setup: &dyn Setup,
    height: Option<f32>,
) -> (Option<Change>, bool) {
    let offer = setup.configurable().map(Configurable::offer).unwrap_or_default();
    let (change, figure) =
        (parameters::show(ui, setup, &offer.parameters), figure::on_show(setup, &offer));
    let edited = figure
        .as_ref()
        .zip(height)
        .and_then(|(figure, height)| figure::show(ui, setup, figure, &offer, height));
    (change.or(edited), figure.is_some())
}

/// How many more rows of controls than usual go under the board.
pub fn extra_rows(setup: &dyn Setup, has_tools: bool) -> usize {
    let Editor::Grid(style, _) = setup.editor() else { return 0 };
    let has_tray =
        has_tools && style.pieces.iter().any(|piece| matches!(piece.supply, Supply::Any));
    2 * usize::from(!style.movers.is_empty()) + 4 * usize::from(has_tray)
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
        Editor::Grid(style, diagram) => grid::show(ui, setup, (style, &diagram), height, has_tools),
        Editor::Heaps(sum) => {
            Edited { board: None, change: heaps::show(sum, setup, ui, height, has_tools) }
        }
        Editor::Drawing(drawing) => Edited {
            board: None,
            change: drawing::show_tools(
                DrawingEditor { drawing, setup },
                ui,
                has_tools,
                is_cramped,
            ),
        },
        Editor::Strokes(figure) => {
            Edited { board: None, change: strokes::show(ui, figure, game, has_tools) }
        }
        Editor::Text => {
            let help = if setup.settings().is_some() { game.profile().editing_help } else { &[] };
            for line in help.iter().filter(|_| has_tools && !is_cramped) {
                ui.weak(line.to_string());
            }
            Edited::default()
        }
    }
}
