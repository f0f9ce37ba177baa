//! The right values of one case, as a dump's lines are held against them.

use std::collections::HashMap;

use emath::Rect;

use crate::{
    draw::Canvas,
    model::Value,
    text::{Line, Message, m},
    view::Item,
};

/// States and table entries alike go by their codes.
pub trait Reference {
    fn code_count(&self) -> u32;

    /// An error is why the line cannot be read at all.
    fn read(&self, line: &Line<'_>) -> Result<Reading, Message>;

    /// Whether a wrong value here can change an answer.
    fn matters(&self, code: u32) -> bool;

    /// Which of the wrong values is to blame.
    fn culprit(&self, said: &Said) -> Option<Culprit>;

    fn item(&self, code: u32) -> Item;

    fn name(&self, code: u32) -> String;

    /// `state` or `entry`.
    fn noun(&self) -> Message;

    /// Such as `3 states`, or `3 reachable states`.
    fn amount(&self, count: usize, are_reachable: bool) -> Message;
}

/// What one line comes to.
pub enum Reading {
    Right(u32),
    Wrong(u32, Given),
    /// It has this state's pieces, with the side that cannot be to move.
    OtherSide(u32, Option<Value>),
    /// It is about nothing that the case has, as this completes `3 lines …`.
    Skipped(Message),
    /// No right program would write it, for this reason.
    Impossible(Message),
}

/// A wrong value.
pub struct Given {
    pub text: String,
    /// Of a state, unless no state could have it.
    pub value: Option<Value>,
}

/// What the lines for one case say.
pub struct Said {
    pub is_seen: Vec<bool>,
    /// The values that are not right, whether they matter or not.
    pub differing: HashMap<u32, Given>,
    /// The values for the side that cannot be to move.
    pub other_side: HashMap<u32, Option<Value>>,
}

type Picture = Box<dyn Fn(&mut dyn Canvas, Rect) + Send + Sync>;

/// One move too many or too few, which gives all of the wrong values.
pub struct WrongMove {
    pub sentence: Message,
    /// The width of its picture over the height.
    pub aspect: f32,
    pub draw: Picture,
}

/// The shallowest wrong state whose moves are not to blame.
pub struct Culprit {
    pub item: Item,
    pub name: String,
    pub right: String,
    pub given: String,
    /// Why there is no move, if there is none.
    pub ending: Option<String>,
    pub moves: Vec<Onward>,
    pub wrong_move: Option<WrongMove>,
}

pub struct Onward {
    pub step: String,
    /// What the move leaves, with its right value.
    pub leaves: String,
    /// What the dump has for that instead.
    pub given: Option<String>,
}

impl Culprit {
    /// What is known about the fault.
    pub fn reading(&self) -> Message {
        match &self.ending {
            _ if let Some(wrong_move) = &self.wrong_move => wrong_move.sentence.clone(),
            Some(why) => m!("dump-culprit-terminal", why = why),
            None if self.moves.iter().all(|onward| onward.given.is_none()) => {
                m!("dump-culprit-own")
            }
            None => m!("dump-culprit-shallowest"),
        }
    }
}
