//! The game's name and rules, the board with its editor, and the verdict.

use egui::{Button, Label, Rect, RichText, ScrollArea, Sense, Sides, Ui, vec2};

use super::{forecast::Forecast, method, sheets::Sheets};
use crate::{
    app::{
        action::Action,
        editors,
        panels::context::PanelContext,
        screen::Screen,
        widgets::{as_sentence, bold, callout, complaint, segmented, themed},
    },
    boards::Editor,
    contract::{Answer, CellVerdicts, Configurable},
    document::{Attempt, Change, Command, Document, Status, Wake},
    draw::{Colour, Tone},
    files::heading,
    playback::{Motion, Topic},
    text::{Message, m, t},
    view::{RunView, draw_verdict},
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Overlay {
    #[default]
    Off,
    Piece(usize),
    /// What each wall would change.
    Walls,
}

#[derive(Default)]
pub struct BoardPanel {
    /// Whether the editing tools are out.
    pub is_editing: bool,
    overlay: Overlay,
    /// Those of the last run, so that the row does not come and go between solves.
    pieces: Vec<Message>,
    game: &'static str,
    forecast: Option<Forecast>,
}

impl BoardPanel {
    /// The piece whose places are valued.
    pub fn overlay(&self) -> Option<usize> {
        if let Overlay::Piece(piece) = self.overlay {
            (piece < self.pieces.len()).then_some(piece)
        } else {
            None
        }
    }

    pub fn is_busy(&self) -> bool {
        self.forecast.as_ref().is_some_and(Forecast::is_busy)
    }

    fn show_heading(&mut self, ui: &mut Ui, has_rules: bool, cx: &mut PanelContext<'_>) {
        let [name, rules] = heading(&**cx.document.setup(), cx.document.plan().method);
        Sides::new().shrink_left().wrap().show(
            ui,
            |ui| ui.label(bold(name, 16.0)),
            |ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                ui.spacing_mut().button_padding.x = 6.0;
                let edit = ui.add(Button::new(t!("board-edit")).selected(self.is_editing));
                self.is_editing ^= edit.on_hover_text(t!("board-edit-hint")).clicked();
                cx.action_button(ui, Action::Help, t!("board-rules"));
            },
        );
        if has_rules {
            ui.label(rules);
        }
    }

    /// It tries to keep within `room`, and leaves out what it can if it `is_cramped`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        room: f32,
        is_cramped: bool,
        sheets: &mut Sheets,
        cx: &mut PanelContext<'_>,
    ) {
        // A node's controls stay where they are as its inspector comes and goes.
        let is_drawing = matches!(cx.document.setup().editor(), Editor::Drawing(_));
        self.show_heading(ui, (is_drawing || !is_cramped) && !self.is_editing, cx);
        if std::mem::replace(&mut self.game, cx.document.game().id()) != self.game {
            self.pieces.clear();
        }
        if let Some(run_view) = cx.document.run_view() {
            self.pieces = run_view.pieces().map(|(_, sides)| sides.pieces()).unwrap_or_default();
        }
        let rest = if self.is_editing {
            265.0
        } else if is_cramped {
            115.0
        } else {
            175.0
        };
        let rest =
            rest + if cx.document.game().profile().approaches().len() > 1 { 50.0 } else { 0.0 };
        let setup = cx.document.setup();
        let topics =
            setup.outline().topics.iter().filter(|&&topic| topic != Topic::Encoding).count();
        let rows = topics
            + setup
                .configurable()
                .map(Configurable::offer)
                .unwrap_or_default()
                .parameters
                .len()
                .clamp(3, 5)
            - 3;
        let rest = rest + 30.0 * (rows + editors::extra_rows(&**setup, self.is_editing)) as f32;
        let height = (room - rest).clamp(96.0, 340.0);
        let (editor, piece) =
            (editors::show(ui, cx.document, height, self.is_editing, is_cramped), self.overlay());
        if let Editor::Text = cx.document.setup().editor() {
            show_start(ui, (!is_cramped).then_some(height.min(190.0)), cx);
        }
        sheets.show_buttons(ui, self.is_editing, cx);
        let changed = editor.change.map(|change| {
            let setup = change.setup.clone();
            cx.request(Command::Edit(change));
            // At any other step, the new run would hide what the overlay has just shown.
            if piece.is_some() {
                cx.request(Motion::ToEnd);
            }
            setup
        });
        self.forecast =
            Forecast::of(changed.as_ref().unwrap_or(cx.document.setup()), self.forecast.take());
        let is_ahead = changed.is_some() || matches!(cx.document.status(), Status::Solving(_));
        if let Some((step_view, board)) = cx.step_view.zip(editor.board).filter(|_| !is_ahead) {
            cx.draw(ui, board.expand(3.0), |painter| step_view.draw_overlay(painter, board, piece));
        }
        if cx.hides_answers && cx.step_view.is_some() {
            callout(ui, Tone::Unknown, |ui| {
                ui.vertical_centered(|ui| ui.label(bold(t!("verdict-hidden"), 17.0).weak()))
            });
            return;
        }
        let (early, remark) = self.show_forecast(
            ui,
            cx.document.wake(),
            editor.board,
            is_ahead && cx.document.plan().bug.is_none(),
        );
        verdict(ui, cx.document.status(), early);
        offer_longest_win(ui, cx);
        warnings(ui, cx.document);
        ui.scope(|ui| method::show(ui, self.is_editing, cx));
        if !self.pieces.is_empty() && (self.is_editing || self.overlay != Overlay::Off) {
            self.choose_overlay(ui);
        }
        for remark in cx
            .step_view
            .map(|step_view| step_view.remarks(piece))
            .unwrap_or_default()
            .into_iter()
            .chain(remark)
        {
            ui.label(RichText::new(remark).size(13.0).weak());
        }
    }

    /// Draws the fast solver's overlays. Returns its answer, if it `is_ahead` of the search, and
    /// what there is to say about the walls.
    fn show_forecast(
        &mut self,
        ui: &Ui,
        wake: &Wake,
        board: Option<Rect>,
        is_ahead: bool,
    ) -> (Option<Answer>, Option<String>) {
        let (piece, shows_walls) =
            (self.overlay(), self.overlay == Overlay::Walls && !self.pieces.is_empty());
        let Some((forecast, board)) = self.forecast.as_mut().zip(board) else {
            return (None, None);
        };
        let fast_solver = forecast.fast_solver.clone();
        let draw = |verdicts: &CellVerdicts| {
            for &(cell, verdict) in verdicts {
                draw_verdict(
                    &mut Screen::new(ui, board),
                    fast_solver.cell(board, cell),
                    Some(verdict),
                    |player| fast_solver.player_name(player).into(),
                );
            }
        };
        let glance = is_ahead
            .then(|| forecast.glance(piece))
            .flatten()
            .inspect(|(_, verdicts)| draw(verdicts));
        let answer = glance.map(|(answer, _)| answer.clone());
        if !shows_walls {
            forecast.drop_what_ifs();
            return (answer, None);
        }
        let remark = match forecast.what_ifs(wake) {
            Attempt::Done(Err(cause)) => as_sentence(cause),
            Attempt::Done(Ok(verdicts)) => {
                draw(verdicts);
                t!("what-if-done", count = verdicts.len())
            }
            Attempt::Running(_) => t!("what-if-working").to_owned(),
        };
        (answer, Some(remark))
    }

    fn choose_overlay(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding.x = 4.0;
            let pieces = self
                .pieces
                .iter()
                .enumerate()
                .map(|(piece, name)| (Overlay::Piece(piece), name.clone()));
            let options = [(Overlay::Off, m!("overlay-off"))]
                .into_iter()
                .chain(pieces)
                .chain(self.forecast.as_ref().map(|_| (Overlay::Walls, m!("overlay-walls"))));
            self.overlay = segmented(ui, self.overlay, options).unwrap_or(self.overlay);
        })
        .response
        .on_hover_text(t!("overlay-hint"));
    }
}

/// A script's settings, and its start if there is a `height` for that.
fn show_start(ui: &mut Ui, height: Option<f32>, cx: &mut PanelContext<'_>) {
    let (change, is_editable) = editors::show_settings(ui, &**cx.document.setup(), height);
    if let Some(height) = height.filter(|_| !is_editable) {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        if let Some(step_view) = cx.step_view {
            let inner = rect.shrink(4.0);
            cx.draw(ui, rect.expand(6.0), |painter| step_view.draw_start(painter, inner));
        }
    }
    if let Some(change) = change.or(editors::show_reset(ui, &**cx.document.setup())) {
        cx.request(Command::Edit(change));
    }
}

fn offer_longest_win(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    if let Some((name, text)) = cx.document.run_view().and_then(RunView::longest_win)
        && ui.button(name.to_string()).clicked()
        && let Ok(setup) = cx.document.game().read(&text)
    {
        cx.request(Command::Edit(Change::new(setup, false)));
        cx.request(Motion::ToEnd);
    }
}

fn warnings(ui: &mut Ui, document: &Document) {
    let of_run = document.run_view().map(RunView::warnings).unwrap_or_default();
    let warnings = [document.setup().warnings(), of_run].concat();
    if !warnings.is_empty() {
        callout(ui, Tone::Lost, |ui| {
            ScrollArea::vertical().id_salt("warnings").max_height(150.0).show(ui, |ui| {
                for warning in &warnings {
                    ui.label(as_sentence(warning));
                }
            });
        });
    }
}

/// `early` is the fast solver's answer.
fn verdict(ui: &mut Ui, status: &Status, early: Option<Answer>) {
    let text = match status {
        _ if let Some(answer) = early => bold(answer.sentence, 17.0),
        Status::Ready(run_view) => bold(run_view.answer().sentence, 17.0),
        Status::Solving(_) => bold(t!("solving"), 17.0).weak(),
        Status::Unfinished(fault) => complaint(ui, &fault.cause),
        Status::Failed(_) | Status::Stopped => bold(t!("verdict-none"), 17.0).weak(),
    };
    let departure = if let Status::Ready(run_view) = status {
        run_view.departure().filter(|own| own.right.answer() != run_view.answer())
    } else {
        None
    };
    callout(ui, Tone::Unknown, |ui| {
        ui.vertical_centered(|ui| {
            ui.add(Label::new(text).wrap()).on_hover_text(t!("verdict-hint"));
            if let Some(departure) = departure {
                ui.add_space(-5.0);
                ui.colored_label(
                    themed(ui, Colour::Error),
                    t!("verdict-with-bug", right = &departure.right.answer().verdict),
                );
            }
        });
    });
}
