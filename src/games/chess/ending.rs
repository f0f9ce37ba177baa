//! An ending as a graph: every placement of its pieces, and of those that captures and promotions
//! leave. No symmetry is used, so that each state is a position as it stands on the board.

use std::{array, ops::Range};

use arrayvec::ArrayVec;

use super::{
    man::{Kind, Man, Square, Squares},
    position::Position,
    squares::{Board, each},
};
use crate::model::{GameGraph, Outcome, Player, Role, StateId};

/// The placements of one set of pieces with one side to move. Each piece has a field of the code
/// for its square, the last piece the lowest, so its moves stay close together in memory.
pub struct Placements {
    pub board: Board,
    /// The pieces and the mover. Its squares mean nothing.
    pub material: Position,
    pub codes: Range<u32>,
    pub field_bits: usize,
    /// The square that a field stands for, and the other way round. A spare field is off the board.
    squares: [Square; 64],
    fields: [u8; 64],
    /// Whether the last two pieces are alike. Only one of their orders has a state.
    has_twins: bool,
    /// The mover's pieces that the last move can have taken.
    lost: Vec<Man>,
    /// Where the last piece can be. A promoted one that cannot mate never leaves its rank.
    last_squares: Squares,
}

impl Placements {
    fn new(board: Board, material: Position, first_code: u32) -> Self {
        let all: Vec<_> = each(board.squares).collect();
        let field_bits = all.len().next_power_of_two().ilog2() as usize;
        Self {
            board,
            codes: first_code..first_code + (1 << (field_bits * material.men.len())),
            field_bits,
            squares: array::from_fn(|field| all.get(field).copied().unwrap_or(63)),
            fields: array::from_fn(|square| all.partition_point(|&own| own < square as u8) as u8),
            has_twins: matches!(material.men[2..], [first, second] if first.is_like(second)),
            lost: Vec::new(),
            last_squares: board.squares,
            material,
        }
    }

    #[inline]
    fn shift(&self, slot: usize) -> usize {
        self.field_bits * (self.material.men.len() - 1 - slot)
    }

    #[inline]
    fn square(&self, StateId(code): StateId, slot: usize) -> Square {
        let field = (code - self.codes.start) >> self.shift(slot) & ((1 << self.field_bits) - 1);
        self.squares[field as usize % 64]
    }

    #[inline]
    pub fn decode(&self, state: StateId) -> Position {
        // Copying the material and then writing each square makes the processor stall.
        let Position { men: own, mover } = &self.material;
        let men = ArrayVec::from(array::from_fn(|slot| {
            let slot = slot.min(own.len() - 1);
            Man { square: self.square(state, slot), ..own[slot] }
        }));
        let mut position = Position { men, mover: *mover };
        position.men.truncate(own.len());
        position
    }

    /// A quick test, which rules out most of the codes that a pawn's ending leaves out.
    #[inline]
    fn may_hold(&self, state: StateId) -> bool {
        self.last_squares >> self.square(state, self.material.men.len() - 1) & 1 == 1
    }

    #[inline]
    fn field(&self, square: Square) -> u32 {
        self.fields[usize::from(square % 64)].into()
    }

    pub fn encode(&self, position: &Position) -> StateId {
        let add = |code: u32, man: &Man| code << self.field_bits | self.field(man.square);
        StateId(self.codes.start + position.men.iter().fold(0, add))
    }

    fn holds(&self, position: &Position) -> bool {
        let Position { men, mover } = &self.material;
        (*mover, men.len()) == (position.mover, position.men.len())
            && men.iter().zip(&position.men).all(|(own, &other)| own.is_like(other))
    }
}

pub struct Ending {
    pub board: Board,
    /// In pairs with White and Black to move, the ending's own pieces first.
    pub sets: Vec<Placements>,
}

/// The pieces that one capture or promotion can leave.
fn successors(material: &Position) -> Vec<Position> {
    let mut all = Vec::new();
    for slot in (2..material.men.len()).filter(|_| !material.is_dead()) {
        let mut rest = material.men.clone();
        let man = rest.remove(slot);
        let kinds = Kind::PROMOTIONS.into_iter().filter(|_| man.kind == Kind::Pawn);
        for promoted in kinds.map(|kind| Some(Man { kind, ..man })).chain([None]) {
            all.push(Position::new(rest.iter().copied().chain(promoted), material.mover));
        }
    }
    all
}

impl Ending {
    pub fn new(board: Board, start: &Position) -> Self {
        let (mut sets, mut pending) = (Vec::<Placements>::new(), vec![start.clone()]);
        while !pending.is_empty() {
            let material = pending.remove(0);
            if sets.iter().any(|set| set.holds(&material)) {
                continue;
            }
            pending.extend(successors(&material));
            for mover in Player::BOTH {
                let first_code = sets.last().map_or(0, |last| last.codes.end);
                sets.push(Placements::new(
                    board,
                    Position { mover, ..material.clone() },
                    first_code,
                ));
            }
        }
        let mut ending = Self { board, sets };
        for place in 0..ending.sets.len() {
            let own = &ending.sets[place].material;
            let men = Kind::ALL[1..].iter().map(|&kind| Man { side: own.mover, kind, square: 0 });
            let was_there = |&man: &Man| {
                let before = Position::new(own.men.iter().copied().chain([man]), own.mover);
                !before.is_dead() && ending.encode(&before).is_some()
            };
            let lost: Vec<_> = men.filter(|_| !own.men.is_full()).filter(was_there).collect();
            if let [_, _, man] = own.men[..]
                && place >= 2
                && own.is_dead()
                && lost.is_empty()
            {
                let is_last = |&square: &Square| ending.is_on_last_rank(Man { square, ..man });
                let rank = each(board.squares).filter(is_last).map(|square| 1 << square).sum();
                ending.sets[place].last_squares = rank;
            }
            ending.sets[place].lost = lost;
        }
        ending
    }

    #[inline]
    fn place_of(&self, StateId(code): StateId) -> usize {
        self.sets.iter().take_while(|set| set.codes.end <= code).count()
    }

    #[inline]
    pub fn set_of(&self, state: StateId) -> &Placements {
        &self.sets[self.place_of(state)]
    }

    pub fn decode(&self, state: StateId) -> Position {
        self.set_of(state).decode(state)
    }

    /// `None` if its pieces cannot come about in this ending.
    pub fn encode(&self, position: &Position) -> Option<StateId> {
        Some(self.sets.iter().find(|set| set.holds(position))?.encode(position))
    }

    /// Whether it has the pieces that the ending began with.
    pub fn is_own(&self, state: StateId) -> bool {
        self.place_of(state) < 2
    }

    /// Adds the states with the other side to move, and the piece in `slot` on each of `squares`.
    #[inline]
    fn push_shifted(
        &self,
        (state, position): (StateId, &Position),
        slot: usize,
        squares: Squares,
        out: &mut Vec<StateId>,
    ) {
        let place = self.place_of(state);
        let (set, other, man) = (&self.sets[place], &self.sets[place ^ 1], position.men[slot]);
        if set.has_twins && slot >= 2 {
            let after = |square| position.changed(slot, Man { square, ..man }, None);
            return out.extend(each(squares).map(|square| other.encode(&after(square))));
        }
        let shift = set.shift(slot);
        let rest = state.0 - set.codes.start + other.codes.start - (set.field(man.square) << shift);
        out.extend(each(squares).map(|square| StateId(rest + (set.field(square) << shift))));
    }

    fn is_on_last_rank(&self, man: Man) -> bool {
        self.board.rank_for(man.side, man.square) == self.board.ranks - 1
    }

    fn is_promoting(&self, man: Man) -> bool {
        man.kind == Kind::Pawn && self.board.rank_for(man.side, man.square) == self.board.ranks - 2
    }
}

impl GameGraph for Ending {
    fn code_count(&self) -> u32 {
        self.sets.last().map_or(0, |last| last.codes.end)
    }

    #[inline]
    fn role(&self, state: StateId) -> Role {
        let set = self.set_of(state);
        if !set.may_hold(state) {
            return Role::Absent;
        }
        let position = set.decode(state);
        let is_swapped = set.has_twins && position.men[2].square > position.men[3].square;
        if is_swapped || !position.is_legal(self.board) {
            return Role::Absent;
        }
        if position.is_dead() {
            // Those that no move leads to would only be steps to sit through.
            let mut before = Vec::new();
            self.predecessors(state, &mut before);
            let is_met = self.is_own(state) || !before.is_empty();
            return if is_met { Role::Terminal(Outcome::Draw) } else { Role::Absent };
        }
        let count = |slot| {
            let each =
                if self.is_promoting(position.men[slot]) { Kind::PROMOTIONS.len() } else { 1 };
            position.targets(self.board, slot).count_ones() * each as u32
        };
        match position.slots_of(position.mover).map(count).sum() {
            0 if position.is_in_check(self.board, position.mover) => Role::Terminal(Outcome::Loss),
            0 => Role::Terminal(Outcome::Draw),
            moves => Role::Inner { moves },
        }
    }

    fn moves(&self, state: StateId, out: &mut Vec<StateId>) {
        out.clear();
        let position = self.decode(state);
        for slot in position.slots_of(position.mover).filter(|_| !position.is_dead()) {
            let (man, targets) = (position.men[slot], position.targets(self.board, slot));
            let (kinds, changing) = if self.is_promoting(man) {
                (&Kind::PROMOTIONS[..], targets)
            } else {
                (&[man.kind][..], targets & position.occupied())
            };
            self.push_shifted((state, &position), slot, targets & !changing, out);
            for square in each(changing) {
                let after = |&kind| position.changed(slot, Man { kind, square, ..man }, None);
                out.extend(kinds.iter().filter_map(|kind| self.encode(&after(kind))));
            }
        }
    }

    #[inline]
    fn predecessors(&self, state: StateId, out: &mut Vec<StateId>) {
        out.clear();
        let (set, board) = (self.set_of(state), self.board);
        let position = set.decode(state);
        for slot in position.slots_of(position.mover.opponent()) {
            let man = position.men[slot];
            if !position.is_dead() {
                let sources = position.sources(board, slot, man.kind, false);
                self.push_shifted((state, &position), slot, sources, out);
            }
            let mut push_changed = |kind, restored: Option<Man>| {
                let before = |square| position.changed(slot, Man { kind, square, ..man }, restored);
                let sources = each(position.sources(board, slot, kind, restored.is_some()));
                out.extend(sources.filter_map(|square| self.encode(&before(square))));
            };
            for lost in &set.lost {
                if lost.kind != Kind::Pawn || board.is_inner(man.square) {
                    push_changed(man.kind, Some(Man { square: man.square, ..*lost }));
                }
            }
            if position.men.len() == 3 && slot == 2 && self.is_on_last_rank(man) {
                push_changed(Kind::Pawn, None);
            }
        }
    }

    fn mover(&self, state: StateId) -> Player {
        Player::BOTH[self.place_of(state) % 2]
    }
}
