//! Holds the table against a search of whole strips that knows nothing of gaps or xor.

use std::{collections::HashMap, sync::Arc};

use serde_json::json;

use super::{
    row::{Mark, Row},
    rules::{Gap, Gaps},
};
use crate::{
    contract::{GraphShape, Ratings, Shape, Shown, shared},
    methods::{Approach, Plan, solve_shape},
    model::{Monitor, Outcome, PartId},
    playback::Scope,
};

fn moves(strip: &str) -> Vec<(usize, char, String)> {
    let written = strip.match_indices('.').flat_map(|(cell, _)| {
        ['X', 'O']
            .map(|mark| (cell, mark, format!("{}{mark}{}", &strip[..cell], &strip[cell + 1..])))
    });
    written.filter(|(_, _, next)| !next.contains("XX") && !next.contains("OO")).collect()
}

fn brute_force(strip: &str, memo: &mut HashMap<String, u32>) -> u32 {
    if let Some(&value) = memo.get(strip) {
        return value;
    }
    let options: Vec<_> = moves(strip).iter().map(|(_, _, next)| brute_force(next, memo)).collect();
    let value = (0..u32::MAX).find(|value| !options.contains(value)).unwrap();
    memo.insert(strip.to_owned(), value);
    value
}

#[test]
fn value_verdict_and_winning_moves_equal_brute_force() {
    let mut rng = fastrand::Rng::with_seed(1401);
    let mut memo = HashMap::new();
    for _ in 0..400 {
        let row = Row::random(rng.usize(1..=10), 4, &mut rng);
        let strip = row.to_string().trim_end().to_owned();
        let winning: Vec<_> = (moves(&strip).into_iter())
            .filter(|(_, _, next)| brute_force(next, &mut memo) == 0)
            .map(|(cell, mark, _)| json!({ "cell": cell + 1, "mark": mark }))
            .collect();
        let is_bobs_turn = strip.matches(['X', 'O']).count() % 2 == 1;
        let expected = json!({
            "verdict": if winning.is_empty() == is_bobs_turn { "Yes" } else { "No" },
            "grundy": brute_force(&strip, &mut memo),
            "winning_moves": winning,
        });
        let report = shared(row)
            .answers(Approach::finding(Shown::Grundy), &Monitor::default())
            .unwrap()
            .report();
        assert_eq!(report.unwrap(), expected.to_string(), "on {strip}");
    }
}

#[test]
fn the_table_follows_the_closed_form() {
    let gaps = Gaps::new(&Row { cells: vec![None::<Mark>; 300] });
    let table: Arc<dyn Ratings> =
        solve_shape(&Shape::Parts(gaps.sum()), &Monitor::default()).unwrap();
    for part in (0..300 * 9).map(PartId) {
        let Gap { length, left, right } = part.into();
        let expected = match (left, right) {
            (None, None) => length % 2,
            (Some(left), Some(right)) => u32::from(left == right),
            _ => length,
        };
        assert_eq!(table.nimber(part.0).unwrap().0, expected, "{:?}", Gap::from(part));
    }
}

#[test]
fn the_search_of_whole_strips_loses_exactly_where_the_value_is_zero() {
    let solved = shared(Row { cells: vec![None; 7] })
        .solve(Plan::new(Approach::finding(Shown::Distance), Scope::All), &Monitor::default());
    let solved = solved.unwrap();
    let (run, GraphShape { look, .. }) = solved.graph().unwrap();
    let mut memo = HashMap::new();
    for &state in run.ratings.by_distance() {
        let is_lost = run.value(state).outcome() == Outcome::Loss;
        assert_eq!(is_lost, brute_force(&look.name(state), &mut memo) == 0);
    }
    assert_eq!(run.ratings.by_distance().len(), memo.len());
}
