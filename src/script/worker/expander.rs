//! Asking a script for a position's result and moves, which is nearly all that it is ever asked.

use super::{
    checked_calls::wrong,
    encoding::decode,
    engine::{CompiledScript, Function},
    targets::Targets,
};
use crate::{
    model::{Halt, Outcome},
    script::compiler::{Machine, Value},
    text::{Message, m},
};

/// What the rules say about one position.
pub struct Expanded {
    pub result: Option<Outcome>,
    pub targets: Targets,
    pub operations: u64,
}

pub struct Expander<'a> {
    script: &'a CompiledScript,
    pub machine: Machine<'a>,
}

impl<'a> Expander<'a> {
    pub fn new(script: &'a CompiledScript) -> Self {
        Self { script, machine: script.machine() }
    }

    pub fn expand(&mut self, text: &str) -> Result<Expanded, Halt> {
        let (value, size) = (decode(text), self.script.limits.size);
        let wrong = |value: &Value, wanted| wrong(&value.clone().into_dynamic(), wanted);
        let mut expanded = Expanded { result: None, targets: Targets::default(), operations: 0 };
        if let Some(result) = &self.script.result {
            expanded.result = self.ask(result, text, &value, |value| match value {
                Value::Unit => Ok(None),
                Value::Text(word) if let Some(own) = Outcome::from_word(word) => Ok(Some(own)),
                _ => Err(wrong(value, m!("script-wants-result"))),
            })?;
            expanded.operations = self.script.meter.operations();
        }
        if expanded.result.is_none() {
            self.ask(&self.script.moves, text, &value, |value| match value {
                Value::Array(targets) if targets.len() as u64 > size.value => {
                    Err(size.passed(m!("script-too-many-moves", count = targets.len())))
                }
                Value::Array(all) => all.iter().try_for_each(|own| expanded.targets.add(own, size)),
                _ => Err(wrong(value, m!("script-wants-positions"))),
            })?;
            expanded.operations += self.script.meter.operations();
        }
        Ok(expanded)
    }

    fn ask<T>(
        &mut self,
        function: &Function,
        text: &str,
        position: &Value,
        read: impl FnOnce(&Value) -> Result<T, Message>,
    ) -> Result<T, Halt> {
        self.script.ask_compiled(&mut self.machine, (function, text), position, || (), read)
    }
}
