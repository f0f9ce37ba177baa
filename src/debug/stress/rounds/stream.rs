//! Results that another thread works out, one after another.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError, sync_channel},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crate::{
    model::{Halt, Monitor},
    text::m,
};

/// The thread waits when it is this far ahead.
const MOST_UNREAD: usize = 32;

/// Dropping it cancels the work, and waits for that to stop.
pub struct Stream<T> {
    // Fields are dropped in this order, and the thread may be waiting to send.
    results: Receiver<Result<T, Halt>>,
    work: Work,
}

struct Work {
    monitor: Monitor,
    thread: Option<JoinHandle<()>>,
}

impl<T: Send + 'static> Stream<T> {
    /// `next` is called until it gives `None`.
    pub fn new(mut next: impl FnMut(&Monitor) -> Option<Result<T, Halt>> + Send + 'static) -> Self {
        let ((sender, results), monitor) = (sync_channel(MOST_UNREAD), Monitor::default());
        let watched = monitor.clone();
        let thread = thread::spawn(move || {
            while next(&watched).is_some_and(|result| sender.send(result).is_ok()) {}
        });
        Self { results, work: Work { monitor, thread: Some(thread) } }
    }

    /// The next result, if it comes within `patience`. There must be one to come.
    pub fn poll(&self, patience: Duration) -> Option<Result<T, Halt>> {
        match self.results.recv_timeout(patience) {
            Ok(result) => Some(result),
            Err(RecvTimeoutError::Timeout) => None,
            Err(gone) => Some(Err(Halt::Refused(m!("job-failed", cause = gone.to_string())))),
        }
    }

    /// Ends the work after the result in hand, unless that takes longer than `patience`.
    pub fn finish_within(self, patience: Duration) {
        let (Self { results, work }, began) = (self, Instant::now());
        drop(results);
        while began.elapsed() < patience && !work.thread.iter().all(JoinHandle::is_finished) {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Work {
    fn drop(&mut self) {
        self.monitor.cancel();
        self.thread.take().map(JoinHandle::join);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    };

    use super::*;

    #[test]
    fn results_come_in_order_and_dropping_ends_work_that_is_busy_or_far_ahead() {
        for stalls_at in [3, usize::MAX] {
            let calls = Arc::new(AtomicUsize::new(0));
            let counted = calls.clone();
            let stream = Stream::new(move |monitor| {
                let count = counted.fetch_add(1, Relaxed) + 1;
                while count == stalls_at && monitor.check().is_ok() {
                    thread::yield_now();
                }
                Some(Ok(count))
            });
            let next = || stream.poll(Duration::from_mins(1)).unwrap().unwrap();
            assert_eq!([next(), next()], [1, 2]);
            drop(stream);
            assert_eq!(Arc::strong_count(&calls), 1);
        }
    }

    #[test]
    fn work_that_is_let_finish_is_not_cancelled() {
        let (sender, checks) = sync_channel(MOST_UNREAD + 1);
        let stream = Stream::new(move |monitor| {
            thread::sleep(Duration::from_millis(20));
            sender.send(monitor.check()).ok().map(Ok)
        });
        stream.finish_within(Duration::from_mins(1));
        assert!(checks.iter().last().is_some_and(|check| check.is_ok()));
    }
}
