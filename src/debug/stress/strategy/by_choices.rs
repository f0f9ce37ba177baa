//! Inputs that a generator makes from random numbers, as a script's does.

use std::sync::Arc;

use fastrand::Rng;

use super::{Strategy, shrink_choices::ChoiceShrinker};
use crate::{
    contract::{ChoiceGenerator, Draw, Input, Judged, LARGEST_SIZE},
    debug::{
        problem::TestInput,
        stress::{
            rounds::{Judging, Round, Schedule},
            tester::{PATIENCE, Shrinking, TestResult},
        },
    },
    model::{Halt, Monitor},
};

const USUAL_ROUNDS: u32 = 1000;
/// In this round every count is at its highest, and in the next the size alone is.
const LARGEST_ROUND: u32 = 19;
const INPUTS_FOR_EVIDENCE: i64 = 60;

pub struct ByChoices {
    pub like: TestInput,
    pub generator: Arc<dyn ChoiceGenerator>,
}

/// Most are small, since a bug that shows at all mostly shows there, and those cost least.
fn size_in(round: u32) -> i64 {
    match i64::from(round) {
        20 => LARGEST_SIZE,
        round if round % 100 == 0 => (round / 15 + 15).min(LARGEST_SIZE - 1),
        round @ ..100 => round.isqrt(),
        round => 1 + round % 12,
    }
}

impl Strategy for ByChoices {
    fn usual_rounds(&self) -> u32 {
        USUAL_ROUNDS
    }

    /// The rounds are judged beforehand, since an input that is too large lowers the later sizes.
    fn schedule(&self) -> Schedule {
        let like = self.like.clone();
        let mut most_size = LARGEST_SIZE;
        Box::new(move |number, rng, monitor| {
            let seed = rng.u64(..);
            let size = size_in(number).min(most_size);
            let draw = if number == LARGEST_ROUND {
                Draw::Largest { seed }
            } else {
                Draw::Seeded { size, seed }
            };
            let test_input = like.generated(draw, monitor)?;
            if test_input.input.choices[0].value == LARGEST_SIZE {
                return Ok(Round { test_input, judging: Judging::Deferred });
            }
            let judged = like.problem.judge(&test_input.input, PATIENCE, monitor);
            if let Ok(Judged::TooLarge(_)) = judged {
                most_size = (size / 3).max(1);
            }
            Ok(Round { test_input, judging: Judging::Done(judged) })
        })
    }

    fn shrink<'a>(
        &'a self,
        failure: TestResult,
        shrinking: Shrinking<'a, '_>,
        rng: &mut Rng,
    ) -> Result<TestResult, Halt> {
        if !self.generator.is_defined() {
            return Ok(failure);
        }
        ChoiceShrinker::new(shrinking, &*self.generator, failure)?.smallest(rng)
    }

    fn for_evidence(&self, rng: &mut Rng, monitor: &Monitor) -> Result<Vec<Input>, Halt> {
        let input = |count: i64| {
            let size = 1 + count * 6 / INPUTS_FOR_EVIDENCE;
            let generated = self.like.generated(Draw::Seeded { size, seed: rng.u64(..) }, monitor);
            Some(generated.ok()?.input)
        };
        Ok((0..INPUTS_FOR_EVIDENCE).map_while(input).collect())
    }
}
