//! Watching and stopping a solver from another thread.

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicBool, AtomicU64, Ordering},
};

use crate::text::{Argument, Message, TextError, m};

/// What a solver and its caller share. Clones share it too.
#[derive(Clone, Debug, Default)]
pub struct Monitor(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    is_cancelled: AtomicBool,
    positions: AtomicU64,
    /// In millionths.
    share: AtomicU64,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", m!("solve-cancelled"))]
pub struct Cancelled;

/// Why there is no solution.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    /// The game cannot be solved this way, for the reason given.
    #[error("{0}")]
    Refused(Message),
}

impl From<TextError> for Halt {
    fn from(error: TextError) -> Self {
        Self::Refused(error.into_message())
    }
}

impl Argument for Halt {
    fn into_message(self) -> Message {
        if let Self::Refused(cause) = self { cause } else { m!("solve-cancelled") }
    }
}

impl Monitor {
    /// A solve that takes less memory than this is over in a moment, and reports nothing.
    pub const SMALL_BYTES: u64 = 16 << 20;

    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.0.is_cancelled.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// How many positions have been found, where the solver has to look for them.
    pub fn positions(&self) -> u64 {
        self.0.positions.load(Ordering::Relaxed)
    }

    /// How much of a long solve is done, at least. States that end as draws never count.
    pub fn share(&self) -> Option<f32> {
        Some(self.0.share.load(Ordering::Relaxed) as f32 / 1e6).filter(|&share| share > 0.0)
    }

    pub fn report_decided(&self, decided: u64, states: u64) {
        self.0.share.store(decided * 1_000_000 / states.max(1), Ordering::Relaxed);
    }

    pub fn report_positions(&self, count: u64) {
        self.0.positions.store(count, Ordering::Relaxed);
    }
}

/// Another thread's panic is reported in its own right, and is no reason for a second.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
