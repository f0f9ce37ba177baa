//! The worker's life: it answers requests, and ends itself when a script passes its time or memory.

use std::{
    env,
    io::{self, BufRead},
    panic, process,
    sync::{
        Arc,
        mpsc::{RecvTimeoutError, channel},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    engine::CompiledScript,
    exploring::explore_game,
    message::{Reply, Request, receive},
    meter::Meter,
};
use crate::{
    games::script::limits::STACK_MEBIBYTES,
    solve::Halt,
    text::{Argument, Message, m},
};

/// Makes a process a worker.
pub const VARIABLE: &str = "RETROSCOPE_SCRIPT_WORKER";
/// A runaway takes about 10 MiB in this time.
const BETWEEN_CHECKS: Duration = Duration::from_millis(5);

// The program may be any that links this library, such as a test, and its `main` knows nothing of
// workers. So a worker does its job before `main`, and never gets there. It must do without what
// Rust sets up for `main`: the arguments, and the handling of signals.
ctor::declarative::ctor! {
    #[ctor(unsafe)]
    fn serve_if_worker() {
        if env::var_os(VARIABLE).is_some() {
            serve(io::stdin().lock());
            process::exit(0);
        }
    }
}

fn serve(mut requests: impl BufRead) {
    let Some(Request::Explore(source)) = receive(&mut requests) else { return };

    // A runaway must not leave a core file of its own size behind.
    #[cfg(unix)]
    nix::sys::resource::setrlimit(nix::sys::resource::Resource::RLIMIT_CORE, 0, 0).ok();
    let watch = Watch { source: &source, meter: Arc::new(Meter::new()) };
    let (script, game) = watch.over(Task::Exploring, || {
        let script = CompiledScript::compile(&source, &watch.meter)?;
        let game = explore_game(&script, &watch.meter)?;
        Ok((script, game))
    });
    Reply::Explored(game).send();
    while let Some(Request::Grid(position)) = receive(&mut requests) {
        Reply::Grid(watch.over(Task::Drawing, || script.grid(&position))).send();
    }
}

#[derive(Clone, Copy)]
enum Task {
    Exploring,
    Drawing,
}

struct Watch<'source> {
    source: &'source str,
    meter: Arc<Meter>,
}

impl Watch<'_> {
    /// Does `work` on another thread. If that fails or passes a limit, says why and ends the process.
    fn over<T: Send>(&self, task: Task, work: impl FnOnce() -> Result<T, Halt> + Send) -> T {
        let (began, (finish, finished)) = (Instant::now(), channel());
        thread::scope(|scope| {
            let thread = thread::Builder::new().stack_size(STACK_MEBIBYTES << 20);
            let spawned = thread.spawn_scoped(scope, move || {
                finish.send(panic::catch_unwind(panic::AssertUnwindSafe(work))).ok();
            });
            if let Err(error) = spawned {
                refuse(m!("script-no-worker", cause = error.to_string()));
            }
            let mut last_call = None;
            loop {
                match finished.recv_timeout(BETWEEN_CHECKS) {
                    Ok(Ok(Ok(value))) => return value,
                    Ok(Ok(Err(halt))) => refuse(halt.into_message()),
                    Err(RecvTimeoutError::Timeout) => {}
                    Ok(Err(_)) | Err(_) => {
                        let most = self.meter.limits().memory_bytes() >> 20;
                        self.blame_call(m!("script-built-in-failed", most = most));
                    }
                }
                if let Some(cause) = self.limit_passed(task, began.elapsed()) {
                    self.blame_call(cause);
                }
                let long_call = Some(self.meter.call())
                    .filter(|call| last_call.replace(call.number) == Some(call.number));
                Reply::Working { positions: self.meter.monitor.positions(), long_call }.send();
            }
        })
    }

    fn limit_passed(&self, task: Task, elapsed: Duration) -> Option<Message> {
        let limits = self.meter.limits();
        let memory = memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem as u64);
        if memory > limits.memory_bytes() {
            let what = m!("script-out-of-memory", most = limits.memory_bytes() >> 20);
            return Some(limits.size.passed(what));
        }
        let what = match task {
            Task::Exploring if elapsed > limits.time_to_explore() => {
                m!("script-out-of-time", seconds = limits.seconds.value)
            }
            Task::Drawing if elapsed > limits.time_per_picture() => {
                m!("script-slow-picture", seconds = limits.time_per_picture().as_secs())
            }
            Task::Exploring | Task::Drawing => return None,
        };
        Some(limits.seconds.passed(what))
    }

    fn blame_call(&self, cause: Message) -> ! {
        refuse(self.meter.call().fault(self.source, rhai::Position::NONE, cause))
    }
}

fn refuse(cause: Message) -> ! {
    Reply::Refused(cause).send();
    process::exit(0)
}
