//! The pawn game's states in words and pictures.

use emath::Rect;

use super::{
    grid::Cell,
    picture,
    rules::{Board, Ending, RED, Square, State},
};
use crate::{
    boards::{At, Frame, describe_step, spell_step},
    contract::{Notation, Sides, StateLook},
    draw::{Canvas, Colour, Font},
    model::{GameGraph, Player, StateId, Value},
    text::{Message, grouped, m, t},
};

impl State {
    pub fn squares(self) -> [Square; 3] {
        [self.black, self.reds[0], self.reds[1]]
    }

    /// The square that the move to `next` leaves and the one that it enters.
    fn step_to(self, next: Self) -> [Square; 2] {
        if self.black != next.black {
            return [self.black, next.black];
        }
        let only_in = |a: Self, b: Self| a.reds[usize::from(b.reds.contains(&a.reds[0]))];
        [only_in(self, next), only_in(next, self)]
    }
}

pub fn short_verdict(mover: Player, value: Value) -> String {
    match value.winner(mover) {
        Some((winner, plies)) => format!("{} {plies}", verdict_name(winner)),
        None => "Tie".to_owned(),
    }
}

/// As verdicts and dumps spell it, in every language.
pub fn verdict_name(player: Player) -> &'static str {
    if player == RED { "Red" } else { "Black" }
}

pub fn player_name(player: Player) -> Message {
    if player == RED { m!("pawn-red") } else { m!("pawn-black") }
}

pub fn why_over(mover: Player, ending: Option<Ending>) -> Message {
    match ending {
        Some(Ending::Crossed) => m!("pawn-crossed"),
        Some(Ending::Captured) => m!("pawn-captured", side = player_name(mover.opponent())),
        None => m!("pawn-stuck", side = player_name(mover)),
    }
}

pub fn sentence(mover: Player, value: Value, ending: Option<Ending>) -> Message {
    match value.winner(mover) {
        Some((winner, 0)) => {
            m!("pawn-has-won", side = player_name(winner), why_over = why_over(mover, ending))
        }
        Some((winner, plies)) => {
            m!("answer-side-wins-in", side = player_name(winner), plies = plies)
        }
        None => m!("pawn-tie"),
    }
}

impl Board {
    pub fn name_of(&self, state: State) -> String {
        let [x, a, b] = state.squares().map(|square| self.at(square));
        format!("{} {} {} {} {} {}", x.0 + 1, x.1 + 1, a.0 + 1, a.1 + 1, b.0 + 1, b.1 + 1)
    }

    pub fn move_between(&self, from: State, to: State) -> String {
        describe_step(from.step_to(to).map(|square| self.at(square)))
    }

    pub fn draw(&self, canvas: &mut dyn Canvas, rect: Rect, state: State, next: Option<State>) {
        let frame = picture::draw_ground(canvas, rect, &self.grid);
        let cell = |square| frame.cell(self.at(square));
        let step = next.map(|next| state.step_to(next).map(|square| self.at(square)));
        if let Some(cells) = step {
            frame.tint_move(canvas, cells);
        }
        for red in state.reds.into_iter().filter(|&red| red != state.black) {
            picture::draw_piece(canvas, cell(red), Cell::Red);
        }
        if state.reds[0] == state.reds[1] {
            picture::draw_second_red(canvas, cell(state.reds[0]));
        }
        if state.reds.contains(&state.black) {
            picture::draw_capture(canvas, cell(state.black));
        } else {
            picture::draw_piece(canvas, cell(state.black), Cell::Black);
        }
        if let Some(cells) = step {
            frame.draw_move(canvas, cells);
        }
    }
}

impl StateLook for Board {
    fn name(&self, state: StateId) -> String {
        self.name_of(self.decode(state))
    }

    fn explain_name(&self) -> &'static str {
        t!("pawn-explain-name")
    }

    fn explain_code(&self, StateId(code): StateId) -> String {
        let pairs = self.pair_count();
        let [black, pair, pairs] = [code / pairs, code % pairs, pairs].map(grouped);
        t!("pawn-explain-code", black = &black, pairs = &pairs, pair = &pair)
    }

    fn why_over(&self, state: StateId) -> String {
        why_over(self.mover(state), self.ending(state)).to_string()
    }

    fn describe_move(&self, from: StateId, to: StateId) -> Option<String> {
        Some(self.move_between(self.decode(from), self.decode(to)))
    }

    fn spell_move(&self, from: StateId, to: StateId) -> Option<String> {
        let step = self.decode(from).step_to(self.decode(to)).map(|square| self.at(square));
        Some(spell_step(player_name(self.mover(from)), step))
    }

    fn verdict(&self, state: StateId, value: Value) -> String {
        short_verdict(self.mover(state), value)
    }

    fn sentence(&self, state: StateId, value: Value) -> Message {
        sentence(self.mover(state), value, self.ending(state))
    }

    fn aspect(&self) -> f32 {
        self.grid.aspect()
    }

    fn draw_state(
        &self,
        canvas: &mut dyn Canvas,
        rect: Rect,
        code: StateId,
        next: Option<StateId>,
    ) {
        self.draw(canvas, rect, self.decode(code), next.map(|next| self.decode(next)));
    }

    fn move_areas(&self, rect: Rect, from: StateId, to: StateId) -> Vec<Rect> {
        let frame = Frame::fit(rect, &self.grid);
        self.decode(from).step_to(self.decode(to)).map(|square| frame.cell(self.at(square))).into()
    }

    fn whole(&self) -> Option<&'static str> {
        Some(t!("pawn-whole"))
    }

    fn sides(&self) -> Option<&dyn Sides> {
        Some(self)
    }

    fn notation(&self) -> Option<&dyn Notation> {
        Some(self)
    }
}

impl Sides for Board {
    fn player_name(&self, player: Player) -> &'static str {
        if player == RED { t!("pawn-red") } else { t!("pawn-black") }
    }

    fn draw_player(&self, canvas: &mut dyn Canvas, rect: Rect, player: Player) {
        picture::draw_loose_piece(
            canvas,
            rect,
            if player == RED { Cell::Red } else { Cell::Black },
        );
    }

    fn pieces(&self) -> Vec<Message> {
        vec![m!("pawn-piece-black"), m!("pawn-piece-first-red"), m!("pawn-piece-second-red")]
    }

    fn owner(&self, piece: usize) -> Player {
        if piece == 0 { RED.opponent() } else { RED }
    }

    fn size(&self) -> [usize; 2] {
        [self.grid.rows(), self.grid.columns()]
    }

    fn squares(&self, state: StateId) -> Vec<At> {
        self.decode(state).squares().map(|square| self.at(square)).into()
    }

    fn state_with(&self, squares: &[At]) -> Option<StateId> {
        let [black, a, b] = [0, 1, 2].map(|piece| self.square_at(squares[piece]));
        let (black, reds) = (black?, [a?, b?]);
        (a != b).then(|| self.encode(State { black, reds }))
    }

    fn frame(&self, rect: Rect) -> Frame {
        Frame::fit(rect, &self.grid)
    }

    fn draw_ground(&self, canvas: &mut dyn Canvas, rect: Rect) {
        picture::draw_ground(canvas, rect, &self.grid);
    }

    fn draw_piece(&self, canvas: &mut dyn Canvas, cell: Rect, piece: usize) {
        picture::draw_loose_piece(canvas, cell, if piece == 0 { Cell::Black } else { Cell::Red });
        if piece > 0 && cell.width() >= 24.0 {
            canvas.centred(
                cell,
                &piece.to_string(),
                Font::bold(cell.width() * 0.36),
                Colour::RedPiece,
            );
        }
    }
}
