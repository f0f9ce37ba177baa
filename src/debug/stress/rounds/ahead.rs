//! A thread that follows a schedule of rounds, some way ahead of the program.

use std::{
    sync::mpsc::{Sender, channel},
    time::Duration,
};

use fastrand::Rng;

use super::stream::Stream;
use crate::{
    contract::Judged,
    debug::{problem::TestInput, stress::BETWEEN_LOOKS},
    model::{Halt, Monitor},
};

/// For a judge to finish the input in hand. To interrupt it costs all that it has solved.
const TIME_TO_FINISH: Duration = Duration::from_millis(500);

/// Makes the round with a given number. It is called with 1, 2, 3 and so on.
pub type Schedule = Box<dyn FnMut(u32, &mut Rng, &Monitor) -> Result<Round, Halt> + Send>;

pub struct Round {
    pub test_input: TestInput,
    pub judging: Judging,
}

/// When a round's right answers are worked out.
pub enum Judging {
    /// While the program runs this round.
    Alongside,
    /// It has been done beforehand.
    Done(Result<Judged, Halt>),
    /// While the program runs later rounds, since the input is one of the largest.
    Deferred,
}

pub struct Ahead {
    /// Tells the thread that a deferred round has been run. The thread pauses until then, so as not
    /// to inflate that run's time, and so this must be dropped before the stream.
    has_run: Sender<()>,
    is_paused: bool,
    stream: Stream<(Round, Rng)>,
}

impl Ahead {
    /// The rounds end after `count`, or at a fault in the generator or the judge.
    pub fn new(mut schedule: Schedule, mut rng: Rng, count: u32) -> Self {
        let (has_run, runs) = channel();
        let mut numbers = 1..=count;
        let mut must_pause = false;
        let mut has_failed = false;
        let stream = Stream::new(move |monitor| {
            if has_failed {
                return None;
            }
            if must_pause {
                runs.recv().ok()?;
            }
            let round = schedule(numbers.next()?, &mut rng, monitor);
            match round.as_ref().map(|round| &round.judging) {
                Ok(Judging::Done(Err(_))) | Err(_) => has_failed = true,
                Ok(judging) => must_pause = matches!(judging, Judging::Deferred),
            }
            Some(round.map(|round| (round, rng.clone())))
        });
        Self { has_run, is_paused: false, stream }
    }

    /// The next round, and the random numbers as it has left them. The program must be done with
    /// the round before.
    pub fn next(&mut self, monitor: &Monitor) -> Result<(Round, Rng), Halt> {
        if self.is_paused {
            self.has_run.send(()).ok();
        }
        let (round, rng) = loop {
            monitor.check()?;
            if let Some(made) = self.stream.poll(BETWEEN_LOOKS) {
                break made?;
            }
        };
        self.is_paused = matches!(round.judging, Judging::Deferred);
        Ok((round, rng))
    }

    pub fn finish(self) {
        drop(self.has_run);
        self.stream.finish_within(TIME_TO_FINISH);
    }
}
