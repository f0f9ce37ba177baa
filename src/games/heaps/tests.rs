use std::collections::HashMap;

use crate::{
    boards::heaps::{Rule, notation},
    contract::{GraphShape, Shown, shared},
    methods::{Approach, Plan, Solved, sum_theory},
    model::{Monitor, Outcome, Period, StateId},
    playback::Scope,
};

/// The moves of a heap under an octal code, found by trying every pair of leftovers.
fn octal_moves(digits: &[u32], heap: usize) -> Vec<Vec<usize>> {
    let pairs =
        (0..=heap).flat_map(|small| (small..=heap - small).map(move |large| [small, large]));
    let allowed = pairs.filter_map(|pair| {
        let left: Vec<_> = pair.into_iter().filter(|&size| size > 0).collect();
        (digits.get(heap - pair[0] - pair[1])? >> left.len() & 1 == 1).then_some(left)
    });
    allowed.collect()
}

/// Searches whole positions, with no xor.
fn brute_force(digits: &[u32], heaps: Vec<usize>, memo: &mut HashMap<Vec<usize>, u32>) -> u32 {
    if let Some(&value) = memo.get(&heaps) {
        return value;
    }
    let mut options = Vec::new();
    for place in 0..heaps.len() {
        for left in octal_moves(digits, heaps[place]) {
            let mut next = [&heaps[..place], &left, &heaps[place + 1..]].concat();
            next.sort_unstable();
            options.push(brute_force(digits, next, memo));
        }
    }
    let value = (0..u32::MAX).find(|value| !options.contains(value)).unwrap();
    memo.insert(heaps, value);
    value
}

fn random_code(rng: &mut fastrand::Rng) -> (Vec<u32>, Rule) {
    let digits =
        vec![if rng.u8(..4) == 0 { 4 } else { 0 }, rng.u32(..8), rng.u32(..8), rng.u32(..8)];
    let rule = format!("{}.{}{}{}", digits[0], digits[1], digits[2], digits[3]).parse().unwrap();
    (digits, rule)
}

#[test]
fn octal_values_equal_a_search_of_whole_positions() {
    let mut rng = fastrand::Rng::with_seed(1956);
    for (digits, rule) in std::iter::repeat_with(|| random_code(&mut rng)).take(80) {
        let mut memo = HashMap::new();
        for (heap, value) in sum_theory()
            .unwrap()
            .heap_values(&rule, 11, &Monitor::default())
            .unwrap()
            .0
            .into_iter()
            .enumerate()
        {
            assert_eq!(
                value.0,
                brute_force(&digits, vec![heap], &mut memo),
                "heap {heap} of {rule}"
            );
        }
    }
}

#[test]
fn a_reported_period_is_the_least_and_holds_far_beyond_the_values_that_proved_it() {
    let mut rng = fastrand::Rng::with_seed(1956);
    let mut proved = 0;
    for round in 0..300 {
        let set = format!("subtract:{},{},{}", rng.u8(1..9), rng.u8(1..9), rng.u8(1..14));
        let rule = if round % 2 == 0 { random_code(&mut rng).1 } else { set.parse().unwrap() };
        let (values, _) =
            sum_theory().unwrap().heap_values(&rule, 500, &Monitor::default()).unwrap();
        let repeats = |from: usize, length| {
            (from..values.len() - length).all(|n| values[n] == values[n + length])
        };
        for Period { preperiod, length } in
            (1..80).filter_map(|known| rule.period(&values[..known]))
        {
            assert!(
                repeats(preperiod, length) && (preperiod == 0 || !repeats(preperiod - 1, length)),
                "{rule}"
            );
            assert!((1..length).all(|shorter| !repeats(250, shorter)), "{rule}");
            proved += 1;
        }
    }
    assert!(proved > 1000);
}

fn searched(text: &str, method: Approach) -> Solved {
    let plan = Plan::new(method, Scope::All);
    shared(notation::read(text).unwrap()).solve(plan, &Monitor::default()).unwrap()
}

/// Bouton's theorem, for normal and for misère play.
#[test]
fn the_search_of_nim_finds_the_losses_that_bouton_did() {
    for method in [Approach::finding(Shown::Distance), Approach::misere()] {
        let solved = searched("nim 1 3 4 5", method);
        let (run, GraphShape { look, .. }) = solved.graph().unwrap();
        for state in (0..run.graph.code_count()).map(StateId) {
            let heaps: Vec<u32> =
                look.name(state).split(" + ").map(|heap| heap.parse().unwrap()).collect();
            let is_reversed = method.is_misere() && heaps.iter().all(|&heap| heap <= 1);
            let is_lost = (heaps.iter().fold(0, |xor, heap| xor ^ heap) == 0) != is_reversed;
            assert_eq!(run.value(state).outcome() == Outcome::Loss, is_lost, "{heaps:?}");
        }
    }
}

#[test]
fn a_sum_is_written_as_it_reads_and_each_fault_is_named_with_its_place() {
    let sum =
        notation::read("NIM: 3、0\nnim 5\n.770 4\n4. 2\nSubtract:4,1,3 7, 8\nup-to 30").unwrap();
    assert_eq!(sum.to_string(), "nim 3 0 5\nkayles 4\n4.0 2\nsubtract:1,3,4 7 8\nup-to 30\n");
    for (text, message) in [
        ("nim 3\n0.78 4", "line 2, column 1: an octal code has at most 32 digits"),
        ("2.7 4", "line 1, column 1: an octal code has 0, 4 or nothing before its point"),
        ("subtract:0,1 4", "line 1, column 1: a subtraction set is numbers from 1 up"),
        ("nim 3 1000000000000000001", "line 1, column 7: a heap has from 0 to 1,000,000,000,"),
        ("nim 3\n4 5", "line 2, column 1: expected a rule and then the sizes"),
        ("nim 3 mine", "line 1, column 7: expected the size of a heap"),
        ("nim", "line 1, column 4: expected a rule and then the sizes"),
    ] {
        let error = notation::read(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?} gave {error:?}");
    }
}
