//! A game that is a programming problem: the inputs that its judge allows, and its usual bugs.

use std::{any::Any, sync::Arc};

use super::{Bug, Setup};
use crate::text::Message;

/// Every legal input of up to this many cells is listed.
pub const TINY_CELLS: usize = 8;

pub type Cases = Vec<Arc<dyn Setup>>;

/// The inputs worth trying before any random one. Each list is by size.
pub struct Specimens {
    /// The tiny inputs, without those that play like a smaller or an earlier one.
    pub distinct: Cases,
    /// All of the other tiny inputs.
    pub alike: Cases,
    /// Games that are very long for their size.
    pub long: Cases,
}

/// Whatever it makes stays within the judge's rules.
pub trait Judge: Sync {
    /// How many cases go into an ordinary file, and the most that the judge allows.
    fn cases_per_file(&self) -> [usize; 2];

    /// Enough rounds of stress to try every specimen among the random files.
    fn rounds(&self) -> u32;

    fn specimens(&self) -> &'static Specimens;

    fn cells(&self, case: &dyn Setup) -> usize;

    /// `most_cells` is more than [`TINY_CELLS`].
    fn random_case(&self, rng: &mut fastrand::Rng, most_cells: usize) -> Arc<dyn Setup>;

    /// Cases like this one but simpler, the boldest cuts first. No chain of them is endless.
    fn simpler(&self, case: &dyn Setup) -> Cases;

    /// The verdict in a line of a program's output, if the line is meant as an answer.
    fn verdict_in<'line>(&self, line: &'line str) -> Option<&'line str>;

    /// What the wrong verdicts have in common. Each follows the right one in its pair.
    fn pattern(&self, _mistakes: &[[&str; 2]]) -> Option<Message> {
        None
    }

    fn bugs(&self) -> &'static [&'static dyn Bug];
}

/// A case as its own game's type.
pub(super) fn own<S: Setup>(case: &dyn Setup) -> &S {
    (case as &dyn Any).downcast_ref().expect("a judge is given only its own game's cases")
}

pub(super) fn cases<S: Setup>(setups: impl IntoIterator<Item = S>) -> Cases {
    setups.into_iter().map(|setup| Arc::new(setup) as Arc<dyn Setup>).collect()
}
