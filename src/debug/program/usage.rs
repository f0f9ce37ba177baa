//! The processor time and the memory that a run uses, and the limits on them.

use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// A program that runs for less than this share of the time is waiting, and not merely held up by a
/// busy machine.
const WAITING_SHARE: f64 = 0.1;

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub processor_time: Duration,
    /// In bytes. It is 0 for a run that was too short and too small to measure.
    pub peak_memory: u64,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub processor_time: Duration,
    /// By the clock, for a program that waits.
    pub waiting_time: Duration,
    /// In bytes.
    pub memory: Option<u64>,
}

impl Limits {
    pub fn is_waiting_too_long(&self, elapsed: Duration, usage: Usage) -> bool {
        elapsed > self.waiting_time && usage.processor_time < elapsed.mul_f64(WAITING_SHARE)
    }
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self {
            processor_time: self.processor_time.max(other.processor_time),
            peak_memory: self.peak_memory.max(other.peak_memory),
        }
    }

    /// The memory of one running process. This is quick to find.
    pub fn of_process(id: u32) -> Self {
        let Ok(mut system) = System::new() else { return Self::default() };
        let id = Pid::from_u32(id);
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, wanted);
        Self { peak_memory: system.process(id).map_or(0, Process::memory), ..Self::default() }
    }

    /// The time of a running process with all that it has started, and the memory of the largest.
    pub fn of_family(id: u32) -> Self {
        let Ok(mut system) = System::new() else { return Self::default() };
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::All, false, wanted);
        let mut usage = Self::default();
        let mut family = Vec::from_iter(system.process(Pid::from_u32(id)));
        while let Some(process) = family.pop() {
            usage.processor_time += Duration::from_millis(process.accumulated_cpu_time());
            usage.peak_memory = usage.peak_memory.max(process.memory());
            // Windows reuses ids, so an older process may name this one as its parent.
            family.extend(system.processes().values().filter(|other| {
                other.parent() == Some(process.pid())
                    && other.pid().as_u32() != id
                    && other.start_time() >= process.start_time()
            }));
        }
        usage
    }
}
