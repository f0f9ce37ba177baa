//! Work on another thread, which is cancelled when nobody wants it any more.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc,
        mpsc::{Receiver, channel},
    },
    thread,
    time::Duration,
};

use crate::solve::{Cancel, Cancelled};

/// Asks for another frame.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a background task failed: {0}")]
pub struct Failure(String);

pub struct Job<T> {
    result: Receiver<Result<T, Failure>>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(
        wake: &Wake,
        work: impl FnOnce(&Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Self {
        let (sender, result) = channel();
        let job = Self { result, cancel: Cancel::default() };
        let (cancel, wake, report) = (job.cancel.clone(), wake.clone(), sender.clone());
        let spawned = thread::Builder::new().spawn(move || {
            let outcome = match catch_unwind(AssertUnwindSafe(|| work(&cancel))) {
                Ok(Ok(value)) => Ok(value),
                Ok(Err(Cancelled)) => return,
                Err(panic) => {
                    let literal = panic.downcast_ref::<&str>().map(ToString::to_string);
                    Err(Failure(literal.or(panic.downcast_ref().cloned()).unwrap_or_default()))
                }
            };
            if sender.send(outcome).is_ok() {
                wake();
            }
        });
        if let Err(error) = spawned {
            // The receiver is in `job`, so this arrives.
            report.send(Err(Failure(error.to_string()))).ok();
        }
        job
    }

    /// The result, if it is there within `patience`.
    pub fn poll(&self, patience: Duration) -> Option<Result<T, Failure>> {
        self.result.recv_timeout(patience).ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.request();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AMPLE: Duration = Duration::from_mins(1);

    #[test]
    fn dropping_a_job_cancels_its_work() {
        let (stopped, has_stopped) = channel();
        drop(Job::spawn(&(Arc::new(|| ()) as Wake), move |cancel| {
            while cancel.check().is_ok() {
                thread::yield_now();
            }
            stopped.send(()).unwrap();
            cancel.check()
        }));
        assert_eq!(has_stopped.recv_timeout(AMPLE), Ok(()));
    }

    #[test]
    fn a_panic_becomes_a_message() {
        let job = Job::<()>::spawn(&(Arc::new(|| ()) as Wake), |_| panic!("out of range"));
        assert_eq!(job.poll(AMPLE), Some(Err(Failure("out of range".to_owned()))));
    }
}
