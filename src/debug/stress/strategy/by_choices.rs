//! The inputs of a script's problem, which its own generator draws.

use std::sync::Arc;

use super::shrink_choices::ChoiceShrinker;
use crate::{
    contract::{Cases, Choice, Draw, Generated, OwnJudge},
    debug::{
        output::Comparison,
        stress::{
            rounds::{Backlog, Judgement, Round, Rounds},
            tester::{Inputs, Shrinking, TestResult, Tester},
        },
    },
    model::Halt,
    text::{Argument, Message, m, shortened},
};

const FOR_EVIDENCE: i64 = 60;

pub struct Drawn {
    judge: Arc<dyn OwnJudge>,
    rng: fastrand::Rng,
    planned: u32,
    /// Begun when the first is wanted.
    rounds: Option<Rounds>,
    /// Those of the latest input, if it was drawn here.
    choices: Vec<Choice>,
    /// Of the rounds at the largest size.
    backlog: Option<Backlog<(u32, Generated)>>,
}

impl Drawn {
    pub const USUAL_ROUNDS: u32 = 1000;

    pub fn new(judge: Arc<dyn OwnJudge>, seed: u64, planned: u32) -> Self {
        let rng = fastrand::Rng::with_seed(seed);
        Self { judge, rng, planned, rounds: None, choices: Vec::new(), backlog: None }
    }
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
    fn put_next(&mut self, round: u32, tester: &mut Tester<'_>) -> Result<TestResult, Halt> {
        let begin =
            || Rounds::new(tester.like.clone(), self.judge.clone(), self.rng.clone(), self.planned);
        let Round { generated, input, judgement, rng } =
            self.rounds.get_or_insert_with(begin).next(tester.monitor)?;
        (self.rng, self.choices) = (rng, generated.choices.clone());
        let cases = input.batch.cases.clone();
        let execution = tester.run(&cases)?;
        match judgement {
            Judgement::Given(expected) => {
                Ok(tester.noted(cases, input.held_against(expected, execution)))
            }
            Judgement::Later => {
                let comparison = Comparison::of_run(&execution);
                let backlog = self.backlog.get_or_insert_with(|| Backlog::new(tester.like));
                backlog.add((round, generated), cases.clone(), execution);
                Ok(TestResult { cases, comparison })
            }
            Judgement::Fault(halt) => Err(naming_input(halt, &generated.text)),
        }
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
        let cases = tester.like.cases_for(generated.text);
        self.choices = generated.choices;
        Ok(Some((round, tester.noted(cases, comparison))))
    }

    fn shrink<'a>(
        &'a mut self,
        failure: TestResult,
        shrinking: Shrinking<'a, '_>,
    ) -> Result<TestResult, Halt> {
        self.backlog = None;
        if let Some(rounds) = self.rounds.take() {
            rounds.finish();
        }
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
