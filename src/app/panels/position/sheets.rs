//! What opens beside the board when it is asked for: the inspector, the text, the cases or the notes.

use std::sync::Arc;

use egui::{Button, Sides, Ui};

use super::{cases::CaseList, notes, text_form::TextForm};
use crate::{
    app::{
        panels::{context::PanelContext, run::inspector},
        widgets::{bold, remove_button},
    },
    contract::Setup,
    document::Document,
    files::UnreadText,
    text::t,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Text,
    Cases,
    Notes,
}

#[derive(Default)]
pub struct Sheets {
    /// While something is selected, the inspector lies over it.
    open: Option<Sheet>,
    /// The document's count of cases when it was last looked at.
    count: usize,
    cases: CaseList,
    text_form: TextForm,
    /// Typed text that cannot be read yet, with its board. The form reports only on the cases, and
    /// a scene's board is among those only while it is on show.
    unread: Vec<(Arc<dyn Setup>, String)>,
}

impl Sheet {
    fn name(self, document: &Document) -> String {
        match (self, document.own_case_count()) {
            (Self::Text, _) => t!("tab-text").to_owned(),
            (Self::Cases, 1) => t!("tab-cases").to_owned(),
            (Self::Cases, count) => t!("tab-cases-counted", count = count),
            (Self::Notes, _) => t!("tab-notes").to_owned(),
        }
    }
}

impl Sheets {
    pub fn is_text_open(&self) -> bool {
        self.open == Some(Sheet::Text)
    }

    pub fn arrive(&mut self, opens_text: bool) {
        (self.open, self.count) = (opens_text.then_some(Sheet::Text), 0);
        self.unread.clear();
    }

    /// For each case and scene, what is typed in its place, if that cannot be read.
    pub fn unread_text(&mut self, document: &Document) -> Vec<UnreadText> {
        let cases = document.cases();
        self.unread.retain(|(setup, _)| cases.iter().all(|case| !Arc::ptr_eq(&case.setup, setup)));
        for UnreadText { case, text } in self.text_form.unread_text(document) {
            self.unread.push((cases[case].setup.clone(), text));
        }
        let numbered = self.unread.iter().filter_map(|(setup, text)| {
            Some(UnreadText { case: document.board_number(setup)?, text: text.clone() })
        });
        numbered.collect()
    }

    pub fn restore_text(&mut self, text: String, document: &Document) {
        (self.open, self.count) = (Some(Sheet::Text), document.own_case_count());
        self.text_form.restore(text, document);
    }

    pub fn is_open(&mut self, cx: &PanelContext<'_>) -> bool {
        // A file with many cases opens as a list, and a new case is seen arriving.
        let count = cx.document.own_case_count();
        if std::mem::replace(&mut self.count, count) != count && count > 1 {
            self.open = Some(Sheet::Cases);
        }
        self.open.is_some() || cx.focus.selected.is_some()
    }

    pub fn wants_width(&self, cx: &PanelContext<'_>) -> bool {
        self.open == Some(Sheet::Text)
            && cx.focus.selected.is_none()
            && self.text_form.has_long_lines()
    }

    /// A button for each sheet, or unless `has_all` only for a list of several cases.
    pub fn show_buttons(&mut self, ui: &mut Ui, has_all: bool, cx: &mut PanelContext<'_>) {
        let is_offered =
            |&sheet: &Sheet| has_all || (sheet == Sheet::Cases && cx.document.own_case_count() > 1);
        let offered: Vec<_> =
            [Sheet::Text, Sheet::Cases, Sheet::Notes].into_iter().filter(is_offered).collect();
        if offered.is_empty() {
            return;
        }
        ui.horizontal(|ui| {
            for sheet in offered {
                let is_open = self.open == Some(sheet) && cx.focus.selected.is_none();
                if ui.add(Button::new(sheet.name(cx.document)).selected(is_open)).clicked() {
                    self.open = (!is_open).then_some(sheet);
                    cx.select(None);
                }
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui, overlay: Option<usize>, cx: &mut PanelContext<'_>) {
        let sheet = self.open.filter(|_| cx.focus.selected.is_none());
        let heading = match sheet {
            None => t!("sheet-selected", item = cx.labels.item.to_lowercase()),
            Some(Sheet::Text) if cx.document.setup().settings().is_some() => {
                t!("sheet-script").to_owned()
            }
            Some(Sheet::Text) => t!("sheet-text").to_owned(),
            Some(Sheet::Cases) => t!("sheet-cases").to_owned(),
            Some(Sheet::Notes) => t!("sheet-notes").to_owned(),
        };
        if Sides::new()
            .show(ui, |ui| ui.label(bold(heading, 15.0)), |ui| remove_button(ui, t!("sheet-close")))
            .1
        {
            self.open = self.open.filter(|_| sheet.is_none());
            cx.select(None);
        }
        match sheet {
            None => inspector::show(ui, cx, overlay),
            Some(Sheet::Cases) => self.cases.show(ui, cx),
            Some(Sheet::Text) => self.text_form.show(ui, cx),
            Some(Sheet::Notes) => notes::show(ui, cx),
        }
    }
}
