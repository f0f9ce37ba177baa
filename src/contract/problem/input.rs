//! One input file of a problem.

use std::sync::{Arc, LazyLock};

use super::generator::Choice;
use crate::{
    contract::{Cases, Setup},
    model::Halt,
    text::{Message, m},
};

/// The text, or why the cases cannot be written as one file.
type Text = Result<String, Message>;
type LazyText = LazyLock<Text, Box<dyn FnOnce() -> Text + Send>>;

/// The text that a program reads, beside the cases that stand for that text in a document.
///
/// Keeping both saves parsing what was just written, and a document's cases keep their identity.
#[derive(Clone)]
pub struct Input {
    text: Arc<LazyText>,
    cases: Cases,
    /// The numbers that a generator drew to make it, if those are known.
    pub choices: Vec<Choice>,
}

impl Input {
    /// There is at least one case.
    pub fn new(text: String, cases: Cases) -> Self {
        Self::written_by(|_| Ok(text), cases)
    }

    /// `write` is called when the text is first needed, since a large graph is slow to write.
    pub fn written_by(write: impl FnOnce(Cases) -> Text + Send + 'static, cases: Cases) -> Self {
        let to_write = cases.clone();
        let text = LazyText::new(Box::new(move || write(to_write)));
        Self { text: Arc::new(text), cases, choices: Vec::new() }
    }

    pub fn text(&self) -> Result<&str, Halt> {
        self.text.as_deref().map_err(|cause| Halt::Refused(cause.clone()))
    }

    pub fn cases(&self) -> &[Arc<dyn Setup>] {
        &self.cases
    }

    /// The case at `index`, unless its editor has left it half-finished.
    pub fn legal_case(&self, index: usize) -> Result<&Arc<dyn Setup>, Halt> {
        let case = &self.cases[index];
        case.check().map_err(|fault| {
            let number = (index + 1).to_string();
            Halt::Refused(m!("compare-in-case", number = number, fault = fault.cause))
        })?;
        Ok(case)
    }

    pub fn check_cases(&self) -> Result<(), Halt> {
        (0..self.cases.len()).try_for_each(|index| self.legal_case(index).map(drop))
    }
}
