//! Reading a state's six numbers, alone or in a line of a dump.

use super::{
    look::player_name,
    rules::{Board, State},
};
use crate::{
    games::{Claim, Notation},
    model::{GameGraph, Player, StateId, Value},
};

const SIX_NUMBERS: &str = "expected six numbers: Black's row and column, then each red's";

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', ';', '(', ')']).filter(|word| !word.is_empty())
}

/// The player whose name `word` is, or whose initial.
fn player(word: &str, is_initial: bool) -> Option<Player> {
    let spelling =
        |player| &player_name(player)[..if is_initial { 1 } else { player_name(player).len() }];
    Player::BOTH.into_iter().find(|&player| spelling(player).eq_ignore_ascii_case(word))
}

/// The winner and the plies, or `None` for a tie.
pub type Verdict = Option<(Player, u32)>;

/// `Red 7`, `Black 4` or `Tie`.
pub fn read_verdict(words: &[&str]) -> Option<Verdict> {
    match words {
        [tie] if tie.eq_ignore_ascii_case("tie") => Some(None),
        [winner, plies] => Some(Some((player(winner, false)?, plies.parse().ok()?))),
        _ => None,
    }
}

impl Board {
    fn read_squares<'a>(&self, words: &mut impl Iterator<Item = &'a str>) -> Result<State, String> {
        let mut square = || {
            let mut number = || words.next().and_then(|word| word.parse::<usize>().ok());
            let (row, column) = number().zip(number()).ok_or(SIX_NUMBERS)?;
            let (rows, columns) = (self.grid.rows(), self.grid.columns());
            if !(1..=rows).contains(&row) || !(1..=columns).contains(&column) {
                return Err(format!(
                    "({row},{column}) is off this {rows}×{columns} board, where rows and columns count from 1"
                ));
            }
            self.square_at((row - 1, column - 1))
                .ok_or_else(|| format!("({row},{column}) is a wall"))
        };
        Ok(State { black: square()?, reds: [square()?, square()?] })
    }
}

impl Notation for Board {
    fn read_state(&self, text: &str) -> Result<StateId, String> {
        let mut words = words(text);
        match (self.read_squares(&mut words)?, words.next()) {
            (_, Some(_)) => Err(SIX_NUMBERS.to_owned()),
            (State { reds: [a, b], .. }, None) if a == b => {
                Err("the two reds cannot share a cell".to_owned())
            }
            (state, None) => Ok(self.encode(state)),
        }
    }

    fn read_claim(&self, text: &str) -> Result<Claim, String> {
        let mut words = words(text).peekable();
        let state = self.read_squares(&mut words)?;
        let side =
            words.next_if(|word| player(word, true).is_some()).and_then(|word| player(word, true));
        let winner = read_verdict(&words.collect::<Vec<_>>()).ok_or(
            "after the six numbers, expected a verdict such as `Red 7`, `Black 4` or `Tie`",
        )?;
        if state.reds[0] == state.reds[1] {
            return Ok(Claim::Skipped("with both reds in one cell, which the rules forbid"));
        }
        let code = self.encode(state);
        let mover = self.mover(code);
        let value = match winner {
            _ if side.is_some_and(|side| side != mover) => {
                return Ok(Claim::Skipped("for the side that cannot be to move"));
            }
            Some((winner, plies)) if winner == mover => Value::Win(plies),
            Some((_, plies)) => Value::Loss(plies),
            None => Value::Draw,
        };
        Ok(Claim::Value(code, value))
    }
}
