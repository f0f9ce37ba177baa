//! Noticing that another program has changed a file.

use std::{fs, path::PathBuf, thread, time::Duration};

use super::{Job, Wake};

/// Asking the file system is simple, and works however an editor goes about saving.
const INTERVAL: Duration = Duration::from_millis(250);

/// A job that ends once the file differs from how it is now, and has stopped changing.
pub(super) fn watch(path: PathBuf, wake: &Wake) -> Job<()> {
    let stamp = move || fs::metadata(&path).ok().map(|file| (file.modified().ok(), file.len()));
    let first = stamp();
    Job::spawn(wake, move |monitor| {
        let mut latest = first;
        loop {
            thread::sleep(INTERVAL);
            monitor.check()?;
            let previous = std::mem::replace(&mut latest, stamp());
            if latest.is_some() && latest != first && latest == previous {
                return Ok(());
            }
        }
    })
}
