//! Reading a state's six numbers, alone or in a line of a dump.

use super::{
    look::verdict_name,
    rules::{Board, State},
};
use crate::{
    games::{Claim, Notation},
    model::{GameGraph, Player, StateId, Value},
    text::t,
};

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '\t', ',', ';', '(', ')']).filter(|word| !word.is_empty())
}

/// The player whose name `word` is, or whose initial.
fn player(word: &str, is_initial: bool) -> Option<Player> {
    let spelling =
        |player| &verdict_name(player)[..if is_initial { 1 } else { verdict_name(player).len() }];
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
            let (row, column) = number().zip(number()).ok_or_else(|| t!("pawn-six-numbers"))?;
            let (rows, columns) = (self.grid.rows(), self.grid.columns());
            if !(1..=rows).contains(&row) || !(1..=columns).contains(&column) {
                return Err(t!(
                    "pawn-off-board",
                    row = row.to_string(),
                    column = column.to_string(),
                    rows = rows.to_string(),
                    columns = columns.to_string()
                ));
            }
            self.square_at((row - 1, column - 1)).ok_or_else(|| {
                t!("pawn-on-wall", row = row.to_string(), column = column.to_string())
            })
        };
        Ok(State { black: square()?, reds: [square()?, square()?] })
    }
}

impl Notation for Board {
    fn read_state(&self, text: &str) -> Result<StateId, String> {
        let mut words = words(text);
        match (self.read_squares(&mut words)?, words.next()) {
            (_, Some(_)) => Err(t!("pawn-six-numbers").to_owned()),
            (State { reds: [a, b], .. }, None) if a == b => Err(t!("pawn-reds-share").to_owned()),
            (state, None) => Ok(self.encode(state)),
        }
    }

    fn read_claim(&self, text: &str) -> Result<Claim, String> {
        let mut words = words(text).peekable();
        let state = self.read_squares(&mut words)?;
        let side =
            words.next_if(|word| player(word, true).is_some()).and_then(|word| player(word, true));
        let winner = read_verdict(&words.collect::<Vec<_>>()).ok_or(t!("pawn-expected-verdict"))?;
        if state.reds[0] == state.reds[1] {
            return Ok(Claim::Skipped(t!("pawn-skipped-shared")));
        }
        let code = self.encode(state);
        let mover = self.mover(code);
        let value = match winner {
            _ if side.is_some_and(|side| side != mover) => {
                return Ok(Claim::Skipped(t!("pawn-skipped-side")));
            }
            Some((winner, plies)) if winner == mover => Value::Win(plies),
            Some((_, plies)) => Value::Loss(plies),
            None => Value::Draw,
        };
        Ok(Claim::Value(code, value))
    }
}
