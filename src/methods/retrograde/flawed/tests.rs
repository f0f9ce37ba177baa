use super::{Belief, Flaw};
use crate::model::{Digraph, Monitor, StateId, Value};

fn value_of_0(flaw: Flaw, moves: &[[u32; 2]]) -> Value {
    let count = moves.iter().flatten().max().unwrap() + 1;
    let moves: Vec<_> = moves.iter().map(|ends| ends.map(StateId)).collect();
    let graph = Digraph::new(vec![None; count as usize], &moves);
    flaw.record(&graph, &[StateId(0)], &Monitor::default()).unwrap().verdict(StateId(0))
}

#[test]
fn the_sound_variants_agree_with_the_real_search_on_every_state() {
    let (mut rng, monitor) = (fastrand::Rng::with_seed(4), &Monitor::default());
    for _ in 0..200 {
        for (flaw, has_cycles) in
            [(Flaw::None, true), (Flaw::TwoPass, true), (Flaw::CycleIsDraw, false)]
        {
            let graph = Digraph::random(&mut rng, 12, has_cycles);
            let (recording, right) = (
                flaw.record(&graph, &[StateId(11)], monitor).unwrap(),
                crate::methods::retrograde::search::search(&graph, monitor).unwrap(),
            );
            for state in graph.states() {
                let is_visited =
                    flaw != Flaw::CycleIsDraw || recording.belief(state).outcome().is_some();
                assert!(
                    !is_visited || recording.belief(state).value() == right.value(state),
                    "{flaw:?}"
                );
            }
            assert!(recording.waiting(u64::from(u32::MAX - 1)).is_empty());
        }
    }
}

/// Each value is worked out by hand.
#[test]
fn each_flaw_gives_its_own_wrong_value() {
    let check = |flaw, moves: &[[u32; 2]], right, wrong| {
        assert_eq!((value_of_0(Flaw::None, moves), value_of_0(flaw, moves)), (right, wrong));
    };
    // 0 can move to the terminal 1, or to 2, which is lost in 2 through the terminal 4.
    check(Flaw::Stack, &[[0, 1], [0, 2], [2, 3], [3, 4]], Value::Win(1), Value::Win(3));
    let two_lines = [[0, 1], [1, 2], [0, 3], [3, 4], [4, 1]];
    check(Flaw::LoserHurries, &two_lines, Value::Loss(4), Value::Loss(2));
    check(Flaw::CutOff(3), &two_lines, Value::Loss(4), Value::Draw);
    // 1 is won twice over, and its two pops use up both of 0's moves.
    check(Flaw::QueuedTwice, &[[0, 1], [0, 0], [1, 2], [1, 3]], Value::Draw, Value::Loss(2));
    // 2 is first met from 1, its only move, while 1 is still open.
    check(Flaw::CycleIsDraw, &[[0, 1], [0, 2], [1, 2], [2, 1], [1, 3]], Value::Win(3), Value::Draw);
}

#[test]
fn the_recording_knows_the_queue_and_the_beliefs_of_any_earlier_step() {
    let [a, b, c] = [0, 1, 2].map(StateId);
    let graph = Digraph::new(vec![None; 3], &[[a, b], [b, c], [a, a]]);
    let recording = Flaw::None.record(&graph, &[a], &Monitor::default()).unwrap();
    let queues: Vec<_> = (0..=4).map(|step| recording.waiting(step)).collect();
    assert_eq!(queues, [vec![], vec![c], vec![], vec![b], vec![]]);
    let beliefs = [4, 5, 6].map(|step| recording.belief_at(a, step));
    assert_eq!(beliefs, [Belief::Unknown(2), Belief::Unknown(1), Belief::Valued(Value::Draw)]);
}
