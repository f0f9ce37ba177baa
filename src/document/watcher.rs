//! Noticing that another program has changed a file.

use std::{
    path::Path,
    sync::mpsc::{Receiver, channel},
    time::Duration,
};

use notify_debouncer_mini::{
    DebounceEventResult, DebouncedEventBatch, Debouncer, new_debouncer,
    notify::{self, RecommendedWatcher, RecursiveMode},
};

use super::Wake;

/// An editor may save in several steps, which this much quiet ends.
const QUIET: Duration = Duration::from_millis(150);

pub(super) struct Watcher {
    changes: Receiver<()>,
    _watching: Debouncer<RecommendedWatcher>,
}

impl Watcher {
    /// It watches the file's folder, since many editors save by putting a new file in its place.
    pub fn new(path: &Path, wake: &Wake) -> notify::Result<Self> {
        let (file, wake, (sender, changes)) = (path.canonicalize()?, wake.clone(), channel());
        let folder = file.parent().unwrap_or(&file).to_owned();
        let mut watching = new_debouncer(QUIET, move |events: DebounceEventResult| {
            // After an error or missed events, any file may have changed.
            let is_about_others = matches!(events, Ok(DebouncedEventBatch::Events(events))
                if events.iter().all(|event| event.path != file));
            if !is_about_others {
                sender.send(()).ok();
                wake();
            }
        })?;
        watching.watcher().watch(&folder, RecursiveMode::NonRecursive)?;
        Ok(Self { changes, _watching: watching })
    }

    /// Since the last call.
    pub fn has_changed(&self) -> bool {
        self.changes.try_iter().count() > 0
    }
}
