//! Several tokens on one graph, of which a move shifts one: a sum of games.

use super::Labelling;
use crate::model::{Digraph, Nimber, Outcome, StateId};

/// A move after which every token has a finite value, and their xor is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TokenMove {
    pub from: StateId,
    pub to: StateId,
    /// Always choosing such a move ends the game. The others keep the win, but may go round a
    /// cycle for ever.
    pub makes_progress: bool,
}

pub struct TokenSum {
    /// Of the tokens whose values are finite.
    pub xor: Nimber,
    pub infinite_tokens: usize,
    pub outcome: Outcome,
    /// Those that make progress come first.
    pub moves: Vec<TokenMove>,
}

impl TokenSum {
    pub fn new(graph: &Digraph, labelling: &Labelling, tokens: &[StateId]) -> Self {
        let xor = labelling.xor(tokens);
        let infinite_tokens =
            tokens.iter().filter(|&&token| labelling.finite(token).is_none()).count();
        let mut zeroing = Vec::new();
        for &from in tokens {
            let own = labelling.finite(from);
            if infinite_tokens == usize::from(own.is_none()) {
                let wanted = Some(xor ^ own.unwrap_or_default());
                let targets =
                    graph.targets(from).iter().filter(|&&to| labelling.finite(to) == wanted);
                zeroing.extend(targets.map(|&to| (from, to)));
            }
        }
        zeroing.sort_unstable();
        zeroing.dedup();

        // The least sum of Smith's counters falls with every turn. A token that leaves all cycles
        // behind has only so many moves left, so that is progress too.
        let change = |&(from, to): &(StateId, StateId)| {
            i64::from(labelling.rank(to)) - i64::from(labelling.rank(from))
        };
        let least = zeroing.iter().map(change).min();
        let rate = |step @ &(from, to): &(StateId, StateId)| TokenMove {
            from,
            to,
            makes_progress: Some(change(step)) == least || labelling.round(to).is_none(),
        };
        let mut moves: Vec<_> = zeroing.iter().map(rate).collect();
        moves.sort_by_key(|step| !step.makes_progress);
        let outcome = match (moves.is_empty(), infinite_tokens) {
            (false, _) => Outcome::Win,
            (true, 0) => Outcome::Loss,
            (true, _) => Outcome::Draw,
        };
        Self { xor, infinite_tokens, outcome, moves }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{
        contract::Shape,
        methods::solve_shape,
        model::{Expansion, Explored, Monitor, explore},
        text::Message,
    };

    fn moved(tokens: &[StateId], from: StateId, to: StateId) -> Vec<StateId> {
        let mut tokens = tokens.to_vec();
        *tokens.iter_mut().find(|token| **token == from).unwrap() = to;
        tokens.sort_unstable();
        tokens
    }

    fn all_moves(graph: &Digraph, tokens: &[StateId]) -> Vec<Vec<StateId>> {
        tokens
            .iter()
            .flat_map(|&from| graph.targets(from).iter().map(move |&to| moved(tokens, from, to)))
            .collect()
    }

    fn unfold(
        start: &[StateId],
        moves: impl Fn(&[StateId]) -> Vec<Vec<StateId>>,
    ) -> Explored<Vec<StateId>> {
        let expand = |tokens: &Vec<StateId>| Ok(Expansion::Moves(moves(tokens)));
        explore([start.to_vec()], expand, 10_000, |_| Message::EMPTY, &Monitor::default()).unwrap()
    }

    #[test]
    fn the_outcome_is_that_of_the_search_and_progressing_moves_end_the_game() {
        let mut rng = fastrand::Rng::with_seed(1975);
        for count in (1..=9).cycle().take(600) {
            let graph = Digraph::random(&mut rng, count, true);
            let labelling = Labelling::new(&graph, &Monitor::default()).unwrap();
            let start: Vec<_> = (0..rng.u32(1..=3)).map(|_| StateId(rng.u32(..count))).collect();
            let sum = |tokens: &[StateId]| TokenSum::new(&graph, &labelling, tokens);

            let whole = unfold(&start, |tokens| all_moves(&graph, tokens));
            let solution =
                solve_shape(&Shape::numbered(Arc::new(whole.graph)), &Monitor::default()).unwrap();
            for (code, tokens) in (0..).zip(&whole.positions) {
                assert_eq!(sum(tokens).outcome, solution.rating(&[code]).unwrap().outcome);
            }
            if sum(&start).outcome == Outcome::Draw {
                continue;
            }

            // The winner picks any progressing move and the loser any move: no cycle is left.
            let play = unfold(&start, |tokens| match sum(tokens) {
                TokenSum { outcome: Outcome::Win, moves, .. } => {
                    assert!(moves[0].makes_progress);
                    moves
                        .iter()
                        .filter(|m| m.makes_progress)
                        .map(|m| moved(tokens, m.from, m.to))
                        .collect()
                }
                _ => all_moves(&graph, tokens),
            });
            assert!(
                Labelling::new(&play.graph, &Monitor::default()).unwrap().round_starts().is_empty()
            );
        }
    }

    #[test]
    fn of_two_moves_to_zero_the_one_that_loops_makes_no_progress() {
        let [one, two, three] = [0, 1, 2].map(StateId);
        let graph = Digraph::new(vec![None; 3], &[[one, two], [two, one], [two, three]]);
        let labelling = Labelling::new(&graph, &Monitor::default()).unwrap();
        let moves = TokenSum::new(&graph, &labelling, &[two]).moves;
        let rated: Vec<_> = moves.iter().map(|step| (step.to, step.makes_progress)).collect();
        assert_eq!(rated, [(three, true), (one, false)]);
    }
}
