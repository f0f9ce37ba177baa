//! What a terminal is told during a long solve.

use std::{
    sync::mpsc::{RecvTimeoutError, channel},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::solve::Monitor;

const REFRESH: Duration = Duration::from_millis(100);

/// Shows the memory that `solve` needs and how far it is, if it is large and anyone is watching.
pub fn watched<T>(bytes: Option<u64>, solve: impl FnOnce(&Monitor) -> T) -> T {
    let monitor = &Monitor::default();
    let Some(bytes) = bytes.filter(|&bytes| bytes >= Monitor::SMALL_BYTES) else {
        return solve(monitor);
    };
    let style = ProgressStyle::with_template("{elapsed} {msg} {wide_bar}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(1000)
        .with_style(style)
        .with_message(format!("solving in up to {} MiB", bytes >> 20));
    bar.tick();
    let (running, ended) = channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(REFRESH) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((monitor.share().unwrap_or(0.0) * 1000.0) as u64);
            }
            bar.finish_and_clear();
        });
        let _running = running;
        solve(monitor)
    })
}
