//! Shrinking an input by changing the numbers that its generator drew, and generating it again.
//!
//! Whatever is tried has come from the generator, and so is legal. The numbers go by the place in
//! the script that drew them, which shows where each turn of a loop begins.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    iter::successors,
    ops::Range,
    time::Instant,
};

use indexmap::IndexSet;

use crate::{
    contract::{Choice, ChoiceGenerator, Draw, Generated},
    debug::stress::tester::{Shrinking, TestResult},
    model::Halt,
};

/// New inputs of these sizes are tried, since a small one that fails saves all of the cutting.
const FRESH_SIZES: [i64; 10] = [1, 2, 3, 4, 6, 9, 13, 20, 35, 60];
const FRESH_OF_SIZE_ONE: i64 = 100;
/// They get a tenth of the time that is left, or a slow program would have none for the cutting.
const FRESH_TIME_DIVISOR: u32 = 10;
/// Every number below this is tried, and above it they are halved.
const SMALL: u64 = 10;
/// How many earlier numbers are tried as the count of a loop.
const MOST_COUNTS: usize = 3;

pub struct ChoiceShrinker<'a, 'run> {
    shrinking: Shrinking<'a, 'run>,
    generator: &'a dyn ChoiceGenerator,
    best: Generated,
    failure: TestResult,
    /// The hashes of the inputs that the program has been given.
    tried: (HashSet<u64>, RandomState),
    gains: usize,
}

fn is_simpler(new: &Generated, old: &Generated) -> bool {
    let lengths = |input: &Generated| (input.text.len(), input.choices.len());
    let values = |input: &Generated| {
        input.choices.iter().map(|choice| choice.value.unsigned_abs()).collect::<Vec<_>>()
    };
    lengths(new).cmp(&lengths(old)).then_with(|| values(new).cmp(&values(old))).is_lt()
}

fn lower(choice: &mut Choice, amount: u64) {
    let size = choice.value.unsigned_abs().saturating_sub(amount);
    choice.value = choice.value.signum().wrapping_mul(size.cast_signed());
}

impl<'a, 'run> ChoiceShrinker<'a, 'run> {
    /// An input that has come from elsewhere has no choices, and can only give way to a fresh one.
    pub fn new(
        shrinking: Shrinking<'a, 'run>,
        generator: &'a dyn ChoiceGenerator,
        failure: TestResult,
    ) -> Result<Self, Halt> {
        let input = &failure.input;
        let best = Generated { text: input.text()?.to_owned(), choices: input.choices.clone() };
        Ok(Self { shrinking, generator, best, failure, tried: Default::default(), gains: 0 })
    }

    pub fn smallest(mut self, rng: &mut fastrand::Rng) -> Result<TestResult, Halt> {
        while self.shrinking.has_time() {
            let before = self.gains;
            self.draw_afresh(rng)?;
            for site in self.sites() {
                let first = self.places_of(site).first().copied();
                first.map_or(Ok(()), |place| self.lower_at(place))?;
            }
            for site in self.sites() {
                self.drop_turns(site)?;
            }
            for place in 0..self.best.choices.len() {
                self.lower_at(place)?;
            }
            self.lower_together()?;
            if self.gains == before {
                break;
            }
        }
        Ok(self.failure)
    }

    /// Takes the input that `draw` gives, if it is simpler and fails in the same way.
    fn consider(&mut self, draw: Draw) -> Result<bool, Halt> {
        if !self.shrinking.has_time() {
            return Ok(false);
        }
        match self.try_out(draw) {
            // The script's fault on an odd input must not cost the counterexample.
            Err(Halt::Refused(_)) => Ok(false),
            other => other,
        }
    }

    fn try_out(&mut self, draw: Draw) -> Result<bool, Halt> {
        let generated = self.generator.generate(draw, self.shrinking.tester.monitor)?;
        let Some(new) = generated.filter(|new| is_simpler(new, &self.best)) else {
            return Ok(false);
        };
        if new.text != self.best.text {
            if !self.tried.0.insert(self.tried.1.hash_one(&new.text)) {
                return Ok(false);
            }
            let input = self.shrinking.tester.like.problem.read(new.text.clone())?;
            let Some(failure) = self.shrinking.failure(input)? else { return Ok(false) };
            (self.shrinking.report)(&failure);
            self.failure = failure;
        }
        (self.best, self.gains) = (new, self.gains + 1);
        Ok(true)
    }

    fn consider_change(&mut self, change: impl FnOnce(&mut Vec<Choice>)) -> Result<bool, Halt> {
        if !self.shrinking.has_time() {
            return Ok(false);
        }
        let mut choices = self.best.choices.clone();
        change(&mut choices);
        self.consider(Draw::Replayed(choices))
    }

    fn draw_afresh(&mut self, rng: &mut fastrand::Rng) -> Result<(), Halt> {
        let now = Instant::now();
        let until =
            now + self.shrinking.deadline.saturating_duration_since(now) / FRESH_TIME_DIVISOR;
        for size in FRESH_SIZES {
            if self.best.choices.first().is_some_and(|choice| choice.value < size) {
                break;
            }
            for _ in (0..FRESH_OF_SIZE_ONE / (1 + size / 3)).take_while(|_| Instant::now() < until)
            {
                self.consider(Draw::Seeded { size, seed: rng.u64(..) })?;
            }
        }
        Ok(())
    }

    /// In the order of their first use, so an outer loop's come before an inner one's.
    fn sites(&self) -> IndexSet<u32> {
        self.best.choices.iter().map(|choice| choice.site).collect()
    }

    fn places_of(&self, site: u32) -> Vec<usize> {
        let choices = &self.best.choices;
        (0..choices.len()).filter(|&place| choices[place].site == site).collect()
    }

    fn size_at(&self, place: usize) -> u64 {
        self.best.choices.get(place).map_or(0, |choice| choice.value.unsigned_abs())
    }

    fn lower_at(&mut self, place: usize) -> Result<(), Halt> {
        loop {
            let size = self.size_at(place);
            let halves = successors(Some(size / 2), |cut| Some(cut / 2)).take_while(|&cut| cut > 2);
            let to_small = (0..size.min(SMALL)).map(|left| size - left);
            let mut has_gained = false;
            for cut in to_small.chain(halves).chain([2, 1]) {
                // After a gain the smaller cuts go on from there, which makes this a binary search.
                if cut <= self.size_at(place) {
                    has_gained |=
                        self.consider_change(|choices| lower(&mut choices[place], cut))?;
                }
            }
            if !has_gained {
                return Ok(());
            }
        }
    }

    /// Drops ever fewer turns at a time of the loop that begins by drawing at `site`.
    fn drop_turns(&mut self, site: u32) -> Result<(), Halt> {
        let mut count = self.places_of(site).len();
        while count > 1 {
            count = count.div_ceil(2);
            let mut first = 0;
            while self.shrinking.has_time()
                && let Some(turns) = self.turns(site, first..first + count)
            {
                if !self.drop_choices(&turns, count as u64)? {
                    first += count;
                }
            }
        }
        Ok(())
    }

    /// The places of the choices that are made in these turns.
    fn turns(&self, site: u32, turns: Range<usize>) -> Option<Range<usize>> {
        let (places, sites) = (self.places_of(site), self.sites());
        let (&first, &last) = (places.get(turns.start)?, places.get(turns.end - 1)?);
        let is_inner =
            |choice: &&Choice| sites.get_index_of(&choice.site) > sites.get_index_of(&site);
        let inner = self.best.choices[last + 1..].iter().take_while(is_inner).count();
        (first > 0).then_some(first..last + 1 + inner)
    }

    /// A loop's count is likely to be the latest number from one of the sites before it.
    fn drop_choices(&mut self, places: &Range<usize>, turns: u64) -> Result<bool, Halt> {
        let (choices, sites) = (&self.best.choices, self.sites());
        let depth = sites.get_index_of(&choices[places.start].site).unwrap_or(0);
        let latest =
            |&site: &u32| choices[..places.start].iter().rposition(|choice| choice.site == site);
        let counts = sites.iter().take(depth).rev().filter_map(latest);
        let counts: Vec<_> =
            counts.filter(|&place| self.size_at(place) >= turns).take(MOST_COUNTS).collect();
        for count in counts.into_iter().map(Some).chain([None]) {
            let change = |choices: &mut Vec<Choice>| {
                choices.drain(places.clone());
                if let Some(place) = count {
                    lower(&mut choices[place], turns);
                }
            };
            if self.consider_change(change)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Numbers that name the same thing must change together, and so must all names after one
    /// that is given up.
    fn lower_together(&mut self) -> Result<(), Halt> {
        let sizes: IndexSet<_> =
            (1..self.best.choices.len()).map(|place| self.size_at(place)).collect();
        for size in sizes.into_iter().filter(|&size| size > 0) {
            let spared = self.sites().into_iter().map(Some).chain([None]);
            for (spared, most) in spared.flat_map(|site| [(site, u64::MAX), (site, size)]) {
                let is_meant = |choice: &&mut Choice| {
                    (size..=most).contains(&choice.value.unsigned_abs())
                        && Some(choice.site) != spared
                };
                self.consider_change(|choices| {
                    choices.iter_mut().skip(1).filter(is_meant).for_each(|choice| lower(choice, 1));
                })?;
            }
        }
        Ok(())
    }
}
