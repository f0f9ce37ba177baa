//! One run of a program, within a time limit and a cap on its output.

use std::{
    io::{self, Read, Seek, Write},
    process::{Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex,
        mpsc::{RecvTimeoutError, Sender, channel},
    },
    thread,
    time::{Duration, Instant},
};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::{child::Child, named_files::Folder, stack::Stack};
use crate::{
    files,
    solve::{Halt, Monitor, locked},
    text::{Argument, Message, m},
};

/// Beyond twice the input's size, which covers any right output.
const SPARE_OUTPUT: usize = 16 << 20;
const STDERR_BYTES: usize = 2000;
const STDERR_LINES: usize = 12;
/// A program cannot take much memory between two looks at it.
const POLL: Duration = Duration::from_millis(2);
/// How long to wait for a pipe that something outside the child's process group holds open.
const LAST_WORDS: Duration = Duration::from_millis(300);

/// Why a run did not end as it should.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Crash(Message),
    Hang(Duration),
    /// With the cap in bytes.
    Flood(usize),
}

/// Completes `The program …`.
impl Argument for Trouble {
    fn into_message(self) -> Message {
        match self {
            Self::Crash(how) => m!("child-crashed", how = how),
            Self::Hang(limit) => {
                m!("child-hung", seconds = limit.as_secs_f64().to_string())
            }
            Self::Flood(cap) => m!("child-flooded", most = (cap >> 20).to_string()),
        }
    }
}

#[derive(Default)]
pub struct Execution {
    pub output: String,
    /// The last few lines of standard error.
    pub stderr: String,
    pub trouble: Option<Trouble>,
    pub time: Duration,
    /// In bytes. It is 0 for a run that was over before it could be looked at.
    pub peak_memory: u64,
}

/// A program that has just been started.
pub struct Running {
    child: Child,
    began: Instant,
    stack: Option<Stack>,
    /// On its output, in bytes.
    cap: usize,
}

impl Running {
    pub fn start(mut command: Command, input: &str, stack: Stack) -> io::Result<Self> {
        command.stdin(input_file(input)?).stdout(Stdio::piped()).stderr(Stdio::piped());
        // A quick program may have ended by the time that `spawn` returns.
        let began = Instant::now();
        let (child, stack) = stack.spawn(command)?;
        Ok(Self { child, began, stack, cap: SPARE_OUTPUT + 2 * input.len() })
    }

    /// Its output is in the `folder` if it has written any there.
    pub fn finish(
        self,
        time_limit: Duration,
        folder: Option<&Folder>,
        monitor: &Monitor,
    ) -> Result<Execution, Halt> {
        let Self { child, began, stack, cap } = self;
        let (closed, closings) = channel();
        let stdout =
            collect(child.get().stdout().take(), closed.clone(), move |bytes| bytes.len() <= cap);
        let stderr = collect(child.get().stderr().take(), closed, |bytes| {
            bytes.drain(..bytes.len().saturating_sub(STDERR_BYTES));
            true
        });

        let is_flooding =
            || locked(&stdout).len().max(folder.map_or(0, Folder::output_bytes)) > cap;

        let (mut pause, mut peak_memory) = (Duration::from_micros(20), 0);
        let trouble = loop {
            monitor.check()?;
            // The pipes close as the program ends, so this wakes at once for a quick one.
            let waited = closings.recv_timeout(POLL);
            if waited == Err(RecvTimeoutError::Disconnected) {
                thread::sleep(pause);
                pause = POLL.min(pause * 2);
            }
            let status = child
                .get()
                .try_wait()
                .map_err(|error| Halt::Refused(m!("child-lost", error = error.to_string())))?;
            match status {
                Some(status) => {
                    break (!status.success()).then(|| Trouble::Crash(describe(status, stack)));
                }
                None if is_flooding() => break None,
                None if began.elapsed() > time_limit => break Some(Trouble::Hang(time_limit)),
                None if waited.is_err() && pause >= POLL
                    || waited == Err(RecvTimeoutError::Timeout) =>
                {
                    peak_memory = peak_memory.max(memory_of(child.get().id()));
                }
                None => {}
            }
        };
        let time = began.elapsed();
        drop(child);
        while closings.recv_timeout(LAST_WORDS).is_ok() {}

        let trouble = if is_flooding() { Some(Trouble::Flood(cap)) } else { trouble };
        let written = folder.and_then(|folder| folder.output(cap));
        Ok(Execution {
            output: text_of(written.as_deref().unwrap_or(&locked(&stdout))),
            stderr: last_lines(&text_of(&locked(&stderr))),
            trouble,
            time,
            peak_memory,
        })
    }
}

/// The system's own peak for a child is of no use: on Linux it starts from the parent's size.
fn memory_of(id: u32) -> u64 {
    let (Ok(mut system), id) = (System::new(), Pid::from_u32(id)) else { return 0 };
    let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, memory);
    system.process(id).map_or(0, sysinfo::Process::memory)
}

/// A file, as on a judge, so a program that reads nothing holds nobody up.
fn input_file(input: &str) -> io::Result<std::fs::File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

/// Reads `pipe` on another thread until it ends or `wants_more` says no, and then tells `closed`.
fn collect(
    pipe: Option<impl Read + Send + 'static>,
    closed: Sender<()>,
    wants_more: impl Fn(&mut Vec<u8>) -> bool + Send + 'static,
) -> Arc<Mutex<Vec<u8>>> {
    let bytes = Arc::<Mutex<Vec<u8>>>::default();
    let (shared, mut chunk) = (bytes.clone(), vec![0; 1 << 16]);
    thread::spawn(move || {
        let mut pipe = pipe?;
        while let Ok(count @ 1..) = pipe.read(&mut chunk) {
            let mut bytes = locked(&shared);
            bytes.extend_from_slice(&chunk[..count]);
            if !wants_more(&mut bytes) {
                break;
            }
        }
        closed.send(()).ok()
    });
    bytes
}

fn text_of(bytes: &[u8]) -> String {
    files::tidy(&String::from_utf8_lossy(bytes)).into_owned()
}

fn last_lines(text: &str) -> String {
    let lines: Vec<_> = text.trim_end().lines().collect();
    let last = lines[lines.len().saturating_sub(STDERR_LINES)..].iter();
    last.map(|line| crate::text::shortened(line, 300)).collect::<Vec<_>>().join("\n")
}

fn describe(status: ExitStatus, stack: Option<Stack>) -> Message {
    let text = status.to_string();
    let segfault = stack.map(|stack| m!("child-segfault-stack", stack = stack.to_string()));
    let meanings = [
        ("SIGSEGV", segfault.unwrap_or(m!("child-segfault"))),
        ("SIGABRT", m!("child-aborted")),
        ("SIGFPE", m!("child-arithmetic")),
        ("SIGKILL", m!("child-killed")),
        // Windows has statuses in place of signals.
        ("0xc0000005", m!("child-bad-access")),
        ("0xc00000fd", m!("child-stack-overflow")),
        ("0xc0000409", m!("child-aborted")),
        ("0xc0000094", m!("child-arithmetic")),
        ("0xc0000135", m!("child-no-library")),
    ];
    match (meanings.iter().find(|(signal, _)| text.contains(signal)), status.code()) {
        (Some((signal, meaning)), _) => m!("child-signal", meaning = meaning, signal = *signal),
        (None, Some(code @ 0..)) => m!("child-exit-status", code = code.to_string()),
        _ => m!("child-ended", text = &text),
    }
}
