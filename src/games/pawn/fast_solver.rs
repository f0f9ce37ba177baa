//! The fast solver's answers.

use emath::Rect;
use rayon::prelude::*;

use super::{
    grid::Cell,
    look::{player_name, sentence, short_verdict},
    picture,
    rules::{Ending, RED},
    start::Start,
    sweep::Swept,
};
use crate::{
    boards::{At, Frame},
    contract::{Answer, CellVerdict, CellVerdicts, FastSolver, Survey},
    draw::Canvas,
    model::{Halt, Monitor, Player, Value},
    text::{Message, m},
};

/// One solve for each cell, which beyond this takes minutes.
const MOST_WHAT_IF_CELLS: usize = 400;

fn verdict((mover, value): (Player, Value)) -> CellVerdict {
    value.winner(mover)
}

impl Start {
    fn answer(&self, value: Value) -> Answer {
        let ending = (self.pieces[0].0 == 0).then_some(Ending::Crossed);
        Answer { verdict: short_verdict(RED, value), sentence: sentence(RED, value, ending) }
    }

    fn number(&self, (row, column): At) -> usize {
        row * self.grid.columns() + column
    }
}

impl FastSolver for Start {
    fn verdict(&self, monitor: &Monitor) -> Result<String, Halt> {
        Ok(short_verdict(RED, self.value(monitor)?))
    }

    fn report(&self, monitor: &Monitor) -> Result<serde_json::Value, Halt> {
        let (Swept { values, layers }, states) =
            (self.values(&[self.pieces], true, monitor)?, self.layout().states());
        let [red, black] = [0, 1].map(|side| layers.iter().map(|layer| layer[side]).sum::<u64>());
        Ok(serde_json::json!({
            "verdict": short_verdict(RED, values[0].1),
            "states": states,
            "red_wins": red,
            "black_wins": black,
            "draws": states - red - black,
            "by_distance": layers.iter().map(|[red, black]| red + black).collect::<Vec<_>>(),
        }))
    }

    fn bytes(&self, is_stepped: bool) -> u64 {
        self.memory(is_stepped)
    }

    fn glance(&self, piece: Option<usize>) -> Option<(Answer, CellVerdicts)> {
        let empty: Vec<_> = self.grid.find(Cell::Empty).filter(|_| piece.is_some()).collect();
        let placed = empty.iter().map(|&at| {
            let mut pieces = self.pieces;
            pieces[piece.unwrap_or(0)] = at;
            pieces
        });
        let asked: Vec<_> = [self.pieces].into_iter().chain(placed).collect();
        let values = (self.layout().planes == 1)
            .then(|| self.values(&asked, false, &Monitor::default()))?
            .ok()?
            .values;
        let verdicts =
            empty.iter().zip(&values[1..]).map(|(&at, &value)| (self.number(at), verdict(value)));
        Some((self.answer(values[0].1), verdicts.collect()))
    }

    fn what_ifs(&self, monitor: &Monitor) -> Result<CellVerdicts, Halt> {
        if self.grid.cells() > MOST_WHAT_IF_CELLS {
            return Err(Halt::Refused(m!("pawn-what-if-limit", most = MOST_WHAT_IF_CELLS)));
        }
        let own = self.value(monitor)?;
        let places: Vec<_> = self.grid.places().filter(|&at| !self.grid[at].is_piece()).collect();
        let toggled = |&at: &At| {
            let mut grid = self.grid.clone();
            grid[at] = if grid[at] == Cell::Wall { Cell::Empty } else { Cell::Wall };
            let start = Start::new(&grid)?;
            Ok((at, start.value(monitor)?))
        };
        let values = places.par_iter().map(toggled).collect::<Result<Vec<_>, Halt>>()?;
        Ok(values
            .into_iter()
            .filter(|&(_, value)| value != own)
            .map(|(at, value)| (self.number(at), verdict((RED, value))))
            .collect())
    }

    fn survey(&self, monitor: &Monitor) -> Result<Option<Survey>, Halt> {
        if self.is_stepped() {
            return Ok(None);
        }
        let Swept { values, layers } = self.values(&[self.pieces], true, monitor)?;
        let (value, states) = (values[0].1, self.layout().states());
        Ok(Some(Survey { answer: self.answer(value), states, layers, distance: value.distance() }))
    }

    fn cell(&self, board: Rect, cell: usize) -> Rect {
        Frame::fit(board, &self.grid).cell((cell / self.grid.columns(), cell % self.grid.columns()))
    }

    fn player_name(&self, player: Player) -> Message {
        player_name(player)
    }

    fn draw(&self, canvas: &mut dyn Canvas, rect: Rect) {
        picture::draw(canvas, rect, &self.grid);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::pawn::{notation::read_grid, rules::BLACK};

    /// A wall in the gap leaves Red stuck, and one behind Black changes nothing.
    #[test]
    fn what_ifs_are_the_cells_that_change_the_verdict() {
        let start = Start::new(&read_grid("O\nO\n.\nX\n.").unwrap()).unwrap();
        assert_eq!(start.what_ifs(&Monitor::default()).unwrap(), [(2, Some((BLACK, 0)))]);
    }

    #[test]
    fn a_glance_gives_the_answer_and_the_verdict_with_a_piece_elsewhere() {
        let (answer, verdicts) =
            Start::new(&read_grid("O\nO\n.\nX").unwrap()).unwrap().glance(Some(2)).unwrap();
        // With the second red one cell lower, Black is to move, and captures it.
        assert_eq!((&*answer.verdict, verdicts), ("Black 2", vec![(2, Some((BLACK, 1)))]));
    }
}
