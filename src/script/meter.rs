//! What the thread that runs a script shares with the thread that watches it.

use std::sync::{
    Mutex,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use rhai::Dynamic;

use super::call::Call;
use crate::{model::locked, script::limits::Limits, text::Message};

/// Each thread has its own, and writes to it at every operation, so no two share a cache line.
#[repr(align(128))]
pub struct Meter {
    limits: Mutex<Limits>,
    /// Which function was called last, and with what.
    call: Mutex<Call>,
    /// It goes up whenever a call begins, ends or stands still, and so is odd while one runs.
    changes: AtomicU64,
    /// Of the call in progress. An operation is a turn of a loop or a call of a script's function.
    operations: AtomicU64,
    /// A copy from `limits`, since every operation looks at it.
    most_operations: AtomicU64,
    /// It stays set, so that nothing which swallows an error can carry on.
    has_overrun: AtomicBool,
}

impl Meter {
    pub fn new() -> Self {
        let limits = Limits::default();
        Self {
            limits: Mutex::new(limits),
            call: Mutex::default(),
            changes: AtomicU64::new(0),
            operations: AtomicU64::new(0),
            most_operations: AtomicU64::new(limits.operations_per_call()),
            has_overrun: AtomicBool::new(false),
        }
    }

    pub fn limits(&self) -> Limits {
        *locked(&self.limits)
    }

    /// Takes a constant's value, if it has the name of a limit.
    pub fn define(&self, name: &str, value: &Dynamic) -> Result<(), Message> {
        let mut limits = locked(&self.limits);
        limits.define(name, value)?;
        self.most_operations.store(limits.operations_per_call(), Relaxed);
        Ok(())
    }

    /// For `judge` and `generate`, in which one call is the whole job.
    pub fn allow_all_operations(&self) {
        self.most_operations.store(self.limits().operations.value, Relaxed);
    }

    pub fn most_operations(&self) -> u64 {
        self.most_operations.load(Relaxed)
    }

    pub fn begin(&self, function: &str, argument: &str) {
        let mut call = locked(&self.call);
        function.clone_into(&mut call.function);
        argument.clone_into(&mut call.argument);
        self.operations.store(0, Relaxed);
        self.run();
    }

    // Only one thread writes, so neither this nor `end` needs a locked instruction.
    fn run(&self) {
        self.changes.store((self.changes.load(Relaxed) + 1) | 1, Relaxed);
    }

    pub fn end(&self) {
        self.changes.store(self.changes.load(Relaxed).next_multiple_of(2), Relaxed);
    }

    /// The call in progress stands still during `work`, and its time then begins again.
    pub fn apart<T>(&self, work: impl FnOnce() -> T) -> T {
        self.end();
        let done = work();
        self.run();
        done
    }

    /// The one in progress, or the latest.
    pub fn call(&self) -> Call {
        let call = locked(&self.call);
        let number = self.changes.load(Relaxed);
        Call { number, is_running: number % 2 == 1, ..call.clone() }
    }

    /// Adds to the operations that the call has used. Returns whether it must stop.
    pub fn count(&self, more: u64) -> bool {
        let operations = self.operations() + more;
        self.operations.store(operations, Relaxed);
        if operations > self.most_operations() {
            self.has_overrun.store(true, Relaxed);
        }
        self.has_overrun()
    }

    pub fn operations(&self) -> u64 {
        self.operations.load(Relaxed)
    }

    /// After a call whose failure does not end the worker.
    pub fn forget_overrun(&self) {
        self.has_overrun.store(false, Relaxed);
    }

    pub fn has_overrun(&self) -> bool {
        self.has_overrun.load(Relaxed)
    }
}
