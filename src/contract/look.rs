//! How a game's states and parts are drawn and put into words.

use std::{ops::Range, sync::Arc};

use emath::{Pos2, Rangef, Rect};

use super::Start;
use crate::{
    boards::{At, CoinBoard, Frame},
    draw::{Canvas, Network},
    methods::{PartMove, Solution},
    model::{Cancelled, Monitor, Nimber, Outcome, PartId, Period, Player, Split, StateId, Value},
    text::{Message, m, t},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// As the judge has it, such as `Red 7`.
    pub verdict: String,
    /// As a person says it, such as `Red wins in 7 plies`.
    pub sentence: Message,
}

/// For a game that has no names for its players.
pub fn sentence_for(value: Value) -> Message {
    match value {
        Value::Win(0) => m!("answer-has-won"),
        Value::Loss(0) => m!("answer-has-lost"),
        Value::Win(plies) => m!("answer-wins-in", plies = plies),
        Value::Loss(plies) => m!("answer-loses-in", plies = plies),
        Value::Draw => m!("answer-draw"),
    }
}

/// The answer of a sum of parts, even one that has been searched as a graph.
pub struct Summary {
    pub verdict: &'static str,
    /// Each by its JSON keys.
    pub winning_moves: Vec<serde_json::Value>,
}

/// For a method that finds who wins, but not how soon.
impl From<Outcome> for Answer {
    fn from(outcome: Outcome) -> Self {
        let sentence = match outcome {
            Outcome::Win => m!("answer-wins"),
            Outcome::Loss => m!("answer-loses"),
            Outcome::Draw => m!("answer-draw"),
        };
        Self { verdict: outcome.word().to_owned(), sentence }
    }
}

/// The states of a game that is solved as a graph.
pub trait StateLook: Send + Sync {
    /// The state as traces and tables write it.
    fn name(&self, state: StateId) -> String;

    fn explain_name(&self) -> &'static str;

    /// Whether names are short enough to stand for states in a sentence.
    fn has_short_names(&self) -> bool {
        false
    }

    /// How the state's integer code comes about.
    fn explain_code(&self, _state: StateId) -> String {
        t!("answer-explain-code").to_owned()
    }

    /// Why the game is over in a terminal state.
    fn why_over(&self, state: StateId) -> String;

    /// A few words, where a move can be put into them.
    fn describe_move(&self, from: StateId, to: StateId) -> Option<String>;

    /// The same as a player would say it.
    fn spell_move(&self, from: StateId, to: StateId) -> Option<String> {
        self.describe_move(from, to)
    }

    /// The cells of a state's picture in `rect`, if it is a board.
    fn frame(&self, rect: Rect, _state: StateId) -> Option<Frame> {
        self.sides().map(|sides| sides.frame(rect))
    }

    /// A state's value as the judge has it.
    fn verdict(&self, _state: StateId, value: Value) -> String {
        value.to_string()
    }

    fn sentence(&self, _state: StateId, value: Value) -> Message {
        sentence_for(value)
    }

    fn answer(&self, state: StateId, value: Value) -> Answer {
        Answer { verdict: self.verdict(state, value), sentence: self.sentence(state, value) }
    }

    /// Where the graph is a sum of parts, unfolded.
    fn summary(&self, _solution: &Solution) -> Option<Summary> {
        None
    }

    /// Does any slow work that drawing needs, before a run is shown.
    fn prepare(&self, _monitor: &Monitor) -> Result<(), Cancelled> {
        Ok(())
    }

    /// What someone looking at the run should know.
    fn remark(&self) -> Option<String> {
        None
    }

    /// What has gone wrong, or may not be what the game's author meant.
    fn warnings(&self) -> Vec<Message> {
        Vec::new()
    }

    /// Where tokens stand, in a game that lets them stand anywhere. Its answer has every state.
    fn tokens(&self) -> Option<&[StateId]> {
        None
    }

    /// What all of the states are called, where the start cannot reach them all.
    fn whole(&self) -> Option<&'static str> {
        None
    }

    /// Named ranges of codes whose states are counted apart.
    fn groups(&self) -> Option<Vec<(String, Range<u32>)>> {
        None
    }

    /// Where any state can be a case: what the longest win is called, and its text as one.
    fn longest_win(&self, _solution: &Solution) -> Option<(Message, String)> {
        None
    }

    /// The width of a state's picture over its height.
    fn aspect(&self) -> f32;

    /// Draws a state in the middle of `rect`, with the move to `next` marked if there is one.
    fn draw_state(
        &self,
        canvas: &mut dyn Canvas,
        rect: Rect,
        state: StateId,
        next: Option<StateId>,
    );

    /// The places in the picture in `rect` that a move touches, the one where it ends last.
    fn move_areas(&self, _rect: Rect, _from: StateId, _to: StateId) -> Vec<Rect> {
        Vec::new()
    }

    /// A drawing of the whole graph, where the game has one of its own.
    fn network(&self) -> Option<&Network> {
        None
    }

    /// The side to move and the other, in a game that has names for them but no [`Sides`].
    fn players(&self, _state: StateId) -> Option<[&str; 2]> {
        None
    }

    /// The setting that makes this state the start, in a game that has settings.
    fn start_at(&self, _state: StateId) -> Option<Start> {
        None
    }

    /// The two sides, where the game tells them apart.
    fn sides(&self) -> Option<&dyn Sides> {
        None
    }

    /// The same with the pieces of this state, which a capture may have left fewer than the start's.
    fn sides_at(&self, _state: StateId) -> Option<&dyn Sides> {
        self.sides()
    }

    /// Where states are read by rule, and not looked up by name.
    fn notation(&self) -> Option<&dyn Notation> {
        None
    }
}

/// What one line of a dump says.
#[derive(Debug, PartialEq, Eq)]
pub enum Claim {
    Value(StateId, Value),
    /// Who wins, with no distance.
    Outcome(StateId, Outcome),
    /// A value that no state can have, such as a negative distance, as it was written.
    ImpossibleValue(StateId, String),
    /// Why there can be no such state.
    ImpossibleState(Message),
    /// It has this state's pieces, with the side that cannot be to move, and the value for that side.
    OtherSide(StateId, Option<Value>),
    /// It is about nothing that the run has, as this completes `3 lines …`.
    Skipped(Message),
}

/// Reading states as people and their programs write them. An error is its cause.
pub trait Notation {
    fn read_state(&self, text: &str) -> Result<StateId, Message>;

    /// Reads a line in the `--table` form.
    fn read_claim(&self, text: &str) -> Result<Claim, Message>;
}

/// Two players with names and pieces of their own.
pub trait Sides {
    fn player_name(&self, player: Player) -> &'static str;

    fn draw_player(&self, canvas: &mut dyn Canvas, rect: Rect, player: Player);

    /// The pieces, which can be moved about in a table or an overlay.
    fn pieces(&self) -> Vec<Message>;

    fn owner(&self, piece: usize) -> Player;

    /// The side to move, unless that follows from where the pieces stand.
    fn side_to_move(&self) -> Option<Player> {
        None
    }

    /// The rows and columns of the board.
    fn size(&self) -> [usize; 2];

    /// Where each piece stands.
    fn squares(&self, state: StateId) -> Vec<At>;

    /// `None` if the pieces cannot stand so.
    fn state_with(&self, squares: &[At]) -> Option<StateId>;

    /// The cells of the board's picture in `rect`.
    fn frame(&self, rect: Rect) -> Frame;

    /// Draws the board with no piece on it.
    fn draw_ground(&self, canvas: &mut dyn Canvas, rect: Rect);

    fn draw_piece(&self, canvas: &mut dyn Canvas, cell: Rect, piece: usize);

    /// The squares once the piece under one point of `frame` is dragged to the other.
    fn dragged(&self, frame: Frame, mut squares: Vec<At>, ends: [Pos2; 2]) -> Option<Vec<At>> {
        let [from, to] = ends.map(|end| frame.cell_under(end));
        *squares.iter_mut().find(|square| Some(**square) == from)? = to?;
        self.state_with(&squares).map(|_| squares)
    }
}

/// Making moves in a position that is solved by a Grundy table.
pub trait Playable {
    /// The position that a move leaves, and its parts.
    fn after(&self, step: &PartMove) -> (Arc<dyn PartLook>, Vec<PartId>);

    /// Where to click for a move, in the position's picture in `rect`.
    fn move_area(&self, rect: Rect, step: &PartMove) -> Rect;

    /// The same for a move that may touch several places.
    fn move_areas(&self, rect: Rect, step: &PartMove) -> Vec<Rect> {
        vec![self.move_area(rect, step)]
    }
}

/// The parts of a position that is solved by a Grundy table.
pub trait PartLook: Playable + Send + Sync {
    /// What a part is called, such as `gap`.
    fn noun(&self) -> &'static str;

    /// What the table's columns count, such as `Length`.
    fn measure(&self) -> &'static str;

    fn row_label(&self, row: u32) -> String;

    /// Whether the columns are sizes from 1. Otherwise each is one part, and goes by its name.
    fn has_sizes(&self) -> bool {
        true
    }

    /// This and the next two are as for a [`StateLook`].
    fn prepare(&self, _monitor: &Monitor) -> Result<(), Cancelled> {
        Ok(())
    }

    fn warnings(&self) -> Vec<Message> {
        Vec::new()
    }

    fn start_at(&self, _part: PartId) -> Option<Start> {
        None
    }

    /// Whether each part is a Nim heap, whose value is its size.
    fn is_nim(&self) -> bool {
        false
    }

    /// Whether the position's picture is one long row.
    fn is_wide(&self) -> bool {
        false
    }

    /// Where the parts are the heads of a coin-turning game.
    fn coin_board(&self) -> Option<&CoinBoard> {
        None
    }

    /// In a product of two games, the values that a part has in each.
    fn factors(&self, _part: PartId, _monitor: &Monitor) -> Option<[u32; 2]> {
        None
    }

    /// What the full table shows beyond its values.
    fn findings(&self) -> Vec<String> {
        Vec::new()
    }

    /// Where the values in a row of the table are proved to repeat. It counts from size 0.
    fn period(&self, _row: u32) -> Option<Period> {
        None
    }

    /// The part as traces and tables write it.
    fn name(&self, part: PartId) -> String;

    /// A name in a dump as [`Self::name`] would have it, where there are several ways to write it.
    fn respelt(&self, name: String) -> String {
        name
    }

    fn describe_part(&self, part: PartId) -> String;

    /// A move, counted within its part.
    fn describe_split(&self, part: PartId, split: &Split) -> String;

    /// A move, counted within the whole position.
    fn describe_move(&self, winning: &PartMove) -> String;

    /// The JSON keys that name a move within its part, or within the position if `place` is given.
    fn move_keys(&self, place: Option<usize>, split: &Split) -> serde_json::Value;

    /// The side to move and why it is, where the position says.
    fn turn(&self) -> Option<(&'static str, String)> {
        None
    }

    /// The outcome for the side to move, as the judge has it.
    fn verdict(&self, outcome: Outcome) -> &'static str {
        outcome.word()
    }

    fn answer(&self, total: Nimber) -> Answer {
        total.outcome().into()
    }

    /// Draws a part, with `split` made in it if given. Returns where each leftover lies.
    fn draw_part(
        &self,
        canvas: &mut dyn Canvas,
        rect: Rect,
        part: PartId,
        split: Option<&Split>,
    ) -> Vec<Option<Rangef>>;

    fn draw_position(&self, canvas: &mut dyn Canvas, rect: Rect);

    /// Where the part at `place` lies in the position's picture in `rect`: one area per line.
    fn part_areas(&self, rect: Rect, place: usize) -> Vec<Rect>;

    /// Marks moves on the position's picture in `rect`.
    fn draw_moves(&self, canvas: &mut dyn Canvas, rect: Rect, moves: &[PartMove]);
}
