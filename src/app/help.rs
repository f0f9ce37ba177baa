//! The open game's rules, beside the keys.

use egui::{Context, Grid, Id, Modal, ScrollArea, Ui};

use super::{
    action::Action,
    widgets::{bold, primary_button},
};
use crate::{
    contract::Game,
    text::{Message, m, t},
    view::MethodLabels,
};

fn pointer_help() -> Vec<Message> {
    vec![m!("help-hover"), m!("help-pan"), m!("help-seek")]
}

fn glossary() -> Vec<Message> {
    vec![m!("help-ply"), m!("help-counter"), m!("help-mex"), m!("help-xor")]
}

/// Returns whether the help is still open.
pub fn show(ctx: &Context, game: &dyn Game, labels: &MethodLabels) -> bool {
    let modal = Modal::new(Id::unique("help")).show(ctx, |ui| {
        ui.set_width(760.0);
        ScrollArea::vertical().max_height(ctx.content_rect().height() - 120.0).show(ui, |ui| {
            ui.columns_const(|[left, right]| {
                left.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| rules(ui, game));
                keys(right, labels);
            });
        });
        ui.separator();
        ui.horizontal(|ui| {
            let is_closed = ui.add(primary_button(ui, t!("help-close"))).clicked();
            ui.weak(concat!("Retroscope ", env!("CARGO_PKG_VERSION")));
            is_closed
        })
        .inner
    });
    !modal.inner && !modal.should_close()
}

fn rules(ui: &mut Ui, game: &dyn Game) {
    ui.set_max_width(ui.available_width() - 20.0);
    let sections = [
        (t!("help-rules", game = game.name().to_lowercase()), game.profile().rules.to_vec()),
        (t!("help-editing").to_owned(), game.profile().editing_help.to_vec()),
        (t!("help-looking").to_owned(), pointer_help()),
        (t!("help-words").to_owned(), glossary()),
    ];
    for (heading, lines) in sections {
        ui.label(bold(heading, 16.0));
        for line in lines {
            ui.label(line);
        }
        ui.add_space(8.0);
    }
}

fn keys(ui: &mut Ui, labels: &MethodLabels) {
    ui.label(bold(t!("help-keys"), 16.0));
    Grid::new("keys").spacing([14.0, 0.0]).show(ui, |ui| {
        for action in Action::WITH_KEYS {
            let keys: Vec<_> =
                action.shortcuts().iter().map(|k| ui.ctx().format_shortcut(k)).collect();
            ui.label(action.label(labels).trim_end_matches('…'));
            ui.weak(keys.join(", "));
            ui.end_row();
        }
    });
}
