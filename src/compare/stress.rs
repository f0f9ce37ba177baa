//! Looking for an input that a program gets wrong, and making it as small as it can be.

use std::{
    ffi::OsStr,
    time::{Duration, Instant},
};

use super::{
    Checked, Diagnosis, Program, Symptom, TestInput,
    shrink::Shrinker,
    smallest_witness,
    tester::{TestResult, Tester},
};
use crate::{
    files::Content,
    games::{AnyGame, Cases, Judge},
    solve::{Halt, Monitor},
    text::{Message, m},
};

/// With no count of rounds given, a slow program gets only as many as fit into this.
const USUAL_TIME: Duration = Duration::from_secs(45);
/// The very smallest specimens come first, since most bugs show on them and need no shrinking.
const OPENING_ROUNDS: u32 = 3;
/// Until this round every other file is random, and after it one in twenty: a slow program gets no
/// further, and a quick one is to see all of the tiny cases.
const EARLY_ROUNDS: u32 = 100;
const SEED_VARIABLE: &str = "RETROSCOPE_SEED";

#[derive(Clone)]
pub struct Stress {
    pub game: &'static dyn AnyGame,
    pub program: Program,
    /// Prints one input file, in place of the built-in generator.
    pub generator: Option<Program>,
    pub seed: u64,
    pub rounds: Option<u32>,
    pub shrink_time: Duration,
    /// A file that has failed before, to be tried first.
    pub suspect: Option<Cases>,
}

pub enum Progress<'a> {
    Round {
        round: u32,
        of: u32,
    },
    /// The smallest failing file so far.
    Shrinking {
        test_input: &'a TestInput,
        cells: usize,
    },
}

pub struct Counterexample {
    pub test_input: TestInput,
    pub checked: Checked,
    /// Whether shrinking ended by itself, and not for want of time.
    pub is_minimal: bool,
}

pub struct Tally {
    rounds: u32,
    planned: u32,
    cases: usize,
    time: Duration,
    time_in_program: Duration,
    pub counterexample: Option<Counterexample>,
}

impl Tally {
    /// How the search went.
    pub fn sentence(&self) -> Message {
        let share = 100.0 * self.time_in_program.div_duration_f64(self.time);
        let time = m!(
            "tally-time",
            seconds = format!("{:.1}", self.time.as_secs_f64()),
            share = format!("{share:.0}")
        );
        let Some(Counterexample { test_input, is_minimal, .. }) = &self.counterexample else {
            let Self { rounds, planned, cases, .. } = *self;
            return if rounds < planned {
                m!(
                    "tally-agreed-so-far",
                    rounds = rounds,
                    planned = planned,
                    cases = cases,
                    time = time
                )
            } else {
                m!("tally-agreed", rounds = rounds, cases = cases, time = time)
            };
        };
        let sizes: Vec<_> = test_input.batch.cases.iter().map(|case| case.size()).collect();
        let size = if sizes.len() > 3 {
            Message::EMPTY
        } else {
            m!("tally-sizes", sizes = Message::join(sizes.clone(), m!("tally-and")))
        };
        let found = if self.rounds == 0 {
            m!("tally-still-fails")
        } else {
            m!("tally-found", round = self.rounds)
        };
        let cut = if *is_minimal { Message::EMPTY } else { m!("tally-out-of-time") };
        m!(
            "tally-shrunk",
            found = &found,
            cases = sizes.len(),
            size = &size,
            cut = cut,
            time = &time
        )
    }
}

impl Stress {
    pub const USUAL_SHRINK_TIME: Duration = Duration::from_secs(30);

    pub fn run(
        &self,
        monitor: &Monitor,
        progress: &mut dyn FnMut(Progress<'_>),
    ) -> Result<Tally, Halt> {
        let judge = self
            .game
            .judge()
            .ok_or_else(|| Halt::Refused(m!("tally-no-generator", game = self.game.id())))?;
        let (began, planned) = (Instant::now(), self.rounds.unwrap_or(judge.rounds()));
        let mut tester = Tester::new(self.game, judge, self.program.clone(), monitor);
        let mut files = Files::new(self.game, judge, self.seed);
        let has_failed = |result: &TestResult| result.comparison.symptom().is_some();
        let mut failure =
            self.suspect.clone().map(|cases| tester.put(cases)).transpose()?.filter(has_failed);
        let (mut rounds, mut cases) = (0, 0);
        while failure.is_none()
            && rounds < planned
            && (self.rounds.is_some() || began.elapsed() < USUAL_TIME)
        {
            rounds += 1;
            progress(Progress::Round { round: rounds, of: planned });
            let file = match &self.generator {
                Some(generator) => self.generated(generator, rounds, monitor)?,
                None => files.next(rounds),
            };
            cases += file.len();
            failure = Some(tester.put(file)?).filter(has_failed);
        }
        let counterexample = failure
            .map(|failure| self.examine(failure, &mut tester, &mut files.rng, progress))
            .transpose()?;
        Ok(Tally {
            rounds,
            planned,
            cases,
            time: began.elapsed(),
            time_in_program: tester.time_in_program,
            counterexample,
        })
    }

    fn generated(&self, generator: &Program, round: u32, monitor: &Monitor) -> Result<Cases, Halt> {
        let seed = self.seed.wrapping_add(u64::from(round) - 1).to_string();
        let execution = generator.replacing("{seed}", &seed).run(
            "",
            Some((SEED_VARIABLE, OsStr::new(&seed))),
            monitor,
        )?;
        if let Some(trouble) = execution.trouble {
            let cause = m!("tally-generator-trouble", seed = &seed, trouble = trouble);
            let said = execution.stderr.trim_end();
            let said = (!said.is_empty()).then(|| Message::verbatim(said));
            return Err(Halt::Refused(Message::join([cause].into_iter().chain(said), "\n")));
        }
        let (content, _) = Content::read(&execution.output, Some(self.game)).map_err(|error| {
            Halt::Refused(m!("tally-generator-output", seed = &seed, error = error))
        })?;
        Ok(content.batch.cases)
    }

    fn examine(
        &self,
        failure: TestResult,
        tester: &mut Tester<'_>,
        rng: &mut fastrand::Rng,
        progress: &mut dyn FnMut(Progress<'_>),
    ) -> Result<Counterexample, Halt> {
        let Tester { game, judge, monitor, .. } = *tester;
        let symptom = failure.comparison.symptom().unwrap_or(Symptom::Wrong);
        let report = &mut |result: &TestResult| {
            let cells = result.cases.iter().map(|case| case.cells()).sum();
            progress(Progress::Shrinking {
                test_input: &TestInput::of_cases(self.game, result.cases.clone()),
                cells,
            });
        };
        report(&failure);
        let mut witnesses = Vec::new();
        for &bug in self.game.profile().bugs.iter().filter(|_| symptom == Symptom::Wrong) {
            witnesses.extend(smallest_witness(game, bug, monitor)?);
        }
        let deadline = Instant::now() + self.shrink_time;
        let (TestResult { cases, comparison }, is_minimal) =
            Shrinker { tester, symptom, deadline, report }.shrink(failure, &witnesses, rng)?;

        let diagnosis = match (cases.len(), symptom) {
            (1, Symptom::Wrong) => {
                // One small case is explained by several bugs. More answers tell them apart.
                let specimens = game.specimens();
                let [count, _] = judge.cases_per_file();
                let spread =
                    specimens.distinct.iter().step_by(specimens.distinct.len().div_ceil(3 * count));
                witnesses.extend(spread.chain(specimens.long.iter().take(count)).cloned());
                for file in witnesses.chunks(count) {
                    tester.put(file.to_vec())?;
                }
                tester.evidence.diagnose(monitor)?
            }
            (_, Symptom::Wrong) if is_minimal => Some(Diagnosis::Leftovers),
            _ => None,
        };
        Ok(Counterexample {
            test_input: TestInput::of_cases(self.game, cases),
            checked: Checked { comparison, diagnosis },
            is_minimal,
        })
    }
}

/// The built-in generator: the judge's specimens in turn, among random files.
struct Files {
    game: &'static dyn AnyGame,
    judge: &'static dyn Judge,
    specimens: <Cases as IntoIterator>::IntoIter,
    rng: fastrand::Rng,
}

impl Files {
    fn new(game: &'static dyn AnyGame, judge: &'static dyn Judge, seed: u64) -> Self {
        let all = game.specimens();
        let opening = (OPENING_ROUNDS as usize * judge.cases_per_file()[0]).min(all.distinct.len());
        let (first, later) = all.distinct.split_at(opening);
        Self {
            game,
            judge,
            specimens: [first, &all.long, later, &all.alike].concat().into_iter(),
            rng: fastrand::Rng::with_seed(seed),
        }
    }

    fn is_random(round: u32) -> bool {
        round > OPENING_ROUNDS && round.is_multiple_of(if round < EARLY_ROUNDS { 2 } else { 20 })
    }

    fn next(&mut self, round: u32) -> Cases {
        let [usual, most] = self.judge.cases_per_file();
        if !Self::is_random(round) && self.specimens.len() > 0 {
            return self.specimens.by_ref().take(usual).collect();
        }
        let count = if round.is_multiple_of(20) { most } else { usual };
        (0..count).filter_map(|_| self.game.random_case(&mut self.rng, usize::MAX)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;

    #[test]
    fn the_usual_rounds_leave_room_for_every_specimen() {
        for (game, judge) in games::ALL.into_iter().filter_map(|game| Some((game, game.judge()?))) {
            let rounds = (1..=judge.rounds()).filter(|&round| !Files::is_random(round)).count();
            assert!(
                rounds * judge.cases_per_file()[0] >= Files::new(game, judge, 1).specimens.len()
            );
        }
    }
}
