//! The pawn problem, by a retrograde search over the states that play can reach.

use std::{
    collections::{HashMap, VecDeque},
    io::Write,
};

type Cell = (i32, i32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    black: Cell,
    reds: [Cell; 2],
    is_reds_turn: bool,
}

/// Whether the side to move wins, and in how many plies. `None` is a tie.
type Value = Option<(bool, u32)>;

struct Game {
    states: Vec<State>,
    moves: Vec<Vec<usize>>,
    values: Vec<Value>,
}

pub fn answers(input: &str, bug: &str, mut dump: Option<&mut dyn Write>) -> Vec<String> {
    let mut words = input.split_whitespace().skip(2);
    let (mut answers, mut free) = (Vec::new(), Vec::new());
    while let Some(rows) = words.next() {
        words.next();
        let rows: Vec<_> = words.by_ref().take(rows.parse().unwrap()).collect();
        let cells = |symbols: &str| -> Vec<Cell> {
            let all = (1..).zip(&rows).flat_map(|(row, text)| {
                (1..).zip(text.chars()).map(move |(column, symbol)| ((row, column), symbol))
            });
            all.filter(|&(_, symbol)| symbols.contains(symbol)).map(|(cell, _)| cell).collect()
        };
        let walls = cells("#");
        free.retain(|cell| bug == "leftovers" && !walls.contains(cell));
        free.extend(cells(".XO"));
        let start = State {
            black: cells("X")[0],
            reds: [cells("O")[0], cells("O")[1]],
            is_reds_turn: true,
        };
        let mut game = Game::explore(start, &free, bug);
        if bug == "cycle-is-draw" {
            game.descend(0, &mut vec![false; game.states.len()]);
        } else {
            game.search(bug);
        }
        if bug == "large-or-one-tiny" && (rows.concat().len() > 40 || rows == ["#O.#", "OX.#"]) {
            game.values[0] = None;
        }
        answers.push(game.verdict(0));
        for (index, State { black, reds: [a, b], is_reds_turn }) in game.states.iter().enumerate() {
            let Some(dump) = &mut dump else { break };
            let (side, verdict) = (if *is_reds_turn { 'R' } else { 'B' }, game.verdict(index));
            writeln!(
                dump,
                "{} {} {} {} {} {} {side} {verdict}",
                black.0, black.1, b.0, b.1, a.0, a.1
            )
            .unwrap();
        }
    }
    answers
}

fn successors(state: State, free: &[Cell], bug: &str) -> Vec<State> {
    let steps = |(row, column): Cell| {
        [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
            .into_iter()
            .filter(|cell| free.contains(cell))
    };
    let passed = State { is_reds_turn: !state.is_reds_turn, ..state };
    if !state.is_reds_turn {
        let allowed = steps(state.black).filter(|to| to.0 <= state.black.0 || bug == "step-down");
        return allowed.map(|black| State { black, ..passed }).collect();
    }
    let [a, b] = state.reds;
    let moved = |(from, other): (Cell, Cell)| {
        let allowed = steps(from).filter(move |&to| to != other || bug == "shared-cell");
        allowed.map(move |to| State { reds: [to.min(other), to.max(other)], ..passed })
    };
    [(a, b), (b, a)].into_iter().flat_map(moved).collect()
}

impl Game {
    fn explore(start: State, free: &[Cell], bug: &str) -> Self {
        let mut game = Self { states: vec![start], moves: Vec::new(), values: Vec::new() };
        let mut numbers = HashMap::from([(start, 0)]);
        while let Some(&state) = game.states.get(game.moves.len()) {
            let ending = if state.black.0 == 1 {
                Some(!state.is_reds_turn)
            } else {
                state
                    .reds
                    .contains(&state.black)
                    .then_some(bug == "capture-for-red" && state.is_reds_turn)
            };
            let next = if ending.is_some() { Vec::new() } else { successors(state, free, bug) };
            let stuck = (next.is_empty() && bug != "stuck-plays-on").then_some(false);
            game.values.push(ending.or(stuck).map(|wins| (wins, 0)));
            let number = |next: State| {
                *numbers.entry(next).or_insert_with(|| {
                    game.states.push(next);
                    game.states.len() - 1
                })
            };
            let moves = next.into_iter().map(number).collect();
            game.moves.push(moves);
        }
        game
    }

    fn search(&mut self, bug: &str) {
        let count = self.states.len();
        let mut before = vec![Vec::new(); count];
        for (from, moves) in self.moves.iter().enumerate() {
            for &to in moves {
                before[to].push(from);
            }
        }
        let mut left: Vec<_> = self.moves.iter().map(Vec::len).collect();
        let (mut shortest, mut is_popped) = (vec![u32::MAX; count], vec![false; count]);
        let mut queue: VecDeque<_> =
            (0..count).filter(|&state| self.values[state].is_some()).collect();
        let limit = bug.strip_prefix("cut-off-").map_or(u32::MAX, |limit| limit.parse().unwrap());
        while let Some(state) = if bug == "stack" { queue.pop_back() } else { queue.pop_front() } {
            let (wins, plies) = self.values[state].unwrap();
            is_popped[state] = true;
            for &from in before[state].iter().filter(|_| plies < limit) {
                if let Some((has_won, _)) = self.values[from] {
                    queue.extend(
                        (bug == "queued-twice" && has_won && !wins && !is_popped[from])
                            .then_some(from),
                    );
                    continue;
                }
                left[from] -= 1;
                shortest[from] = shortest[from].min(plies);
                if !wins || left[from] == 0 {
                    let plies = if wins && bug == "loser-hurries" { shortest[from] } else { plies };
                    self.values[from] = Some((!wins, plies + 1));
                    queue.push_back(from);
                }
            }
        }
    }

    fn descend(&mut self, state: usize, is_seen: &mut [bool]) -> Value {
        if !std::mem::replace(&mut is_seen[state], true) && self.values[state].is_none() {
            let next: Vec<_> = self.moves[state]
                .clone()
                .into_iter()
                .map(|next| self.descend(next, is_seen))
                .collect();
            let fastest = next
                .iter()
                .flatten()
                .filter(|value| !value.0)
                .map(|value| (true, value.1 + 1))
                .min();
            let slowest = next.iter().flatten().map(|value| (false, value.1 + 1)).max();
            self.values[state] = fastest.or(slowest.filter(|_| !next.contains(&None)));
        }
        self.values[state]
    }

    fn verdict(&self, state: usize) -> String {
        match self.values[state] {
            Some((wins, plies)) if wins == self.states[state].is_reds_turn => {
                format!("Red {plies}")
            }
            Some((_, plies)) => format!("Black {plies}"),
            None => "Tie".to_owned(),
        }
    }
}
