//! The pawn game under one misread rule.
//!
//! States keep their real codes and predecessors their real order, so that a run on this graph can
//! be laid beside the right one. States with both reds in one cell are numbered after them.

use std::sync::Arc;

use emath::Rect;

use super::{
    look,
    rules::{BLACK, Board, Ending, RED, Square, State},
};
use crate::{
    boards::Way,
    contract::{Notation, Sides, StateLook},
    draw::Canvas,
    model::{GameGraph, Outcome, Player, Role, StateId, Value},
    text::{Message, t},
};

const RED_WAYS: [Way; 4] = [Way::Up, Way::Down, Way::Left, Way::Right];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misreading {
    SharedCell,
    StepDown,
    StuckPlaysOn,
    CaptureForRed,
}

pub struct Misread {
    board: Arc<Board>,
    rule: Misreading,
    /// What lies beside each square, by [`Way`].
    beside: Vec<[Option<Square>; 4]>,
}

impl Misread {
    pub fn new(board: Arc<Board>, rule: Misreading) -> Self {
        let around =
            |square| RED_WAYS.map(|way| board.square_at(board.grid.beside(board.at(square), way)?));
        Self { beside: (0..board.square_count()).map(around).collect(), board, rule }
    }

    fn encode(&self, state @ State { black, reds }: State) -> StateId {
        if reds[0] != reds[1] {
            return self.board.encode(state);
        }
        let squares = u32::from(self.board.square_count());
        StateId(self.board.code_count() + u32::from(black) * squares + u32::from(reds[0]))
    }

    fn decode(&self, code: StateId) -> State {
        let Some(extra) = code.0.checked_sub(self.board.code_count()) else {
            return self.board.decode(code);
        };
        let squares = u32::from(self.board.square_count());
        State { black: (extra / squares) as Square, reds: [(extra % squares) as Square; 2] }
    }

    fn ending(&self, State { black, reds }: State) -> Option<Ending> {
        match self.board.at(black) {
            (0, _) => Some(Ending::Crossed),
            _ => reds.contains(&black).then_some(Ending::Captured),
        }
    }

    /// Calls `visit` with each state in which one of `player`'s pieces has stepped, Black in one of
    /// `black_ways`.
    fn visit_steps(
        &self,
        state: State,
        player: Player,
        black_ways: [Way; 4],
        mut visit: impl FnMut(State),
    ) {
        let beside = |square: Square, way: &Way| self.beside[usize::from(square)][*way as usize];
        if player == BLACK {
            let ways = &black_ways[..if self.rule == Misreading::StepDown { 4 } else { 3 }];
            let steps = ways.iter().filter_map(|way| beside(state.black, way));
            return steps.for_each(|black| visit(State { black, ..state }));
        }
        let [a, b] = state.reds;
        for (moving, staying) in [(a, b), (b, a)].into_iter().take(if a == b { 1 } else { 2 }) {
            let steps = RED_WAYS.iter().filter_map(|way| beside(moving, way));
            let steps = steps.filter(|&to| to != staying || self.rule == Misreading::SharedCell);
            steps.for_each(|to| visit(State { reds: [to, staying], ..state }));
        }
    }

    fn visit_moves(&self, code: StateId, visit: impl FnMut(State)) {
        let state = self.decode(code);
        if self.ending(state).is_none() {
            self.visit_steps(
                state,
                self.mover(code),
                [Way::Up, Way::Left, Way::Right, Way::Down],
                visit,
            );
        }
    }
}

impl GameGraph for Misread {
    fn code_count(&self) -> u32 {
        let shared = u32::from(self.board.square_count()).pow(2);
        self.board.code_count() + if self.rule == Misreading::SharedCell { shared } else { 0 }
    }

    fn role(&self, code: StateId) -> Role {
        let mut moves = 0;
        self.visit_moves(code, |_| moves += 1);
        Role::Terminal(match (self.ending(self.decode(code)), self.mover(code), self.rule) {
            _ if moves > 0 => return Role::Inner { moves },
            (Some(Ending::Crossed), BLACK, _)
            | (Some(Ending::Captured), RED, Misreading::CaptureForRed) => Outcome::Win,
            (None, _, Misreading::StuckPlaysOn) => Outcome::Draw,
            _ => Outcome::Loss,
        })
    }

    fn moves(&self, code: StateId, out: &mut Vec<StateId>) {
        out.clear();
        self.visit_moves(code, |next| out.push(self.encode(next)));
    }

    fn predecessors(&self, code: StateId, out: &mut Vec<StateId>) {
        out.clear();
        let backward = [Way::Down, Way::Left, Way::Right, Way::Up];
        self.visit_steps(self.decode(code), self.mover(code).opponent(), backward, |before| {
            out.extend(self.ending(before).is_none().then(|| self.encode(before)));
        });
    }

    fn mover(&self, code: StateId) -> Player {
        let colours = |code| {
            let cells = self.decode(code).squares().map(|square| self.board.at(square));
            cells.iter().map(|(row, column)| row + column).sum::<usize>() % 2
        };
        if colours(code) == colours(self.board.start()) { RED } else { BLACK }
    }
}

impl StateLook for Misread {
    fn name(&self, state: StateId) -> String {
        self.board.name_of(self.decode(state))
    }

    fn explain_name(&self) -> &'static str {
        self.board.explain_name()
    }

    fn explain_code(&self, state: StateId) -> String {
        if state.0 < self.board.code_count() {
            self.board.explain_code(state)
        } else {
            t!("pawn-unreal-code").to_owned()
        }
    }

    fn why_over(&self, state: StateId) -> String {
        look::why_over(self.mover(state), self.ending(self.decode(state))).to_string()
    }

    fn describe_move(&self, from: StateId, to: StateId) -> Option<String> {
        Some(self.board.move_between(self.decode(from), self.decode(to)))
    }

    fn verdict(&self, state: StateId, value: Value) -> String {
        look::short_verdict(self.mover(state), value)
    }

    fn sentence(&self, state: StateId, value: Value) -> Message {
        look::sentence(self.mover(state), value, self.ending(self.decode(state)))
    }

    fn whole(&self) -> Option<&'static str> {
        self.board.whole()
    }

    fn aspect(&self) -> f32 {
        self.board.aspect()
    }

    fn draw_state(
        &self,
        canvas: &mut dyn Canvas,
        rect: Rect,
        state: StateId,
        next: Option<StateId>,
    ) {
        self.board.draw(canvas, rect, self.decode(state), next.map(|next| self.decode(next)));
    }

    fn sides(&self) -> Option<&dyn Sides> {
        self.board.sides()
    }

    fn notation(&self) -> Option<&dyn Notation> {
        self.board.notation()
    }
}
