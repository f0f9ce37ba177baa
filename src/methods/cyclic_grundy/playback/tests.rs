//! Replays the steps one by one, and checks each label against the rule, from what is known then.

use std::{collections::HashMap, sync::Arc};

use super::*;
use crate::{
    model::{Digraph, Grundy, Monitor, Nimber, StateId},
    playback::{Stride, Timeline},
};

#[test]
fn each_label_follows_from_the_moves_shown_and_the_values_known_before_it() {
    let mut rng = fastrand::Rng::with_seed(3);
    for count in (1..=10).cycle().take(300) {
        let graph = Arc::new(Digraph::random(&mut rng, count, true));
        let tokens: Vec<_> = (0..rng.u32(1..=3)).map(|_| StateId(rng.u32(..count))).collect();
        let run = LabelRun::solve(graph.clone(), tokens.clone(), &Monitor::default()).unwrap();
        let (mut known, mut shown) = (HashMap::new(), Vec::new());
        let (mut summed, mut marked) = (Vec::new(), Vec::new());

        for (step, event) in (1..).zip(run.events()) {
            match event {
                Event::Option { state, index } => shown.push(graph.targets(state)[index]),
                Event::Label { state } => {
                    assert_eq!(std::mem::take(&mut shown), graph.targets(state));
                    let finite = |state| known.get(state).copied().and_then(Grundy::finite);
                    let reaches = |state, value| {
                        graph.targets(state).iter().any(|to| finite(to) == Some(value))
                    };
                    let mex =
                        (0..=count).map(Nimber).find(|&value| !reaches(state, value)).unwrap();
                    let holds = graph
                        .targets(state)
                        .iter()
                        .all(|to| finite(to).is_some() || reaches(*to, mex));
                    known.insert(state, if holds { Grundy::Finite(mex) } else { Grundy::Infinite });
                }
                Event::Xor { place } => summed.push(tokens[place]),
                Event::Outcome => assert_eq!((step, &summed), (run.answer_step(), &tokens)),
                Event::Move(step) => marked.push(step),
            }
            assert!(
                graph.states().all(|state| run.value(state, step) == known.get(&state).copied())
            );
            assert_eq!((run.summed(step), run.marked(step)), (&*summed, &*marked));
            assert_eq!(run.is_stop(Stride::Medium, step), !matches!(event, Event::Option { .. }));
            assert!(run.forward(Stride::Coarse, step - 1, 1) >= step);
        }
        assert_eq!(run.events().count() as u64, run.last_step());
    }
}
