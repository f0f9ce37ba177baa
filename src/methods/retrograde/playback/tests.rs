//! Holds the derived view against a plain search that photographs itself after every step.

use std::{collections::VecDeque, sync::Arc};

use super::*;
use crate::{
    methods::retrograde::search::search,
    model::{Cancelled, Digraph, GameGraph, Monitor, Outcome, Reachable, Role, StateId, Value},
    playback::{Scope, Stride, Timeline},
};

impl SearchRun {
    pub fn solve(
        whole: Arc<dyn GameGraph>,
        start: StateId,
        scope: Scope,
        monitor: &Monitor,
    ) -> Result<Self, Cancelled> {
        let graph = match scope {
            Scope::All => whole,
            Scope::Reachable => Arc::new(Reachable::explore(whole, &[start], monitor)?),
        };
        let solution = Arc::new(search(&*graph, monitor)?);
        Ok(Self::new(graph, start, solution))
    }
}

/// Has loops, repeated moves, and terminals of every kind.
fn random_graph(rng: &mut fastrand::Rng, nodes: u32) -> Digraph {
    let kinds = [Outcome::Win, Outcome::Loss, Outcome::Loss, Outcome::Draw];
    let results: Vec<_> =
        (0..nodes).map(|_| rng.choice(kinds).filter(|_| rng.u32(..4) == 0)).collect();
    let mut moves: Vec<_> = (0..rng.u32(..nodes * 3))
        .map(|_| [rng.u32(..nodes), rng.u32(..nodes)].map(StateId))
        .collect();
    moves.extend_from_within(..moves.len() / 5);
    Digraph::new(results, &moves)
}

#[derive(Clone, Default)]
struct Snapshot {
    event: Option<Event>,
    queue: VecDeque<StateId>,
    values: Vec<Option<Value>>,
    counters: Vec<u32>,
}

fn plain_search(graph: &dyn GameGraph) -> Vec<Snapshot> {
    let states = || (0..graph.code_count()).map(StateId);
    let moves_of = |state| if let Role::Inner { moves } = graph.role(state) { moves } else { 0 };
    let mut now = Snapshot {
        values: states().map(|_| None).collect(),
        counters: states().map(moves_of).collect(),
        ..Snapshot::default()
    };
    let mut photos = vec![now.clone()];
    let mut snap =
        |now: &Snapshot, event| photos.push(Snapshot { event: Some(event), ..now.clone() });
    let decide = |now: &mut Snapshot, state: StateId, value| {
        now.values[state.index()] = Some(value);
        now.queue.extend((value != Value::Draw).then_some(state));
    };

    for state in states() {
        if let Role::Terminal(outcome) = graph.role(state) {
            let value = match outcome {
                Outcome::Win => Value::Win(0),
                Outcome::Loss => Value::Loss(0),
                Outcome::Draw => Value::Draw,
            };
            decide(&mut now, state, value);
            snap(&now, Event::Terminal { state, outcome });
        }
    }
    while let Some(state) = now.queue.pop_front() {
        let value = now.values[state.index()].unwrap();
        snap(&now, Event::Pop { state, value });
        let mut predecessors = Vec::new();
        graph.predecessors(state, &mut predecessors);
        for from in predecessors {
            let effect = if now.values[from.index()].is_some() {
                Effect::Known
            } else if let Value::Loss(plies) = value {
                decide(&mut now, from, Value::Win(plies + 1));
                Effect::Win
            } else {
                now.counters[from.index()] -= 1;
                if now.counters[from.index()] == 0 {
                    decide(&mut now, from, Value::Loss(value.distance().unwrap() + 1));
                    Effect::Loss
                } else {
                    Effect::Count(now.counters[from.index()])
                }
            };
            snap(&now, Event::Edge { edge: Edge { from, effect }, to: state });
        }
    }
    for state in states().filter(|&state| graph.role(state) != Role::Absent) {
        if now.values[state.index()].is_none() {
            decide(&mut now, state, Value::Draw);
            snap(&now, Event::Draw { state });
        }
    }
    photos
}

fn random_runs() -> impl Iterator<Item = SearchRun> {
    let mut rng = fastrand::Rng::with_seed(9169);
    // The large graphs cross the edge checkpoints and the census checkpoints.
    (1..=12).cycle().take(240).chain([150, 420]).flat_map(move |nodes| {
        let graph = Arc::new(random_graph(&mut rng, nodes));
        [Scope::All, Scope::Reachable].map(|scope| {
            SearchRun::solve(graph.clone(), StateId(0), scope, &Monitor::default()).unwrap()
        })
    })
}

#[test]
fn a_states_history_is_the_steps_of_the_plain_search_that_change_it() {
    for run in random_runs() {
        let events: Vec<_> =
            plain_search(run.graph()).into_iter().map(|photo| photo.event).collect();
        for state in (0..run.graph().code_count())
            .map(StateId)
            .filter(|&state| run.graph().role(state) != Role::Absent)
        {
            let changes = (0..).zip(&events).filter_map(|(step, event)| match *event {
                Some(Event::Edge { edge: Edge { from, effect }, .. })
                    if from == state && effect != Effect::Known =>
                {
                    Some((step, effect))
                }
                _ => None,
            });
            assert!(run.changes(state).eq(changes));
            let pop = events.iter().position(
                |event| matches!(event, Some(Event::Pop { state: own, .. }) if *own == state),
            );
            assert_eq!(run.pop_step(state), pop.map(|step| step as u64));
        }
    }
}

fn assert_matches(moment: &Moment<'_>, photo: &Snapshot) {
    let run = moment.run;
    let states_at = |ranks: std::ops::Range<u32>| ranks.map(|r| run.solution().queue()[r as usize]);
    assert_eq!(moment.event, photo.event);
    assert!(states_at(moment.queue.clone()).eq(photo.queue.iter().copied()));

    let frontiers = moment.frontiers().into_iter();
    let labelled = frontiers.flat_map(|(distance, ranks)| ranks.map(move |_| Some(distance)));
    assert!(labelled.eq(photo.queue.iter().map(|s| photo.values[s.index()].unwrap().distance())));

    let present = (0..run.graph().code_count())
        .map(StateId)
        .filter(|&state| run.graph().role(state) != Role::Absent);
    let count = |outcome| {
        present.clone().filter(|s| photo.values[s.index()].map(Value::outcome) == outcome).count()
    };
    let shown = [moment.census().won(), moment.census().lost(), moment.drawn(), moment.unknown()];
    let outcomes = [Some(Outcome::Win), Some(Outcome::Loss), Some(Outcome::Draw), None];
    assert_eq!(shown.map(|n| n as usize), outcomes.map(count));
    for state in present {
        assert_eq!(moment.value(state), photo.values[state.index()]);
        assert_eq!(moment.counter(state).left, photo.counters[state.index()]);
    }
}

#[test]
fn the_view_at_every_step_equals_a_plain_search() {
    for run in random_runs() {
        let photos = plain_search(run.graph());
        assert_eq!(run.last_step() + 1, photos.len() as u64);
        assert!(run.events().eq(photos.iter().filter_map(|photo| photo.event)));
        for (step, photo) in (0..).zip(&photos) {
            assert_matches(&run.at(step), photo);
        }
        for state in (0..run.graph().code_count()).map(StateId) {
            let first_known = photos.iter().position(|p| p.values[state.index()].is_some());
            assert_eq!(run.deciding_step(state), first_known.map(|step| step as u64));
        }
    }
}

#[test]
fn strides_stop_after_each_pop_and_after_each_layer() {
    for run in random_runs() {
        let events: Vec<_> = plain_search(run.graph()).iter().filter_map(|p| p.event).collect();
        let mut layer = None;
        let groups: Vec<_> = (events.iter())
            .map(|event| {
                match event {
                    Event::Terminal { .. } => layer = Some(-1),
                    Event::Pop { value, .. } => layer = value.distance().map(i64::from),
                    Event::Draw { .. } => layer = None,
                    Event::Edge { .. } => {}
                }
                layer
            })
            .collect();
        let is_stop = |stride, step: usize| match stride {
            _ if step == 0 || step == events.len() => true,
            Stride::Fine => true,
            Stride::Medium => !matches!(events[step], Event::Edge { .. }),
            Stride::Coarse => groups[step - 1] != groups[step],
        };
        let end = events.len();
        for (stride, step) in Stride::ALL.into_iter().flat_map(|s| (0..=end).map(move |n| (s, n))) {
            if end > 200 && step % 37 != 0 {
                continue;
            }
            let next = (step + 1..=end).find(|&n| is_stop(stride, n)).unwrap_or(end);
            let previous = (0..step).rfind(|&n| is_stop(stride, n)).unwrap_or(0);
            assert_eq!(run.forward(stride, step as u64, 1), next as u64);
            assert_eq!(run.back(stride, step as u64), previous as u64);
            assert_eq!(run.is_stop(stride, step as u64), is_stop(stride, step));
        }
    }
}

#[test]
fn the_best_line_is_as_long_as_the_distance_and_a_drawn_one_stays_drawn() {
    for run in random_runs() {
        let line: Vec<_> = run.best_line(run.start()).collect();
        let value = |state| run.solution().value(state).unwrap();
        assert!(line.windows(2).all(|pair| run.moves(pair[0]).contains(&pair[1])));
        match value(run.start()).distance() {
            Some(plies) => assert_eq!(line.len() as u32, plies + 1),
            None => assert!(line.iter().all(|&state| value(state) == Value::Draw)),
        }
    }
}

#[test]
fn a_cancelled_search_gives_no_result() {
    let monitor = Monitor::default();
    monitor.cancel();
    let graph = Arc::new(Digraph::new(vec![None], &[]));
    assert!(SearchRun::solve(graph, StateId(0), Scope::All, &monitor).is_err());
}
