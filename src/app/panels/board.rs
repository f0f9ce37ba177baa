//! The board's editor, with its verdict and the choice of overlay.

use egui::{Label, RichText, Ui};

use super::PanelContext;
use crate::{
    app::widgets::{bold, callout, colour, complaint, segmented},
    document::{Command, Status},
    draw::{Ink, Tone},
    text::t,
};

#[derive(Default)]
pub struct BoardPanel {
    overlay: Option<usize>,
    /// Those of the last run, so that the row does not come and go between solves.
    pieces: &'static [&'static str],
    game: &'static str,
}

impl BoardPanel {
    /// The piece whose places are valued.
    pub fn overlay(&self) -> Option<usize> {
        self.overlay.filter(|&piece| piece < self.pieces.len())
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        if std::mem::replace(&mut self.game, cx.document.game().id()) != self.game {
            self.pieces = &[];
        }
        self.pieces = cx.shot.map_or(self.pieces, |shot| shot.overlay_pieces());
        let editor = cx.document.setup().edit(ui, ui.available_height() * 0.38);
        if let Some(change) = editor.change {
            cx.request(Command::Edit(change));
        } else if let Some((shot, board)) = cx.shot.zip(editor.board) {
            cx.draw(ui, board.expand(3.0), |sheet| shot.draw_overlay(sheet, board, self.overlay()));
        }
        if cx.hides_answers && cx.shot.is_some() {
            callout(ui, Tone::Unknown, |ui| {
                ui.vertical_centered(|ui| ui.label(bold(t!("verdict-hidden"), 17.0).weak()))
            });
            return;
        }
        verdict(ui, cx.document.status());
        if !self.pieces.is_empty() {
            self.choose_overlay(ui);
        }
        for remark in cx.shot.map(|shot| shot.remarks(self.overlay())).unwrap_or_default() {
            ui.label(RichText::new(remark).size(13.0).weak());
        }
    }

    fn choose_overlay(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            ui.label(t!("overlay")).on_hover_text(t!("overlay-hint"));
            let pieces = self.pieces.iter().enumerate().map(|(piece, &name)| (Some(piece), name));
            let options = [(None, t!("off"))].into_iter().chain(pieces);
            self.overlay = segmented(ui, self.overlay(), options).unwrap_or(self.overlay);
        });
    }
}

fn verdict(ui: &mut Ui, status: &Status) {
    let text = match status {
        Status::Ready(scene) => bold(scene.answer().sentence, 17.0),
        Status::Solving(_) => bold(t!("solving"), 17.0).weak(),
        Status::Unfinished(fault) => complaint(ui, &fault.cause),
        Status::Failed(_) | Status::Stopped => bold(t!("verdict-none"), 17.0).weak(),
    };
    let departure = if let Status::Ready(scene) = status {
        scene.departure().filter(|own| own.right_answer != scene.answer())
    } else {
        None
    };
    callout(ui, Tone::Unknown, |ui| {
        ui.vertical_centered(|ui| {
            ui.add(Label::new(text).wrap());
            if let Some(departure) = departure {
                ui.add_space(-5.0);
                ui.colored_label(
                    colour(ui, Ink::Error),
                    t!("verdict-with-bug", right = &departure.right_answer.verdict),
                );
            }
        });
    });
}
