//! Where a run with a bug first differs from the right one.

use std::sync::Arc;

use super::Truth;
use crate::{
    flawed::{Deed, Step, Tape},
    games::{Answer, StateLook},
    playback::{
        Stride, Timeline,
        search::{Edge, Event, SearchRun},
    },
    scene::{Scene, search::SearchScene},
};

pub struct Departure {
    /// `None` if the two runs are the same on this board.
    pub step: Option<u64>,
    /// What the right run does in that step, unless it has ended.
    pub instead: Option<String>,
    /// The first step that gives anything a wrong value.
    pub first_wrong: Option<u64>,
    /// How many states or entries end up wrong.
    pub wrong_count: usize,
    pub right_answer: Answer,
    pub right_steps: u64,
}

fn is_same(step: &Step, event: Event) -> bool {
    let (deed, state) = match event {
        Event::Terminal { state, .. } => (Deed::Terminal, state),
        Event::Pop { state, .. } => (Deed::Pop, state),
        Event::Edge { edge: Edge { from, effect }, to } => (Deed::Edge { to, effect }, from),
        Event::Draw { state } => (Deed::Draw, state),
    };
    (step.deed, step.state) == (deed, state)
}

impl Departure {
    pub(super) fn of_search(
        tape: &Tape,
        truth: &Truth,
        (run, look): (SearchRun, Arc<dyn StateLook>),
    ) -> Self {
        let is_wrong = |step: &Step| truth.refutes(step.state, step.after);
        let shared = tape
            .steps()
            .iter()
            .zip(run.events())
            .take_while(|&(step, event)| is_same(step, event) && !is_wrong(step))
            .count() as u64;
        let right_steps = run.last_step();
        let step = (shared < right_steps.max(tape.steps().len() as u64)).then_some(shared + 1);
        let mut wrong: Vec<_> =
            tape.steps().iter().filter(|step| is_wrong(step)).map(|step| step.state).collect();
        wrong.sort_unstable();
        wrong.dedup();
        let right = SearchScene::new(run, look);
        Self {
            step,
            instead: step
                .filter(|&step| step <= right_steps)
                .map(|step| right.at(step).sentence(Stride::Fine).0),
            first_wrong: tape.steps().iter().position(is_wrong).map(|index| index as u64 + 1),
            wrong_count: wrong.len(),
            right_answer: right.answer(),
            right_steps,
        }
    }
}
