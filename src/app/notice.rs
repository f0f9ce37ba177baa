//! A line under the menu bar, for what is worth saying but needs no answer.

use egui::{Button, Frame, Label, Margin, Panel, Sides, Ui};

use super::{
    filing::Filing,
    request::Request,
    widgets::{as_sentence, remove_button, themed},
};
use crate::{
    draw::{Colour, Tone},
    text::t,
};

pub fn show(ui: &mut Ui, filing: &Filing, requests: &mut Vec<Request>) {
    let names = filing.readings().map(|games| games.map(|game| game.name().to_lowercase()));
    let (text, offer, tone) = match (&filing.trouble, names) {
        _ if let Some((purpose, _)) = filing.unchosen => (
            t!("notice-no-file").to_owned(),
            Some((t!("notice-type-path").to_owned(), Request::Type(purpose))),
            Tone::Active,
        ),
        (Some(trouble), _) => (as_sentence(trouble), None, Tone::Lost),
        (None, Some([taken, other])) => (
            t!("notice-reading", game = taken),
            Some((t!("notice-other-reading", game = other), Request::OtherReading)),
            Tone::Active,
        ),
        (None, None) => return,
    };
    let frame =
        Frame::new().fill(themed(ui, Colour::Wash(tone))).inner_margin(Margin::symmetric(12, 3));
    Panel::top("notice").frame(frame).show(ui, |ui| {
        let words = |ui: &mut Ui| {
            ui.add(Label::new(text).truncate());
            let (name, request) = offer?;
            ui.add(Button::new(name).fill(themed(ui, Colour::Panel))).clicked().then_some(request)
        };
        let cross = |ui: &mut Ui| remove_button(ui, t!("notice-dismiss"));
        let (taken, is_dismissed) = Sides::new().shrink_left().show(ui, words, cross);
        requests.extend(taken);
        requests.extend(is_dismissed.then_some(Request::DismissNotice));
    });
}
