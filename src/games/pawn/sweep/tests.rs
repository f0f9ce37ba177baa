//! Holds the sweep against the queue search, which the tests of the game hold against brute force.

use std::sync::Arc;

use super::*;
use crate::{
    contract::{Ratings, Shape},
    games::pawn::{
        generate::scattered,
        grid::{Cell, Grid},
        notation::read_grid,
        rules::Board,
    },
    methods::solve_shape,
    model::{GameGraph, StateId},
};

fn assert_agrees(grid: &Grid) {
    let (board, monitor) = (Arc::new(Board::new(grid).unwrap()), &Monitor::default());
    let solution: Arc<dyn Ratings> =
        solve_shape(&Shape::computed(board.clone(), board.start()), monitor).unwrap();
    let states = (0..board.code_count()).map(StateId);
    let placements: Vec<_> = states
        .clone()
        .map(|state| board.decode(state).squares().map(|square| board.at(square)))
        .collect();
    let values: Vec<_> =
        states.map(|state| (board.mover(state), solution.value(state).unwrap())).collect();
    let mut layers = vec![
        [0; 2];
        values
            .iter()
            .filter_map(|(_, value)| value.distance())
            .max()
            .map_or(0, |most| most as usize + 1)
    ];
    for (winner, plies) in values.iter().filter_map(|&(mover, value)| value.winner(mover)) {
        layers[plies as usize][winner as usize] += 1;
    }
    let expected = Swept { values, layers };
    let instructions = [
        Some(Arch::Scalar),
        Some(Arch::new()),
        #[cfg(target_arch = "x86_64")]
        pulp::x86::V3::try_new().map(Arch::V3),
    ];
    for arch in instructions.into_iter().flatten() {
        let sweep = || Sweep::with(Layout::new(grid, grid.pieces().unwrap()), arch);
        assert!(sweep().run(&placements, true, monitor).unwrap() == expected, "{arch:?}\n{grid}");
        let start = board.start().index();
        assert_eq!(
            sweep().run(&placements[start..=start], false, monitor).unwrap().values,
            [expected.values[start]],
            "{grid}"
        );
    }
}

#[test]
fn every_state_has_the_searchs_winner_and_distance_within_one_word() {
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..150 {
        let (rows, columns, walls) = (rng.usize(2..=6), rng.usize(1..=6), rng.f32() * 0.5);
        scattered(&mut rng, rows, columns, walls).inspect(assert_agrees);
    }
    for rows in ["XOO", "OX.O\n....", "#O\nX#\n#O"] {
        assert_agrees(&read_grid(rows).unwrap());
    }
    assert_agrees(&scattered(&mut rng, 10, 10, 0.35).unwrap());
}

/// From two planes to nine, with enough words in the last for threads to share.
#[test]
fn every_state_has_the_searchs_winner_and_distance_across_several_words() {
    let mut rng = fastrand::Rng::with_seed(7);
    for (rows, columns, walls) in
        [(50, 1, 0.03), (2, 70, 0.6), (3, 45, 0.6), (12, 11, 0.5), (30, 2, 0.1), (100, 1, 0.4)]
    {
        assert_agrees(&scattered(&mut rng, rows, columns, walls).unwrap());
    }
    // A staircase from corner to corner crosses every boundary between planes, both ways.
    let stairs = Grid::from_fn(32, 32, |(row, column)| {
        if column.abs_diff(row) > usize::from(column > row) { Cell::Wall } else { Cell::Empty }
    });
    assert_agrees(&stairs.with_pieces([(31, 31), (0, 0), (1, 1)]));
}
