//! A child process that takes whatever it has started with it when it goes.

use std::{
    io,
    process::Command,
    sync::{Arc, Mutex, MutexGuard, Weak},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::solve::locked;

type Shared = Mutex<Box<dyn ChildWrapper>>;

/// What a shell reports for a command that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

static LIVING: Mutex<Vec<Weak<Shared>>> = Mutex::new(Vec::new());

pub struct Child(Arc<Shared>);

impl Child {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        // Held across the spawn, so that an interrupt cannot miss the new child.
        let mut living = locked(&LIVING);
        let child = Arc::new(Mutex::new(command.spawn()?));
        living.retain(|other| other.strong_count() > 0);
        living.push(Arc::downgrade(&child));
        Ok(Self(child))
    }

    pub fn get(&self) -> MutexGuard<'_, Box<dyn ChildWrapper>> {
        locked(&self.0)
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // Either fails only if there is nothing left to end.
        let mut child = self.get();
        child.start_kill().ok();
        child.wait().ok();
    }
}

/// A child is in a process group of its own, which the terminal's Ctrl+C does not reach.
pub fn end_children_on_interrupt() {
    let handler = || {
        let living = locked(&LIVING);
        for child in living.iter().filter_map(Weak::upgrade) {
            locked(&child).start_kill().ok();
        }
        std::process::exit(INTERRUPTED);
    };
    // It fails if the host program has a handler of its own, which then stays in charge.
    ctrlc::set_handler(handler).ok();
}
