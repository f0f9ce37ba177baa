//! The inputs of a script's problem, which its own generator draws.

use std::sync::Arc;

use super::{
    backlog::Backlog,
    shrink_choices::ChoiceShrinker,
    tester::{Inputs, Shrinking, TestResult, Tester},
};
use crate::{
    compare::Comparison,
    games::{Cases, Choice, Draw, Generated, LARGEST_SIZE, OwnJudge},
    solve::Halt,
    text::{Argument, Message, m, shortened},
};

const USUAL_ROUNDS: u32 = 1000;
/// In this round every count is at its highest, and in the next the size alone is.
const LARGEST_ROUND: u32 = 19;
const FOR_EVIDENCE: i64 = 60;

pub struct Drawn {
    judge: Arc<dyn OwnJudge>,
    rng: fastrand::Rng,
    /// Above it, the script has failed to judge an input.
    most_size: i64,
    /// Those of the latest input, if it was drawn here.
    choices: Vec<Choice>,
    /// Of the rounds at the largest size.
    backlog: Option<Backlog<(u32, Generated)>>,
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

impl Drawn {
    pub fn new(judge: Arc<dyn OwnJudge>, seed: u64) -> Self {
        Self {
            judge,
            rng: fastrand::Rng::with_seed(seed),
            most_size: LARGEST_SIZE,
            choices: Vec::new(),
            backlog: None,
        }
    }
}

fn cases_of(generated: &Generated, tester: &Tester<'_>) -> Cases {
    Vec::from_iter(tester.model().for_input(generated.text.clone()))
}

/// A script's fault is of little use without the input that it was given.
fn naming_input(halt: Halt, input: &str) -> Halt {
    let Halt::Refused(cause) = halt else { return halt };
    if !cause.includes("script-fault") {
        return Halt::Refused(cause);
    }
    let lines = input.lines().take(10).map(|line| shortened(line, 100).into_message());
    Halt::Refused(Message::join(
        [m!("tally-judge-fault", cause = cause)].into_iter().chain(lines),
        "\n",
    ))
}

impl Inputs for Drawn {
    fn usual_rounds(&self) -> u32 {
        USUAL_ROUNDS
    }

    fn put_next(&mut self, round: u32, tester: &mut Tester<'_>) -> Result<TestResult, Halt> {
        let (seed, size) = (self.rng.u64(..), size_in(round).min(self.most_size));
        let draw = if round == LARGEST_ROUND {
            Draw::Largest { seed }
        } else {
            Draw::Seeded { size, seed }
        };
        let generated = self.judge.generate(draw, tester.monitor)?;
        let generated = generated.expect("only a replay can make no input");
        let cases = cases_of(&generated, tester);
        self.choices.clone_from(&generated.choices);
        if self.choices[0].value == LARGEST_SIZE {
            let execution = tester.run(&cases)?;
            let comparison = Comparison::of_run(&execution);
            let backlog = self.backlog.get_or_insert_with(|| Backlog::new(tester.like));
            backlog.add((round, generated), cases.clone(), execution);
            return Ok(TestResult { cases, comparison });
        }
        let result = tester.put(cases).map_err(|halt| naming_input(halt, &generated.text))?;
        if result.comparison.unjudged.is_some() {
            self.most_size = (self.choices[0].value / 3).clamp(1, self.most_size);
        }
        Ok(result)
    }

    fn has_backlog(&self) -> bool {
        self.backlog.as_ref().is_some_and(|backlog| !backlog.is_empty())
    }

    fn judged_late(&mut self, tester: &mut Tester<'_>) -> Result<Option<(u32, TestResult)>, Halt> {
        let Some(((round, generated), comparison)) = self.backlog.as_mut().and_then(Backlog::take)
        else {
            return Ok(None);
        };
        let comparison = comparison.map_err(|halt| naming_input(halt, &generated.text))?;
        let cases = cases_of(&generated, tester);
        self.choices = generated.choices;
        Ok(Some((round, tester.noted(cases, comparison))))
    }

    fn shrink<'a>(
        &'a mut self,
        failure: TestResult,
        shrinking: Shrinking<'a, '_>,
    ) -> Result<TestResult, Halt> {
        self.backlog = None;
        if !self.judge.has_generator() {
            return Ok(failure);
        }
        let choices = std::mem::take(&mut self.choices);
        ChoiceShrinker::new(shrinking, &*self.judge, failure, choices).smallest(&mut self.rng)
    }

    fn for_evidence(&mut self, tester: &Tester<'_>) -> Result<Vec<Cases>, Halt> {
        let file = |count: i64| {
            let draw = Draw::Seeded { size: 1 + count * 6 / FOR_EVIDENCE, seed: self.rng.u64(..) };
            Some(tester.like.generated(draw, tester.monitor).ok()?.batch.cases)
        };
        Ok((0..FOR_EVIDENCE).map_while(file).collect())
    }
}
