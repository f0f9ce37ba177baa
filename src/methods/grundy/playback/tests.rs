//! Holds the derived view against a plain computation that photographs itself after every step.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::*;
use crate::{
    methods::grundy::table::GrundyTable,
    model::{Monitor, Nimber, PartId, PartMove, Split, SplitRules},
    playback::{Scope, Stride, Timeline},
};

const ROWS: u32 = 3;

/// The moves of each part.
struct Listed(Vec<Vec<Split>>);

impl SplitRules for Listed {
    fn visit_splits(&self, part: PartId, mut visit: impl FnMut(u32, &[Option<PartId>])) {
        self.0[part.index()].iter().for_each(|split| visit(split.choice, &split.parts));
    }
}

#[derive(Clone, Default)]
struct Snapshot {
    event: Option<Event>,
    values: BTreeMap<PartId, Nimber>,
    seen: BTreeSet<Nimber>,
    summed: Vec<PartId>,
    marked: Vec<PartMove>,
}

fn plain_computation(game: &Listed, position: &[PartId], scope: Scope) -> Vec<Snapshot> {
    let mut wanted: BTreeSet<_> = position.iter().copied().collect();
    for (part, splits) in (0..game.0.len() as u32).map(PartId).zip(&game.0).rev() {
        if scope == Scope::All || wanted.contains(&part) {
            wanted.insert(part);
            wanted.extend(splits.iter().flat_map(Split::leftovers));
        }
    }
    let mut now = Snapshot::default();
    let mut photos = vec![now.clone()];
    let mut snap =
        |now: &Snapshot, event| photos.push(Snapshot { event: Some(event), ..now.clone() });
    let xor = |now: &Snapshot, parts: Vec<PartId>| parts.iter().fold(0, |x, p| x ^ now.values[p].0);

    for part in wanted {
        for split in &game.0[part.index()] {
            now.seen.insert(Nimber(xor(&now, split.leftovers().collect())));
            snap(&now, Event::Option { part, split: split.clone() });
        }
        now.values.insert(part, (0..99).map(Nimber).find(|n| !now.seen.contains(n)).unwrap());
        snap(&now, Event::Mex { part });
        now.seen.clear();
    }
    snap(&now, Event::Cut);
    for (place, &part) in position.iter().enumerate() {
        now.summed.push(part);
        snap(&now, Event::Xor { place });
    }
    snap(&now, Event::Turn);
    for (place, part) in position.iter().enumerate() {
        for split in &game.0[part.index()] {
            let mut after = position.to_vec();
            after.splice(place..=place, split.leftovers());
            if xor(&now, after) == 0 {
                now.marked.push(PartMove { place, split: split.clone() });
                snap(&now, Event::Move(PartMove { place, split: split.clone() }));
            }
        }
    }
    photos
}

fn random_runs() -> impl Iterator<Item = (TableRun, Vec<Snapshot>)> {
    let mut rng = fastrand::Rng::with_seed(1401);
    (1..=5).cycle().take(150).flat_map(move |columns| {
        let mut moves = |part: u32| {
            let choices = 0..rng.u32(..5);
            let mut split = |choice| {
                let sides = (0..rng.u32(..5))
                    .map(|_| Some(PartId(rng.u32(..=part))).filter(|side| side.0 < part));
                Split { choice, parts: sides.collect() }
            };
            choices.map(&mut split).collect()
        };
        let game = Arc::new(Listed((0..ROWS * columns).map(&mut moves).collect()));
        let parts: Vec<_> = (0..rng.u32(..4)).map(|_| PartId(rng.u32(..ROWS * columns))).collect();
        let mut table = GrundyTable::default();
        table.extend(&*game, ROWS * columns, &Monitor::default()).unwrap();
        [Scope::All, Scope::Reachable].map(|scope| {
            let (table, parts) = (Arc::new(table.clone()), parts.clone());
            let photos = plain_computation(&game, &parts, scope);
            let problem = PartSum { game: game.clone(), table, rows: ROWS, columns, parts };
            (TableRun::new(problem, scope, &Monitor::default()).unwrap(), photos)
        })
    })
}

#[test]
fn the_view_at_every_step_equals_a_plain_computation() {
    for (run, photos) in random_runs() {
        assert_eq!(run.last_step() + 1, photos.len() as u64);
        assert!(run.events().eq(photos.iter().filter_map(|photo| photo.event.clone())));
        assert_eq!(photos[run.answer_step() as usize].event, Some(Event::Turn));
        for (step, photo) in (0..).zip(&photos) {
            let moment = run.at(step);
            assert_eq!((&moment.event, &moment.seen()), (&photo.event, &photo.seen));
            assert_eq!((moment.summed(), moment.marked()), (&*photo.summed, &*photo.marked));
            assert!(moment.filled().iter().eq(photo.values.keys()));
            for part in (0..ROWS * run.columns()).map(PartId) {
                assert_eq!(moment.value(part), photo.values.get(&part).copied());
            }
        }
    }
}

#[test]
fn strides_stop_after_each_entry_and_after_each_column() {
    for (run, photos) in random_runs() {
        let column = |step: usize| match photos.get(step)?.event.clone()? {
            Event::Option { part, .. } | Event::Mex { part } => Some(part.0 / ROWS),
            _ => None,
        };
        for (step, photo) in photos.iter().enumerate() {
            let is_option = matches!(photo.event, Some(Event::Option { .. }));
            let ends_phase = match photo.event {
                None | Some(Event::Cut | Event::Turn) => true,
                _ => column(step) != column(step + 1) || step + 1 == photos.len(),
            };
            assert_eq!(run.is_stop(Stride::Medium, step as u64), !is_option);
            assert_eq!(run.is_stop(Stride::Coarse, step as u64), ends_phase);
        }
    }
}
