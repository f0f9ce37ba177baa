//! Holds the solver against brute force written from the rules, with no codes, parity or queue.

use std::{collections::HashMap, sync::Arc};

use super::{
    grid::{Cell, Grid},
    notation::read_grid,
    rules::Board,
};
use crate::{
    contract::{FastSolver, Shown, StateLook, shared},
    methods::{Approach, Plan},
    model::{GameGraph, Monitor, StateId},
    playback::Scope,
};

type At = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Situation {
    black: At,
    reds: [At; 2],
    is_reds_turn: bool,
}

impl Situation {
    fn start(grid: &Grid) -> Self {
        let [black, reds @ ..] = grid.pieces().unwrap();
        Self { black, reds, is_reds_turn: true }
    }

    fn name(self) -> String {
        let cells = [self.black, self.reds[0].min(self.reds[1]), self.reds[0].max(self.reds[1])];
        cells.map(|(row, column)| format!("{} {}", row + 1, column + 1)).join(" ")
    }

    /// The situations one move away, or else whether Red has won.
    fn next(self, grid: &Grid) -> Result<Vec<Self>, bool> {
        if self.black.0 == 0 {
            return Err(false);
        }
        if self.reds.contains(&self.black) {
            return Err(!self.is_reds_turn);
        }
        let touches = |a: At, b: At| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1;
        let mut next = Vec::new();
        for to in grid.places().filter(|&to| grid[to] != Cell::Wall) {
            let passed = Self { is_reds_turn: !self.is_reds_turn, ..self };
            if !self.is_reds_turn && touches(self.black, to) && to.0 <= self.black.0 {
                next.push(Self { black: to, ..passed });
            }
            for (moving, staying) in [self.reds.into(), (self.reds[1], self.reds[0])] {
                if self.is_reds_turn && touches(moving, to) && to != staying {
                    next.push(Self { reds: [to, staying], ..passed });
                }
            }
        }
        if next.is_empty() { Err(!self.is_reds_turn) } else { Ok(next) }
    }
}

/// The verdict of everything reachable from the start, by looking one ply deeper each round.
fn brute_force(grid: &Grid) -> HashMap<String, String> {
    let mut game = HashMap::new();
    let mut pending = vec![Situation::start(grid)];
    while let Some(situation) = pending.pop() {
        game.entry(situation)
            .or_insert_with(|| situation.next(grid).inspect(|n| pending.extend(n)));
    }
    let mut known: HashMap<Situation, (bool, u32)> = HashMap::new();
    for plies in 0.. {
        let earlier = known.clone();
        for (&situation, next) in game.iter().filter(|(s, _)| !earlier.contains_key(s)) {
            let mover = situation.is_reds_turn;
            let wins = |next: &Situation, side| earlier.get(next).is_some_and(|k| k.0 == side);
            let winner = match next {
                Err(has_red_won) => Some(*has_red_won),
                Ok(next) if next.iter().any(|next| wins(next, mover)) => Some(mover),
                Ok(next) => next.iter().all(|next| wins(next, !mover)).then_some(!mover),
            };
            known.extend(winner.map(|winner| (situation, (winner, plies))));
        }
        if known.len() == earlier.len() {
            break;
        }
    }
    let verdict = |situation| match known.get(situation) {
        Some((true, plies)) => format!("Red {plies}"),
        Some((false, plies)) => format!("Black {plies}"),
        None => "Tie".to_owned(),
    };
    game.keys().map(|situation| (situation.name(), verdict(situation))).collect()
}

fn random_grids() -> impl Iterator<Item = Grid> {
    let mut rng = fastrand::Rng::with_seed(2023);
    std::iter::repeat_with(move || {
        let mut grid = Grid::random(rng.usize(1..=5), rng.usize(1..=4), &mut rng);
        let extra_walls: Vec<_> = grid.find(Cell::Empty).filter(|_| rng.u8(..6) == 0).collect();
        for at in extra_walls {
            grid[at] = Cell::Wall;
        }
        grid
    })
    .filter(|grid| grid.pieces().is_ok())
    .take(150)
}

#[test]
fn every_reachable_state_has_the_value_that_brute_force_finds() {
    for grid in random_grids() {
        let expected = brute_force(&grid);
        let board = Arc::new(Board::new(&grid).unwrap());
        for scope in [Scope::All, Scope::Reachable] {
            let run = shared(grid.clone())
                .solve(Plan::new(Approach::finding(Shown::Distance), scope), &Monitor::default());
            let run = run.unwrap();
            let mut found: HashMap<_, _> = (0..board.code_count())
                .map(StateId)
                .filter_map(|state| Some((state, run.ratings().value(state)?)))
                .map(|(state, value)| {
                    (board.name(state), super::look::short_verdict(board.mover(state), value))
                })
                .collect();
            found.retain(|name, _| scope == Scope::Reachable || expected.contains_key(name));
            assert_eq!(found, expected, "on\n{grid}");
        }
    }
}

#[test]
fn predecessors_are_exactly_the_moves_reversed() {
    for grid in random_grids() {
        let board = Board::new(&grid).unwrap();
        let (mut forward, mut backward, mut list) = (Vec::new(), Vec::new(), Vec::new());
        for state in (0..board.code_count()).map(StateId) {
            board.moves(state, &mut list);
            forward.extend(list.iter().map(|&next| (state, next)));
            board.predecessors(state, &mut list);
            backward.extend(list.iter().map(|&before| (before, state)));
        }
        forward.sort_unstable();
        backward.sort_unstable();
        assert_eq!(forward, backward, "on\n{grid}");
    }
}

/// Saved step numbers depend on this order, which docs/command-line.md gives.
#[test]
fn predecessors_come_in_the_documented_order() {
    let board = Board::new(&read_grid("....\nO...\n.X..\n...O").unwrap()).unwrap();
    let predecessors = |name: &str| {
        let state = (0..board.code_count()).map(StateId).find(|&s| board.name(s) == name);
        let mut list = Vec::new();
        board.predecessors(state.unwrap(), &mut list);
        list.into_iter().map(|before| board.name(before)).collect::<Vec<_>>()
    };
    assert_eq!(predecessors("3 2 2 1 4 4"), ["4 2 2 1 4 4", "3 1 2 1 4 4", "3 3 2 1 4 4"]);
    let first_red = ["4 1 1 2 4 4", "4 1 3 2 4 4", "4 1 2 1 4 4", "4 1 2 3 4 4"];
    let second_red = ["4 1 2 2 3 4", "4 1 2 2 4 3"];
    assert_eq!(predecessors("4 1 2 2 4 4"), [&first_red[..], &second_red].concat());
}

#[test]
fn single_columns_have_the_verdicts_that_the_rules_give() {
    for (column, verdict) in [("OO.X", "Black 2"), ("#X.OO", "Red 1"), ("O.X.O", "Red 3")] {
        let rows: String = column.chars().flat_map(|cell| [cell, '\n']).collect();
        let board = Board::new(&read_grid(&rows).unwrap()).unwrap();
        assert_eq!(
            super::start::Start::new(&board.grid).unwrap().verdict(&Monitor::default()).unwrap(),
            verdict
        );
    }
}
