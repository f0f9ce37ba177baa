//! Random positions of a case's game and size, and which of them are worth doing.

use std::sync::Arc;

use crate::{
    boards::Editor,
    contract::{Measure, RandomPositions, Setup, Turn},
    draw::Network,
    methods::Approach,
    model::{Halt, Monitor, Outcome},
    teach::play::first_turn,
};

/// Fewer are tried of large positions, each of which takes longer to solve.
const TRIES: [usize; 2] = [60, 1500];
const WORK: usize = 60_000_000;
const LONGEST_GAME: usize = 60;
/// A longer line is more than a person works out at a desk.
const MOST_PLIES: u32 = 9;

pub struct Position {
    pub setup: Arc<dyn Setup>,
    pub turn: Arc<dyn Turn>,
    /// No other position has it.
    pub name: String,
}

pub struct Positions {
    like: Arc<dyn Setup>,
    method: Approach,
    size: Vec<usize>,
    /// For a game with no random positions of its own, which come from playing at random instead.
    start: Option<Arc<dyn Turn>>,
}

/// 0 for a position that takes some thought and can be done by hand, and more the less it is so.
pub fn flaws(turn: &dyn Turn) -> u32 {
    let (worth, choices) = (turn.worth(), turn.choices());
    let best = choices.iter().filter(|choice| choice.is_best).count();
    let flaws = [
        (4, choices.len() < 2 || turn.is_won_at_once()),
        (2, worth.plies == Some(2) || (worth.plies.is_none() && choices.len() < 3)),
        (1, worth.plies.is_some_and(|plies| plies > MOST_PLIES)),
        // A guess would do.
        (1, worth.outcome == Outcome::Win && best * 2 > choices.len()),
    ];
    flaws.into_iter().map(|(weight, has)| weight * u32::from(has)).sum()
}

/// More than any other flaw if its drawing could be misread. This lays the drawing out.
fn drawing_flaws(setup: &dyn Setup) -> u32 {
    setup.prepare();
    let Editor::Drawing(drawing) = setup.editor() else { return 0 };
    20 * u32::from(drawing.laid_out().is_some_and(Network::hides_a_move))
}

impl Positions {
    pub fn new(like: Arc<dyn Setup>, chosen: Approach, monitor: &Monitor) -> Result<Self, Halt> {
        let within = |(own, Measure { range, .. }): (usize, &Measure)| {
            own.clamp(*range.start(), *range.end())
        };
        let size: Vec<_> = like
            .random_positions()
            .into_iter()
            .flat_map(RandomPositions::measure)
            .zip(like.profile().measures)
            .map(within)
            .collect();
        let method = like.deciding_method(chosen);
        let start =
            size.is_empty().then(|| first_turn(&*like, method, None, monitor)).transpose()?;
        Ok(Self { like, method, size, start })
    }

    /// Whether their names are the text of a file, and not what a script calls them inside.
    pub fn are_written(&self) -> bool {
        self.start.is_none()
    }

    /// It is said of the game, since to say it of a position would give its answer away.
    pub fn may_be_drawn(&self) -> bool {
        match &self.start {
            Some(start) => start.may_have_draws(),
            None => !self.like.usual_method().finds_nimbers(),
        }
    }

    fn random(&self, rng: &mut fastrand::Rng, monitor: &Monitor) -> Result<Option<Position>, Halt> {
        let Some(start) = self.start.clone() else {
            let Some(setup) =
                self.like.random_positions().and_then(|like| like.random(&self.size, rng))
            else {
                return Ok(None);
            };
            let turn = first_turn(&*setup, self.method, None, monitor)?;
            return Ok(Some(Position { name: setup.text().trim().to_owned(), setup, turn }));
        };
        let next = |turn: &Arc<dyn Turn>| Some(turn.after(rng.choice(0..turn.choices().len())?));
        let game: Vec<_> = std::iter::successors(Some(start), next).take(LONGEST_GAME).collect();
        let position = |turn: Arc<dyn Turn>| Position {
            setup: self.like.clone(),
            name: turn.position(),
            turn,
        };
        Ok(rng.choice(game).map(position))
    }

    /// The one with the fewest `flaws` whose name is not `used` yet. `None` rules a position out.
    pub fn best(
        &self,
        flaws: &dyn Fn(&Position) -> Option<u32>,
        used: &mut Vec<String>,
        rng: &mut fastrand::Rng,
        monitor: &Monitor,
    ) -> Result<Option<Position>, Halt> {
        let tries = (WORK / self.size.iter().product::<usize>().pow(3)).clamp(TRIES[0], TRIES[1]);
        let mut best: Option<(u32, Position)> = None;
        for _ in 0..tries {
            monitor.check()?;
            let fresh = self.random(rng, monitor)?;
            let fresh =
                fresh.filter(|own| !own.turn.choices().is_empty() && !used.contains(&own.name));
            let rated = fresh.and_then(|own| Some((flaws(&own)?, own)));
            let rated = rated
                .filter(|(flaws, _)| best.as_ref().is_none_or(|(least, _)| flaws < least))
                .map(|(flaws, own)| (flaws + drawing_flaws(&*own.setup), own));
            best = best.into_iter().chain(rated).min_by_key(|&(flaws, _)| flaws);
            if matches!(best, Some((0, _))) {
                break;
            }
        }
        let Some((_, mut position)) = best else { return Ok(None) };
        used.push(position.name.clone());
        if self.start.is_none() {
            // Its turn was made before its drawing was laid out.
            position.turn = first_turn(&*position.setup, self.method, None, monitor)?;
        }
        Ok(Some(position))
    }
}
