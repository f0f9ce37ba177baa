//! The pawn game as a graph.
//!
//! Free cells are numbered in reading order. A state's code is Black's cell times the number of
//! red pairs, plus the pair's place among all pairs in ascending order. The side to move is not
//! stored: every move changes the colour of one piece's cell, so it follows from parity.

use arrayvec::ArrayVec;
use strength_reduce::StrengthReducedU32;

use super::grid::{Cell, Grid};
use crate::{
    boards::{At, Unfinished, Way},
    model::{GameGraph, Outcome, Player, Role, StateId},
};

pub const RED: Player = Player::First;
pub const BLACK: Player = Player::Second;

/// The number of a free cell.
pub type Square = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub black: Square,
    pub reds: [Square; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Crossed,
    Captured,
}

/// A legal board, with the tables that make moves cheap.
pub struct Board {
    pub grid: Grid,
    start: State,
    squares: Vec<Surroundings>,
    pairs: Vec<RedPair>,
    /// Every visit to a state divides by this, which a multiplication does faster.
    pair_count: StrengthReducedU32,
}

struct Surroundings {
    at: At,
    /// Whether the cell's colour differs from that of Black's first cell.
    parity: bool,
    black_steps: ArrayVec<Square, 3>,
    /// Where Black can have come from while the game was still on.
    black_origins: ArrayVec<Square, 3>,
}

struct RedPair {
    reds: [Square; 2],
    /// Whether the reds have made an odd number of steps to get here.
    parity: bool,
    /// The pairs one step away, each with its place. A red's step can be taken back, so these
    /// are both where the reds can go and where they can have come from.
    steps: ArrayVec<([Square; 2], u32), 8>,
}

/// The place of two different squares, in either order, among all pairs in ascending order.
fn pair_place([a, b]: [Square; 2], square_count: Square) -> u32 {
    let (low, count) = (u32::from(a.min(b)), u32::from(square_count));
    low * count - low * (low + 1) / 2 + u32::from(a.abs_diff(b)) - 1
}

impl Board {
    pub fn new(grid: &Grid) -> Result<Self, Unfinished> {
        let pieces = grid.pieces()?;
        let free: Vec<At> = grid.places().filter(|&at| grid[at] != Cell::Wall).collect();
        let count = free.len() as Square;
        let at = |square: Square| free[usize::from(square)];
        let square_at = |at: At| free.binary_search(&at).ok().map(|square| square as Square);
        let steps = |from: Square, ways: &'static [Way]| {
            ways.iter().filter_map(move |&way| square_at(grid.beside(at(from), way)?))
        };
        let is_odd = |cells: &[At]| cells.iter().map(|at| at.0 + at.1).sum::<usize>() % 2 == 1;

        let surroundings = |square| Surroundings {
            at: at(square),
            parity: is_odd(&[at(square), pieces[0]]),
            black_steps: steps(square, &[Way::Up, Way::Left, Way::Right]).collect(),
            black_origins: steps(square, &[Way::Down, Way::Left, Way::Right])
                .filter(|&origin| at(origin).0 > 0)
                .collect(),
        };
        let red_steps: Vec<Vec<Square>> = (0..count)
            .map(|square| steps(square, &[Way::Up, Way::Down, Way::Left, Way::Right]).collect())
            .collect();
        let with_one_moved = |(moving, staying): (Square, Square)| {
            let steps = red_steps[usize::from(moving)].iter().filter(move |&&to| to != staying);
            steps.map(move |&to| ([to, staying], pair_place([to, staying], count)))
        };
        let red_pair = |a, b| RedPair {
            reds: [a, b],
            parity: is_odd(&[at(a), at(b), pieces[1], pieces[2]]),
            steps: [(a, b), (b, a)].into_iter().flat_map(with_one_moved).collect(),
        };

        let [black, reds @ ..] = pieces.map(|at| free.partition_point(|&own| own < at) as Square);
        let mut pairs = Vec::with_capacity(free.len() * (free.len() - 1) / 2);
        pairs.extend((0..count).flat_map(|a| (a + 1..count).map(move |b| red_pair(a, b))));
        let squares = (0..count).map(surroundings).collect();
        let pair_count = StrengthReducedU32::new(pairs.len() as u32);
        Ok(Self { grid: grid.clone(), start: State { black, reds }, squares, pairs, pair_count })
    }

    pub fn start(&self) -> StateId {
        self.encode(self.start)
    }

    pub fn square_count(&self) -> Square {
        self.squares.len() as Square
    }

    pub fn pair_count(&self) -> u32 {
        self.pair_count.get()
    }

    pub fn at(&self, square: Square) -> At {
        self.squares[usize::from(square)].at
    }

    /// `None` for a wall, or a place off the board.
    pub fn square_at(&self, at: At) -> Option<Square> {
        self.squares
            .binary_search_by_key(&at, |around| around.at)
            .ok()
            .map(|square| square as Square)
    }

    /// The state with Black on the first of three free cells, and the reds on the others.
    pub fn state_at(&self, cells: [At; 3]) -> StateId {
        let [black, reds @ ..] = cells.map(|at| self.square_at(at).unwrap_or_default());
        self.encode(State { black, reds })
    }

    /// The reds may come in either order.
    pub fn encode(&self, State { black, reds }: State) -> StateId {
        self.code(black, pair_place(reds, self.square_count()))
    }

    /// The reds come in reading order.
    pub fn decode(&self, code: StateId) -> State {
        let placed = self.place(code);
        State { black: placed.black, reds: placed.pair.reds }
    }

    /// How the game has ended, if it has and not for want of a move.
    pub fn ending(&self, code: StateId) -> Option<Ending> {
        self.place(code).ending()
    }

    fn code(&self, black: Square, pair_place: u32) -> StateId {
        StateId(u32::from(black) * self.pair_count() + pair_place)
    }

    #[inline]
    fn place(&self, StateId(code): StateId) -> Placed<'_> {
        let (black, pair_place) = StrengthReducedU32::div_rem(code, self.pair_count);
        let (around, pair) = (&self.squares[black as usize], &self.pairs[pair_place as usize]);
        Placed { black: black as Square, pair_place, around, pair }
    }
}

/// A code taken apart.
struct Placed<'board> {
    black: Square,
    pair_place: u32,
    around: &'board Surroundings,
    pair: &'board RedPair,
}

impl Placed<'_> {
    fn mover(&self) -> Player {
        if self.around.parity == self.pair.parity { RED } else { BLACK }
    }

    fn ending(&self) -> Option<Ending> {
        if self.around.at.0 == 0 {
            Some(Ending::Crossed)
        } else {
            self.pair.reds.contains(&self.black).then_some(Ending::Captured)
        }
    }
}

impl GameGraph for Board {
    fn code_count(&self) -> u32 {
        u32::from(self.square_count()) * self.pair_count()
    }

    #[inline]
    fn role(&self, code: StateId) -> Role {
        let state = self.place(code);
        let moves = match (state.ending(), state.mover()) {
            (Some(Ending::Crossed), BLACK) => return Role::Terminal(Outcome::Win),
            (Some(_), _) => 0,
            (None, BLACK) => state.around.black_steps.len() as u32,
            (None, RED) => state.pair.steps.len() as u32,
        };
        if moves == 0 { Role::Terminal(Outcome::Loss) } else { Role::Inner { moves } }
    }

    fn moves(&self, code: StateId, out: &mut Vec<StateId>) {
        out.clear();
        let state @ Placed { black, pair_place, around, pair } = self.place(code);
        match (state.ending(), state.mover()) {
            (Some(_), _) => {}
            (None, RED) => out.extend(pair.steps.iter().map(|&(_, to)| self.code(black, to))),
            (None, BLACK) => {
                out.extend(around.black_steps.iter().map(|&to| self.code(to, pair_place)));
            }
        }
    }

    /// A capture has ended the game, so it is nobody's predecessor.
    #[inline]
    fn predecessors(&self, code: StateId, out: &mut Vec<StateId>) {
        out.clear();
        let state @ Placed { black, pair_place, around, pair } = self.place(code);
        if state.mover() == RED {
            for &from in &around.black_origins {
                if !pair.reds.contains(&from) {
                    out.push(self.code(from, pair_place));
                }
            }
        } else if state.ending() != Some(Ending::Crossed) {
            for &(reds, from) in &pair.steps {
                if !reds.contains(&black) {
                    out.push(self.code(black, from));
                }
            }
        }
    }

    fn mover(&self, code: StateId) -> Player {
        self.place(code).mover()
    }
}
