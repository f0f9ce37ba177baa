//! The tabs under the board: the inspector, the cases, the text form and the notes.

use egui::Ui;

use super::{PanelContext, cases::CaseList, inspector, notes, text_form::TextForm};
use crate::{app::widgets::segmented, document::Document, text::t};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Inspector,
    Cases,
    Text,
    Notes,
}

#[derive(Default)]
pub struct Tabs {
    open: Tab,
    /// The document's name and count of cases in the last frame.
    seen: (String, usize),
    cases: CaseList,
    pub text_form: TextForm,
}

fn name_and_count(document: &Document) -> (String, usize) {
    let file = document.origin().map(|origin| origin.path.display().to_string());
    (file.unwrap_or_default(), document.own_case_count())
}

impl Tabs {
    pub fn show_inspector(&mut self) {
        self.open = Tab::Inspector;
    }

    pub fn restore_text(&mut self, text: String, document: &Document) {
        (self.open, self.seen) = (Tab::Text, name_and_count(document));
        self.text_form.restore(text, document);
    }

    pub fn wants_width(&self) -> bool {
        self.open == Tab::Text && self.text_form.has_long_lines()
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>, overlay: Option<usize>) {
        let now @ (_, count) = name_and_count(cx.document);
        // A file with many cases opens as a list, and a new case is seen arriving.
        if now != self.seen && count > 1 {
            self.open = Tab::Cases;
        }
        self.seen = now;

        ui.separator();
        let cases = if count > 1 {
            t!("tab-cases-counted", count = count)
        } else {
            t!("tab-cases").to_owned()
        };
        let tabs = [
            (Tab::Inspector, cx.labels.item),
            (Tab::Cases, &cases),
            (Tab::Text, t!("tab-text")),
            (Tab::Notes, t!("tab-notes")),
        ];
        ui.horizontal(|ui| self.open = segmented(ui, self.open, tabs).unwrap_or(self.open));
        match self.open {
            Tab::Inspector => inspector::show(ui, cx, overlay),
            Tab::Cases => self.cases.show(ui, cx),
            Tab::Text => self.text_form.show(ui, cx),
            Tab::Notes => notes::show(ui, cx),
        }
    }
}
