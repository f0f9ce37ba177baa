//! The pawn game's states in words and pictures.

use egui::Rect;

use super::{
    grid::Cell,
    picture::{self, Frame},
    rules::{Board, Ending, RED, Square, State},
};
use crate::{
    draw::Canvas,
    games::{Answer, Sides, StateLook},
    model::{GameGraph, Player, StateId, Value},
    text::{counted, grouped},
};

impl State {
    fn squares(self) -> [Square; 3] {
        [self.black, self.reds[0], self.reds[1]]
    }
}

impl Board {
    pub fn short_verdict(&self, state: StateId, value: Value) -> String {
        match value.winner(self.mover(state)) {
            Some((winner, plies)) => format!("{} {plies}", self.player_name(winner)),
            None => "Tie".to_owned(),
        }
    }

    /// The square that a move leaves and the one that it enters.
    fn step_between(&self, from: StateId, to: StateId) -> [Square; 2] {
        let (from, to) = (self.decode(from), self.decode(to));
        if from.black != to.black {
            return [from.black, to.black];
        }
        let only_in = |a: State, b: State| a.reds[usize::from(b.reds.contains(&a.reds[0]))];
        [only_in(from, to), only_in(to, from)]
    }
}

impl StateLook for Board {
    fn name(&self, state: StateId) -> String {
        let [x, a, b] = self.decode(state).squares().map(|square| self.at(square));
        format!("{} {} {} {} {} {}", x.0 + 1, x.1 + 1, a.0 + 1, a.1 + 1, b.0 + 1, b.1 + 1)
    }

    fn explain_name(&self) -> &'static str {
        "Black's row and column, then each red's, as the command line writes them."
    }

    fn explain_code(&self, StateId(code): StateId) -> String {
        let pairs = self.pair_count();
        let [black, pair, pairs] = [code / pairs, code % pairs, pairs].map(grouped);
        format!(
            "Black's cell {black} × {pairs} red pairs + pair {pair}. Free cells and their pairs \
             count from 0 in reading order; the side to move follows from parity."
        )
    }

    fn why_over(&self, state: StateId) -> String {
        let mover = self.mover(state);
        match self.ending(state) {
            Some(Ending::Crossed) => "Black stands on row 1".to_owned(),
            Some(Ending::Captured) => {
                format!("{} has just captured", self.player_name(mover.opponent()))
            }
            None => format!("{} has no move", self.player_name(mover)),
        }
    }

    fn describe_move(&self, from: StateId, to: StateId) -> Option<String> {
        let [a, b] = self.step_between(from, to).map(|square| self.at(square));
        Some(format!("({},{}) → ({},{})", a.0 + 1, a.1 + 1, b.0 + 1, b.1 + 1))
    }

    fn answer(&self, state: StateId, value: Value) -> Answer {
        let sentence = match value.winner(self.mover(state)) {
            Some((winner, 0)) => {
                format!("{} has won: {}", self.player_name(winner), self.why_over(state))
            }
            Some((winner, plies)) => {
                format!("{} wins in {}", self.player_name(winner), counted(plies, "ply"))
            }
            None => "Tie: play never ends".to_owned(),
        };
        Answer { verdict: self.short_verdict(state, value), sentence }
    }

    fn aspect(&self) -> f32 {
        self.grid.columns() as f32 / self.grid.rows() as f32
    }

    fn draw_state(
        &self,
        canvas: &mut dyn Canvas,
        rect: Rect,
        code: StateId,
        next: Option<StateId>,
    ) {
        let frame = Frame::fit(rect, &self.grid);
        frame.draw_ground(canvas, &self.grid);
        let state = self.decode(code);
        let cell = |square| frame.cell(self.at(square));
        let step = next.map(|next| self.step_between(code, next).map(cell));
        if let Some(cells) = step {
            picture::tint_move(canvas, cells);
        }
        for red in state.reds.into_iter().filter(|&red| red != state.black) {
            picture::draw_piece(canvas, cell(red), Cell::Red);
        }
        if state.reds.contains(&state.black) {
            picture::draw_capture(canvas, cell(state.black));
        } else {
            picture::draw_piece(canvas, cell(state.black), Cell::Black);
        }
        if let Some(cells) = step {
            picture::draw_move(canvas, cells);
        }
    }

    fn whole(&self) -> Option<&'static str> {
        Some("All placements")
    }

    fn sides(&self) -> Option<&dyn Sides> {
        Some(self)
    }
}

impl Sides for Board {
    fn player_name(&self, player: Player) -> &'static str {
        if player == RED { "Red" } else { "Black" }
    }

    fn draw_player(&self, canvas: &mut dyn Canvas, rect: Rect, player: Player) {
        picture::draw_loose_piece(
            canvas,
            rect,
            if player == RED { Cell::Red } else { Cell::Black },
        );
    }

    fn pieces(&self) -> &'static [&'static str] {
        &["Black", "Red 1", "Red 2"]
    }

    fn placements(&self, rect: Rect, state: StateId, piece: usize) -> Vec<(Rect, StateId)> {
        let frame = Frame::fit(rect, &self.grid);
        let taken = self.decode(state).squares();
        let placed = |square| {
            let mut squares = taken;
            squares[piece] = square;
            let [black, reds @ ..] = squares;
            (frame.cell(self.at(square)), self.encode(State { black, reds }))
        };
        (0..self.square_count()).filter(|square| !taken.contains(square)).map(placed).collect()
    }
}
