//! The pictures that a script's `grid` gives, fetched from its worker in the background, so that a
//! slow one never holds up the window.

use std::{
    collections::HashMap,
    sync::{Arc, Condvar, Mutex, PoisonError},
    thread,
    time::{Duration, Instant},
};

use super::{position::Positions, worker::Worker};
use crate::{
    model::StateId,
    solve::{Cancelled, Halt, Monitor, locked},
    text::{Message, m, warn},
};

/// These are fetched during the solve, so that a faulty `grid` is reported at once.
const PICTURES_AHEAD: u32 = 500;
const MOST_TIME_AHEAD: Duration = Duration::from_secs(1);
const MOST_PICTURES_KEPT: usize = 20_000;
/// What a frame may spend on waiting. Most pictures come within it, and so never flicker.
const PATIENCE: Duration = Duration::from_millis(8);
const BETWEEN_WAITS: Duration = Duration::from_millis(24);

pub type Rows = Arc<[Vec<char>]>;

pub enum Picture {
    Ready(Rows),
    OnItsWay,
    /// The script has no `grid`, or that has failed.
    Missing,
}

impl Picture {
    pub fn rows(self) -> Option<Rows> {
        if let Self::Ready(rows) = self { Some(rows) } else { None }
    }
}

/// Dropping it ends the worker.
pub struct Pictures(Arc<Shared>);

#[derive(Default)]
struct Shared {
    store: Mutex<Store>,
    changed: Condvar,
    monitor: Monitor,
}

#[derive(Default)]
struct Store {
    /// `None` for one that has been asked for.
    rows: HashMap<StateId, Option<Rows>>,
    /// The last is fetched first, being the likeliest to be on show still.
    wanted: Vec<StateId>,
    /// Until the fetching begins.
    idle_worker: Option<Worker>,
    is_fetching: bool,
    patient_until: Option<Instant>,
    warnings: Vec<Message>,
}

impl Store {
    fn ask_for(&mut self, state: StateId) {
        if self.is_fetching && !self.rows.contains_key(&state) {
            if self.rows.len() > MOST_PICTURES_KEPT {
                self.rows.clear();
                self.wanted.clear();
            }
            self.rows.insert(state, None);
            self.wanted.push(state);
        }
    }

    fn picture(&self, state: StateId) -> Picture {
        match self.rows.get(&state) {
            Some(Some(rows)) => Picture::Ready(rows.clone()),
            _ if self.is_fetching => Picture::OnItsWay,
            _ => Picture::Missing,
        }
    }
}

impl Pictures {
    /// A script with no `grid` has no more use for its worker.
    pub fn new(mut worker: Worker, has_grid: bool) -> Self {
        let warnings = std::mem::take(&mut worker.warnings);
        let store = Store { warnings, idle_worker: has_grid.then_some(worker), ..Store::default() };
        Self(Arc::new(Shared { store: Mutex::new(store), ..Shared::default() }))
    }

    /// Returns once the start has its picture, if it is to have one.
    pub fn begin_fetching(
        &self,
        positions: &Arc<Positions>,
        count: u32,
        monitor: &Monitor,
    ) -> Result<(), Cancelled> {
        let (mut store, began) = (locked(&self.0.store), Instant::now());
        let Some(worker) = store.idle_worker.take() else { return Ok(()) };
        let ahead = (0..count.min(PICTURES_AHEAD)).map(StateId);
        store.is_fetching = true;
        ahead.clone().rev().for_each(|state| store.ask_for(state));
        drop(store);
        let (shared, positions) = (self.0.clone(), positions.clone());
        thread::spawn(move || shared.fetch(worker, &positions));
        for state in ahead {
            while (state.0 == 0 || began.elapsed() < MOST_TIME_AHEAD)
                && matches!(self.within(state, PATIENCE), Picture::OnItsWay)
            {
                monitor.check()?;
            }
        }
        Ok(())
    }

    /// For the window, which must never wait long.
    pub fn at_once(&self, state: StateId) -> Picture {
        let (now, mut store) = (Instant::now(), locked(&self.0.store));
        if let known @ (Picture::Ready(_) | Picture::Missing) = store.picture(state) {
            return known;
        }
        let until = store.patient_until.filter(|&until| now < until + BETWEEN_WAITS);
        let until = *store.patient_until.insert(until.unwrap_or(now + PATIENCE));
        drop(store);
        self.within(state, until.saturating_duration_since(now))
    }

    /// For an export, which has only one chance to draw it.
    pub fn awaited(&self, state: StateId) -> Picture {
        loop {
            if let known @ (Picture::Ready(_) | Picture::Missing) = self.within(state, PATIENCE) {
                return known;
            }
        }
    }

    fn within(&self, state: StateId, patience: Duration) -> Picture {
        let mut store = locked(&self.0.store);
        store.ask_for(state);
        self.0.changed.notify_all();
        let is_on_its_way = |store: &mut Store| matches!(store.picture(state), Picture::OnItsWay);
        let waited = self.0.changed.wait_timeout_while(store, patience, is_on_its_way);
        waited.unwrap_or_else(PoisonError::into_inner).0.picture(state)
    }

    /// Those of the whole script, with the failure of its `grid`.
    pub fn warnings(&self) -> Vec<Message> {
        locked(&self.0.store).warnings.clone()
    }
}

impl Drop for Pictures {
    fn drop(&mut self) {
        self.0.monitor.cancel();
        locked(&self.0.store).is_fetching = false;
        self.0.changed.notify_all();
    }
}

impl Shared {
    /// Runs until `grid` fails or nobody wants pictures any more.
    fn fetch(&self, mut worker: Worker, positions: &Positions) {
        while let Some(state) = self.next_wanted() {
            let rows = worker.grid(positions.position(state), &self.monitor);
            let mut store = locked(&self.store);
            store.warnings.append(&mut worker.warnings);
            match rows {
                Ok(rows) => {
                    let rows = rows.iter().map(|row| row.chars().collect()).collect();
                    store.rows.insert(state, Some(rows));
                }
                Err(Halt::Cancelled(_)) => return,
                Err(Halt::Refused(cause)) => {
                    let warning = m!("script-not-drawn", cause = cause);
                    warn(&warning);
                    store.warnings.push(warning);
                    store.is_fetching = false;
                }
            }
            self.changed.notify_all();
        }
    }

    fn next_wanted(&self) -> Option<StateId> {
        let is_idle = |store: &mut Store| store.is_fetching && store.wanted.is_empty();
        let store = self.changed.wait_while(locked(&self.store), is_idle).ok();
        store.filter(|store| store.is_fetching)?.wanted.pop()
    }
}
