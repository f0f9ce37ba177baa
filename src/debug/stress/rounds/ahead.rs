//! The inputs of a script's rounds, which it draws and judges while the program is busy with earlier ones.

use std::{
    sync::{
        Arc,
        mpsc::{Sender, channel},
    },
    time::Duration,
};

use fastrand::Rng;

use super::stream::Stream;
use crate::{
    contract::{Draw, Generated, LARGEST_SIZE, OwnJudge},
    debug::{
        problem::TestInput,
        stress::{BETWEEN_LOOKS, tester::PATIENCE},
    },
    model::{Halt, Monitor},
    text::Message,
};

/// In this round every count is at its highest, and in the next the size alone is.
const LARGEST_ROUND: u32 = 19;
/// For the script to finish what it is at. To interrupt it costs all that `solve` has found.
const TIME_TO_FINISH: Duration = Duration::from_millis(500);

pub struct Round {
    pub generated: Generated,
    pub input: TestInput,
    pub judgement: Judgement,
    /// As this round has left it.
    pub rng: Rng,
}

pub enum Judgement {
    /// The answers, or why the input is too large for them.
    Given(Result<Vec<String>, Message>),
    /// The largest inputs are left to the backlog.
    Later,
    Fault(Halt),
}

pub struct Rounds {
    /// Tells the thread that one of the largest inputs has been run. It waits for that, so as not to
    /// slow the runs whose time is reported, and so this must be dropped before the stream.
    has_run: Sender<()>,
    is_awaited: bool,
    stream: Stream<Round>,
}

struct Drawing {
    like: TestInput,
    judge: Arc<dyn OwnJudge>,
    rng: Rng,
    /// Above it, the script has failed to judge an input.
    most_size: i64,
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

impl Drawing {
    fn round(&mut self, number: u32, monitor: &Monitor) -> Result<Round, Halt> {
        let (seed, size) = (self.rng.u64(..), size_in(number).min(self.most_size));
        let draw = if number == LARGEST_ROUND {
            Draw::Largest { seed }
        } else {
            Draw::Seeded { size, seed }
        };
        let generated = self.judge.generate(draw, monitor)?;
        let generated = generated.expect("only a replay can make no input");
        let input = self.like.with_cases(&self.like.cases_for(generated.text.clone()));
        let judgement = if generated.choices[0].value == LARGEST_SIZE {
            Judgement::Later
        } else {
            input.expected(PATIENCE, monitor).map_or_else(Judgement::Fault, Judgement::Given)
        };
        if let Judgement::Given(Err(_)) = judgement {
            self.most_size = (size / 3).max(1);
        }
        Ok(Round { generated, input, judgement, rng: self.rng.clone() })
    }
}

impl Rounds {
    /// They end after `count`, or at a fault in the script.
    pub fn new(like: TestInput, judge: Arc<dyn OwnJudge>, rng: Rng, count: u32) -> Self {
        let mut drawing = Drawing { like, judge, rng, most_size: LARGEST_SIZE };
        let ((has_run, runs), mut numbers) = (channel(), 1..=count);
        let (mut waits, mut has_failed) = (false, false);
        let stream = Stream::new(move |monitor| {
            if waits {
                runs.recv().ok()?;
            }
            let round = drawing.round(numbers.next().filter(|_| !has_failed)?, monitor);
            match round.as_ref().map(|round| &round.judgement) {
                Ok(Judgement::Fault(_)) | Err(_) => has_failed = true,
                Ok(judgement) => waits = matches!(judgement, Judgement::Later),
            }
            Some(round)
        });
        Self { has_run, is_awaited: false, stream }
    }

    /// The program must be done with the one before.
    pub fn next(&mut self, monitor: &Monitor) -> Result<Round, Halt> {
        if self.is_awaited {
            self.has_run.send(()).ok();
        }
        let round = loop {
            monitor.check()?;
            if let Some(round) = self.stream.poll(BETWEEN_LOOKS) {
                break round?;
            }
        };
        self.is_awaited = matches!(round.judgement, Judgement::Later);
        Ok(round)
    }

    /// Leaves the judge ready for other inputs.
    pub fn finish(self) {
        drop(self.has_run);
        self.stream.finish_within(TIME_TO_FINISH);
    }
}
