//! The bounds on a script's work. A script raises one by defining a constant of its name.

use rhai::AST;

use crate::text::{grouped, t};

#[derive(Clone, Copy)]
pub struct Limit {
    name: &'static str,
    pub value: u64,
    ceiling: u64,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub positions: Limit,
    /// For the whole exploration.
    pub operations: Limit,
    /// Some operations, such as copying a long array, take far longer than most.
    pub seconds: Limit,
    /// Of any string, array or map.
    pub size: Limit,
}

impl Default for Limits {
    fn default() -> Self {
        let limit = |name, value, ceiling| Limit { name, value, ceiling };
        Self {
            positions: limit("MAX_POSITIONS", 1_000_000, 50_000_000),
            operations: limit("MAX_OPERATIONS", 100_000_000, 1_000_000_000_000),
            seconds: limit("MAX_SECONDS", 10, 86_400),
            size: limit("MAX_SIZE", 100_000, 10_000_000),
        }
    }
}

impl Limits {
    pub fn of(script: &AST) -> Result<Self, String> {
        let mut limits = Self::default();
        for (name, _, value) in script.iter_literal_variables(true, false) {
            let all = [
                &mut limits.positions,
                &mut limits.operations,
                &mut limits.seconds,
                &mut limits.size,
            ];
            if let Some(limit) = all.into_iter().find(|limit| limit.name == name) {
                let value = value.as_int().ok().and_then(|value| u64::try_from(value).ok());
                let value = value.filter(|value| (1..=limit.ceiling).contains(value));
                limit.value = value
                    .ok_or_else(|| t!("script-limit-range", name = name, most = limit.ceiling))?;
            }
        }
        Ok(limits)
    }

    /// One call gets a share of all the operations, so that an endless loop is found at once.
    pub fn operations_per_call(self) -> u64 {
        self.operations.value.div_ceil(10)
    }

    /// The text of all positions together.
    pub fn bytes(self) -> u64 {
        (self.positions.value * 128).max(self.size.value * 100)
    }
}

impl Limit {
    /// Says that `what` has happened, and how to allow more.
    pub fn passed(self, what: &str) -> String {
        let (name, value) = (self.name, self.value);
        let more = grouped((value * 5).min(self.ceiling)).replace(',', "_");
        t!("script-limit-passed", what = what, name = name, value = value, more = &more)
    }
}
