//! Work on another thread, which is cancelled when nobody wants it any more.

use std::{
    fmt::Display,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        mpsc::{Receiver, channel},
    },
    thread,
    time::Duration,
};

use crate::{
    model::{Cancelled, Halt, Monitor},
    text::{Language, Letters, Message, m},
};

/// As much as the main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Asks for another frame.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

fn failure(cause: impl Display) -> Message {
    m!("job-failed", cause = cause.to_string())
}

pub struct Job<T> {
    result: Receiver<Result<T, Message>>,
    monitor: Monitor,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(
        wake: &Wake,
        work: impl FnOnce(&Monitor) -> Result<T, Cancelled> + Send + 'static,
    ) -> Self {
        let (sender, result) = channel();
        let job = Self { result, monitor: Monitor::default() };
        let (monitor, wake, report) = (job.monitor.clone(), wake.clone(), sender.clone());
        let (language, letters) = (Language::current(), Letters::current());
        let spawned = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            language.choose();
            letters.choose();
            let outcome = match catch_unwind(AssertUnwindSafe(|| work(&monitor))) {
                Ok(Ok(value)) => Ok(value),
                Ok(Err(Cancelled)) => return,
                Err(panic) => {
                    let literal = panic.downcast_ref::<&str>().map(ToString::to_string);
                    Err(failure(literal.or(panic.downcast_ref().cloned()).unwrap_or_default()))
                }
            };
            if sender.send(outcome).is_ok() {
                wake();
            }
        });
        if let Err(error) = spawned {
            // The receiver is in `job`, so this arrives.
            report.send(Err(failure(error))).ok();
        }
        job
    }

    pub fn monitor(&self) -> &Monitor {
        &self.monitor
    }

    /// Cancels the work and gives it a moment to clean up, for when the program may be about to end.
    pub fn finish_early(self) {
        self.monitor.cancel();
        self.poll(Duration::from_millis(500));
    }

    /// The result, if it is there within `patience`.
    pub fn poll(&self, patience: Duration) -> Option<Result<T, Message>> {
        self.result.recv_timeout(patience).ok()
    }
}

impl<T: Send + 'static> Job<Result<T, Message>> {
    /// For work that may be refused, with a cause to show.
    pub fn attempt(
        wake: &Wake,
        work: impl FnOnce(&Monitor) -> Result<T, Halt> + Send + 'static,
    ) -> Self {
        Self::spawn(wake, |monitor| match work(monitor) {
            Ok(value) => Ok(Ok(value)),
            Err(Halt::Refused(cause)) => Ok(Err(cause)),
            Err(Halt::Cancelled(cancelled)) => Err(cancelled),
        })
    }

    /// The result or its cause, if either is there within `patience`.
    pub fn outcome(&self, patience: Duration) -> Option<Result<T, Message>> {
        Some(self.poll(patience)?.flatten())
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}

/// Work that may be refused, and then what has come of it.
pub enum Attempt<T> {
    Running(Job<Result<T, Message>>),
    Done(Result<T, Message>),
}

impl<T: Send + 'static> Attempt<T> {
    pub fn start(
        wake: &Wake,
        work: impl FnOnce(&Monitor) -> Result<T, Halt> + Send + 'static,
    ) -> Self {
        Self::Running(Job::attempt(wake, work))
    }

    /// Returns whether it has just ended.
    pub fn poll(&mut self) -> bool {
        let Self::Running(job) = self else { return false };
        job.outcome(Duration::ZERO).map(|outcome| *self = Self::Done(outcome)).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AMPLE: Duration = Duration::from_mins(1);

    #[test]
    fn dropping_a_job_cancels_its_work() {
        let (stopped, has_stopped) = channel();
        drop(Job::spawn(&(Arc::new(|| ()) as Wake), move |monitor| {
            while monitor.check().is_ok() {
                thread::yield_now();
            }
            stopped.send(()).unwrap();
            monitor.check()
        }));
        assert_eq!(has_stopped.recv_timeout(AMPLE), Ok(()));
    }

    #[test]
    fn a_panic_becomes_a_message() {
        let job = Job::<()>::spawn(&(Arc::new(|| ()) as Wake), |_| panic!("out of range"));
        assert_eq!(job.poll(AMPLE), Some(Err(failure("out of range"))));
    }
}
