//! The search that finds the judge's long specimens. It takes minutes, so its result is an asset.

use super::{
    Pawn, generate,
    grid::{Cell, Grid},
};
use crate::{
    contract::{Batch, Game, shared},
    model::Player,
};

/// A judge's file in which each board has a longer win for its winner than any before it.
#[must_use]
pub fn long_wins(most_side: usize) -> String {
    let mut shapes: Vec<_> = (2..=most_side)
        .flat_map(|rows| (1..=most_side).map(move |columns| (rows, columns)))
        .collect();
    shapes.retain(|&(rows, columns)| {
        (9..=40).contains(&(rows * columns)) || (rows >= 7 && columns >= rows)
    });
    shapes.sort_by_key(|(rows, columns)| rows * columns);
    let (mut rng, mut records, mut boards) = (fastrand::Rng::with_seed(1), [0; 2], Vec::new());
    for (shape, winner) in
        shapes.into_iter().flat_map(|shape| Player::BOTH.map(|winner| (shape, winner)))
    {
        let (board, plies) = climb(&mut rng, shape, winner);
        if plies > records[winner as usize] {
            records[winner as usize] = plies;
            boards.push(shared(board));
        }
    }
    (&Pawn as &dyn Game)
        .write_batch(&Batch { judge_id: 0, cases: boards }, "in")
        .map(|file| file.text)
        .unwrap_or_default()
}

/// The slowest win for `winner` that a walk over wall layouts finds.
fn climb(rng: &mut fastrand::Rng, (rows, columns): (usize, usize), winner: Player) -> (Grid, u32) {
    let mut best = (Grid::empty(rows, columns), 0);
    for _ in 0..if rows * columns > 40 { 2 } else { 8 } {
        let mut now = (Grid::empty(rows, columns), 0);
        for _ in 0..700 {
            let mut walls = now.0.clone();
            for _ in 0..rng.u8(1..=3) {
                walls[(rng.usize(..rows), rng.usize(..columns))] =
                    if rng.bool() { Cell::Wall } else { Cell::Empty };
            }
            let next = generate::with_random_pieces(&walls, rng)
                .and_then(|grid| grid.deepened(Some(winner)));
            now = next.filter(|next| next.1 >= now.1).unwrap_or(now);
        }
        best = if now.1 > best.1 { now } else { best };
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Monitor;

    #[test]
    fn the_one_shape_of_nine_cells_gets_a_win_for_each_side() {
        let cases = Pawn.read_batch(&long_wins(3)).unwrap().cases;
        let verdicts = cases.iter().map(|case| case.verdict(&Monitor::default()).unwrap());
        let winners: Vec<_> =
            verdicts.map(|verdict| verdict.split(' ').take(1).collect::<String>()).collect();
        assert_eq!(winners, ["Red", "Black"]);
    }
}
