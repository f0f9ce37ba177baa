//! Running someone's program on one input, within a time limit and a cap on its output.

use std::{
    ffi::OsStr,
    io::{self, Read, Seek, Write},
    path::Path,
    process::{Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex,
        mpsc::{Sender, channel},
    },
    thread,
    time::{Duration, Instant},
};

use super::{Stack, child::Child};
use crate::{
    files,
    solve::{Halt, Monitor, locked},
    text::{Argument, Message, m},
};

/// Beyond twice the input's size, which covers any right output.
const SPARE_OUTPUT: usize = 16 << 20;
const STDERR_BYTES: usize = 2000;
const STDERR_LINES: usize = 12;
const POLL: Duration = Duration::from_millis(10);
/// How long to wait for a pipe that something outside the child's process group holds open.
const LAST_WORDS: Duration = Duration::from_millis(300);

#[derive(Clone, Debug)]
pub struct Program {
    /// At least one.
    words: Vec<String>,
    pub time_limit: Duration,
    stack: Stack,
}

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
}

/// Reads a time limit.
pub fn seconds(text: &str) -> Result<Duration, Message> {
    let seconds = text
        .trim_end_matches('s')
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| m!("child-bad-seconds"))
}

impl Program {
    pub const USUAL_TIME_LIMIT: Duration = Duration::from_secs(5);

    /// Splits `command` into words as a shell would. No shell ever sees it.
    pub fn new(command: &str, time_limit: Duration, stack: Stack) -> Result<Self, Message> {
        // On Windows a backslash separates folders, and escapes nothing.
        let command = if cfg!(windows) { &command.replace('\\', "/") } else { command };
        let mut words = shell_words::split(command)
            .map_err(|error| m!("child-bad-command", error = error.to_string()))?;
        if words.iter().any(|word| ["&&", "||", "|"].contains(&word.as_str())) {
            return Err(m!("child-no-shell"));
        }
        for word in &mut words {
            if let Some((rest, home)) = word.strip_prefix("~/").zip(dirs::home_dir()) {
                *word = home.join(rest).display().to_string();
            }
        }
        if words.is_empty() {
            Err(m!("child-empty-command"))
        } else {
            Ok(Self { words, time_limit, stack })
        }
    }

    /// The command that runs the file at `path`.
    pub fn command_for(path: &Path) -> String {
        let python = if cfg!(windows) { "python " } else { "python3 " };
        format!(
            "{}{}",
            if is_python(path) { python } else { "" },
            shell_words::quote(&path.to_string_lossy())
        )
    }

    /// Whether the command names this file, as its program or as an argument.
    pub fn uses(&self, file: &Path) -> bool {
        self.words.iter().any(|word| word != "-" && files::is_same_file(Path::new(word), file))
    }

    pub(super) fn replacing(&self, placeholder: &str, value: &str) -> Self {
        let words = self.words.iter().map(|word| word.replace(placeholder, value)).collect();
        Self { words, ..*self }
    }

    /// Is refused only if the program cannot be started.
    pub(super) fn run(
        &self,
        input: &str,
        variable: Option<(&str, &OsStr)>,
        monitor: &Monitor,
    ) -> Result<Execution, Halt> {
        let mut command = Command::new(&self.words[0]);
        let stdin = input_file(input)
            .map_err(|error| Halt::Refused(m!("child-no-input", error = error.to_string())))?;
        command
            .args(&self.words[1..])
            .envs(variable)
            .stdin(stdin)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let stack = self.stack.give_to(&mut command);

        let (began, cap) = (Instant::now(), SPARE_OUTPUT + 2 * input.len());
        let child =
            Child::spawn(command).map_err(|error| Halt::Refused(self.cannot_start(&error)))?;
        let (closed, closings) = channel();
        let stdout =
            collect(child.get().stdout().take(), closed.clone(), move |bytes| bytes.len() <= cap);
        let stderr = collect(child.get().stderr().take(), closed, |bytes| {
            bytes.drain(..bytes.len().saturating_sub(STDERR_BYTES));
            true
        });

        let mut pause = Duration::from_micros(20);
        let trouble = loop {
            monitor.check()?;
            // The pipes close as the program ends, so this wakes at once for a quick one.
            if closings.recv_timeout(POLL) == Err(std::sync::mpsc::RecvTimeoutError::Disconnected) {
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
                None if locked(&stdout).len() > cap => break None,
                None if began.elapsed() > self.time_limit => {
                    break Some(Trouble::Hang(self.time_limit));
                }
                None => {}
            }
        };
        let time = began.elapsed();
        drop(child);
        while closings.recv_timeout(LAST_WORDS).is_ok() {}

        let (output, stderr) = (locked(&stdout), locked(&stderr));
        let trouble = if output.len() > cap { Some(Trouble::Flood(cap)) } else { trouble };
        Ok(Execution {
            output: text_of(&output),
            stderr: last_lines(&text_of(&stderr)),
            trouble,
            time,
        })
    }

    fn cannot_start(&self, error: &io::Error) -> Message {
        let name = &self.words[0];
        let is_source =
            Path::new(name).extension().and_then(OsStr::to_str).is_some_and(|extension| {
                ["c", "cc", "cpp", "cxx", "java", "rs"].contains(&&*extension.to_lowercase())
            });
        let cause = match error.kind() {
            _ if is_source => m!("child-is-source"),
            io::ErrorKind::NotFound if Path::new(name).is_file() && !name.contains('/') => {
                m!("child-not-on-path", name = name)
            }
            io::ErrorKind::NotFound if Path::new(name).is_file() => {
                m!("child-no-interpreter")
            }
            io::ErrorKind::NotFound => m!("child-not-found"),
            io::ErrorKind::PermissionDenied if is_python(Path::new(name)) => {
                m!("child-is-python", name = name)
            }
            io::ErrorKind::PermissionDenied => m!("child-not-executable"),
            _ => Message::verbatim(error),
        };
        m!("child-cannot-start", name = name, cause = &cause)
    }
}

fn is_python(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("py"))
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
    ];
    match (meanings.iter().find(|(signal, _)| text.contains(signal)), status.code()) {
        (Some((signal, meaning)), _) => m!("child-signal", meaning = meaning, signal = *signal),
        (None, Some(code @ 0..)) => m!("child-exit-status", code = code.to_string()),
        _ => m!("child-ended", text = &text),
    }
}
