//! The pawn problem's judge: at most 10 boards of 2 to 10 rows and 1 to 10 columns, with Black
//! never on row 1.

use std::sync::Arc;

use super::{generate, grid::Grid, notation, simplify};
use crate::contract::{
    Cases, JudgeInputs, JudgeLimits, JudgeRules, Setup, Specimens, all_shared, shared,
};

const LONG_WINS: &str = include_str!("../../../assets/long-wins.in");

pub static RULES: JudgeRules = JudgeRules {
    limits: JudgeLimits { seconds: Some(1.0), mebibytes: Some(1024.0) },
    usual_cases: 10,
    most_cases: 10,
    rounds: 1550,
    verdict_in,
    ..JudgeRules::USUAL
};

fn verdict_in(line: &str) -> Option<&str> {
    let words: Vec<_> = line.split_whitespace().collect();
    let is = |word: &str, name: &str| word.eq_ignore_ascii_case(name);
    let is_answer = match words[..] {
        [word] => is(word, "Tie"),
        [side, plies] => (is(side, "Red") || is(side, "Black")) && plies.parse::<i64>().is_ok(),
        _ => false,
    };
    is_answer.then_some(line)
}

impl JudgeInputs for Grid {
    fn specimens(&self) -> Specimens {
        let (distinct, alike): (Vec<_>, Vec<_>) =
            generate::tiny_boards().into_iter().partition(Grid::is_distinct);
        let long = notation::read_batch(LONG_WINS).expect("a test reads them").cases;
        Specimens {
            distinct: all_shared(distinct),
            alike: all_shared(alike),
            long: all_shared(long),
        }
    }

    fn random_case(&self, rng: &mut fastrand::Rng, most_cells: usize) -> Arc<dyn Setup> {
        shared(generate::random_board(rng, most_cells))
    }

    /// An open board has the most states and moves.
    fn largest_case(&self, rng: &mut fastrand::Rng, variety: u32) -> Arc<dyn Setup> {
        shared(generate::largest_board(rng, if variety.is_multiple_of(2) { 0.0 } else { 0.1 }))
    }

    fn cells(&self) -> usize {
        Grid::cells(self)
    }

    fn simpler(&self) -> Cases {
        all_shared(simplify::simpler(self))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        contract::{Game, Setup, TINY_CELLS},
        games::pawn::Pawn,
        model::Monitor,
    };

    fn verdict(case: &dyn Setup) -> String {
        case.verdict(&Monitor::default()).unwrap()
    }

    fn assert_within_the_rules(case: &dyn Setup) {
        let text = case.text();
        let rows: Vec<_> = text.lines().collect();
        assert!((2..=10).contains(&rows.len()) && (1..=10).contains(&rows[0].len()), "{text}");
        assert!(!rows[0].contains('X'), "{text}");
        assert_eq!((text.matches('X').count(), text.matches('O').count()), (1, 2), "{text}");
    }

    #[test]
    fn the_tiny_boards_are_as_many_as_counting_gives() {
        let shapes = (2..=TINY_CELLS)
            .flat_map(|rows| (1..=TINY_CELLS / rows).map(move |columns| (rows * columns, columns)));
        let count = |(cells, columns): (usize, usize)| {
            ((cells - columns) * (cells - 1) * (cells - 2) / 2) << (cells - 3)
        };
        let Specimens { distinct, alike, .. } =
            &(&Pawn as &dyn Game).blank().judge_inputs().unwrap().specimens();
        let texts: std::collections::HashSet<_> =
            distinct.iter().chain(alike).map(|case| case.text()).collect();
        assert_eq!(texts.len(), shapes.filter(|&(cells, _)| cells >= 3).map(count).sum::<usize>());
    }

    #[test]
    fn whatever_is_made_stays_within_the_rules_and_shrinking_ends() {
        let Specimens { distinct, alike, long } =
            &(&Pawn as &dyn Game).blank().judge_inputs().unwrap().specimens();
        distinct.iter().chain(alike).chain(long).for_each(|case| assert_within_the_rules(&**case));
        let mut rng = fastrand::Rng::with_seed(8);
        for round in 0..60 {
            let mut case = (&Pawn as &dyn Game)
                .blank()
                .judge_inputs()
                .unwrap()
                .random_case(&mut rng, if round < 4 { 100 } else { 24 });
            assert_within_the_rules(&*case);
            while let Some(next) = rng.choice(case.judge_inputs().unwrap().simpler()) {
                assert_within_the_rules(&*next);
                case = next;
            }
            assert!(case.input_size() <= 4, "{}", case.text());
        }
    }

    /// The boards and both verdicts come from planting each bug in a separate solver.
    #[test]
    fn the_bugs_give_their_known_wrong_verdicts() {
        for (id, rows, right, wrong) in [
            ("shared-cell", "O/O/./X", "Black 2", "Red 3"),
            ("stuck-plays-on", "#/X/./O/O", "Red 1", "Tie"),
            ("step-down", "O/./X/./O", "Red 3", "Black 2"),
            ("loser-hurries", "O/#/./O/./X", "Black 4", "Black 2"),
            ("two-pass", "O/#/./O/./X", "Black 4", "Black 4"),
        ] {
            let bug = Pawn.profile().bug(id).unwrap();
            let grid = Pawn.read(&rows.replace('/', "\n")).unwrap();
            assert_eq!(
                (&*verdict(&*grid), &*bug.verdict(&*grid, &Monitor::default()).unwrap()),
                (right, wrong)
            );
        }
    }
}
