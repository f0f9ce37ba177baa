//! A search's values, as the reference for a dump of states.

use std::{borrow::Cow, collections::HashMap, sync::Arc};

use super::reference::{Culprit, Given, Onward, Reading, Reference};
use crate::{
    games::{Claim, StateLook},
    model::{Outcome, StateId, Value},
    playback::search::SearchRun,
    solve::{Cancelled, Monitor, reachable_states},
    text::{Line, Message, m, shortened, t},
    view::Item,
};

pub struct States {
    run: SearchRun,
    look: Arc<dyn StateLook>,
    is_reached: Vec<bool>,
    /// Empty where the game has a notation. A name is also here without the spaces round it,
    /// unless that is another state's name.
    by_name: HashMap<String, StateId>,
}

/// A line's name, and its value. Only the one space that ends the name is not part of it.
fn name_and_value(line: &str) -> Option<(&str, &str)> {
    let last_word = |text| str::rsplit_once(text, char::is_whitespace).unwrap_or(("", text));
    let line = line.trim_end();
    let (mut name, last) = last_word(line);
    if Outcome::from_word(last) != Some(Outcome::Draw) {
        last.parse::<i128>().ok()?;
        let outcome;
        (name, outcome) = last_word(name.trim_end());
        Outcome::from_word(outcome).filter(|&outcome| outcome != Outcome::Draw)?;
    }
    Some((name, line[name.len()..].trim_start()))
}

impl States {
    pub fn new(
        run: SearchRun,
        look: Arc<dyn StateLook>,
        monitor: &Monitor,
    ) -> Result<Self, Cancelled> {
        let starts = look.tokens().map_or(vec![run.start()], <[_]>::to_vec);
        let is_reached = reachable_states(run.graph(), starts, monitor)?;
        let mut by_name = HashMap::new();
        for state in
            (0..run.graph().code_count()).filter(|_| look.notation().is_none()).map(StateId)
        {
            let name = look.name(state).replace('\n', "\\n");
            by_name.entry(name.trim().to_owned()).or_insert(state);
            by_name.insert(name, state);
        }
        Ok(Self { run, look, is_reached, by_name })
    }

    fn claim(&self, line: &Line<'_>) -> Result<Claim, Message> {
        if let Some(notation) = self.look.notation() {
            return notation.read_claim(&line.plain());
        }
        // The name keeps its width, unless the value is not plain either.
        let is_plain = name_and_value(line.raw()).is_some();
        let text = if is_plain { Cow::from(line.raw()) } else { line.plain() };
        let (name, value) = name_and_value(&text).ok_or(m!("dump-expected-state"))?;
        let state = [name, name.trim()].into_iter().find_map(|name| self.by_name.get(name));
        let &state = state.ok_or_else(|| {
            m!("dump-unknown-state", name = format!("{:?}", shortened(name.trim(), 40)))
        })?;
        Ok(match Value::at_end_of(value) {
            Some((_, value)) => Claim::Value(state, value),
            None => Claim::ImpossibleValue(state, value.to_owned()),
        })
    }

    fn verdict(&self, state: StateId, value: Value) -> String {
        self.look.answer(state, value).verdict
    }
}

impl Reference for States {
    fn code_count(&self) -> u32 {
        self.run.graph().code_count()
    }

    fn start(&self) -> Option<u32> {
        Some(self.run.start().0)
    }

    fn read(&self, line: &Line<'_>) -> Result<Reading, Message> {
        Ok(match self.claim(line)? {
            Claim::Value(state, value) if value == self.run.value(state) => Reading::Right(state.0),
            Claim::Value(state, value) => Reading::Wrong(
                state.0,
                Given { text: self.verdict(state, value), value: Some(value) },
            ),
            Claim::ImpossibleValue(state, text) => {
                Reading::Wrong(state.0, Given { text, value: None })
            }
            Claim::ImpossibleState(cause) => Reading::Impossible(cause),
            Claim::OtherSide(state) => Reading::OtherSide(state.0),
            Claim::Skipped(reason) => Reading::Skipped(reason),
        })
    }

    /// Where tokens can stand anywhere, the answer has a line for every node.
    fn matters(&self, code: u32) -> bool {
        self.is_reached[code as usize] || self.look.tokens().is_some()
    }

    fn culprit(&self, wrong: &HashMap<u32, Given>) -> Option<Culprit> {
        let Self { run, look, .. } = self;
        let held = |state: &StateId| {
            wrong.get(&state.0).map_or(Some(run.value(*state)), |given| given.value)
        };
        // A state is not to blame if its value follows from what the dump says of its moves.
        let blame = |&(&code, given): &(&u32, &Given)| {
            let moves = run.moves(StateId(code));
            let best = moves.iter().filter_map(held).min_by_key(|value| value.as_target());
            let is_inherited = best.is_some_and(|best| Some(best.one_ply_earlier()) == given.value);
            let depth = run.value(StateId(code)).distance().unwrap_or(u32::MAX);
            let has_wrong_move = moves.iter().any(|next| wrong.contains_key(&next.0));
            (!self.is_reached[code as usize], is_inherited, depth, has_wrong_move, code)
        };
        let (&code, given) = wrong.iter().min_by_key(blame)?;
        let (state, moves) = (StateId(code), run.moves(StateId(code)));
        let onward = |&next: &StateId| Onward {
            step: look.describe_move(state, next).unwrap_or_else(|| t!("dump-move").to_owned()),
            leaves: format!("{} {}", look.name(next), self.verdict(next, run.value(next))),
            given: wrong.get(&next.0).map(|given| given.text.clone()),
        };
        Some(Culprit {
            item: state.into(),
            name: look.name(state),
            right: self.verdict(state, run.value(state)),
            given: given.text.clone(),
            ending: moves.is_empty().then(|| look.why_over(state)),
            moves: moves.iter().map(onward).collect(),
        })
    }

    fn item(&self, code: u32) -> Item {
        StateId(code).into()
    }

    fn name(&self, code: u32) -> String {
        self.look.name(StateId(code))
    }

    fn noun(&self) -> Message {
        m!("dump-state")
    }

    fn amount(&self, count: usize, are_reachable: bool) -> Message {
        if are_reachable {
            m!("dump-reachable-states", count = count)
        } else {
            m!("dump-states", count = count)
        }
    }
}
