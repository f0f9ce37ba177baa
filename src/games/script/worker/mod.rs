//! A script runs in a process of its own, the worker, which is this same program started again.
//!
//! Nothing inside a process can stop a built-in function that spins, or survive an overflow of the
//! stack. From outside, every such runaway is just a process that ends. This file is the outside;
//! `serve` and all that it calls are the inside.

mod call;
mod comparers;
mod engine;
mod exploring;
mod message;
mod meter;
mod serve;
mod top_level;
mod writes;

use std::{
    env,
    io::{self, BufReader},
    process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::Arc,
};

use super::{
    limits::{Limits, STACK_MEBIBYTES},
    position::ScriptPosition,
};
use crate::{
    solve::{Halt, Monitor},
    text::{Message, m, tell, warn},
};
use call::Call;
use message::{Reply, Request};

pub use message::ExploredGame;
/// Dropping it ends the process.
pub struct Worker {
    process: Child,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    source: Arc<str>,
    /// Each has been said on standard error too.
    pub warnings: Vec<Message>,
}

impl Worker {
    /// Follows every move from the script's start. The worker stays, to draw positions.
    pub fn explore(source: &Arc<str>, monitor: &Monitor) -> Result<(Self, ExploredGame), Halt> {
        let mut worker = Self::start(source)
            .map_err(|error| Halt::Refused(m!("script-no-worker", cause = error.to_string())))?;
        match worker.ask(&Request::Explore(source.to_string()), monitor)? {
            Reply::Explored(game) => Ok((worker, game)),
            _ => unreachable!("the worker answers what it is asked"),
        }
    }

    /// The rows of a position's picture. The script must define `grid`.
    pub fn grid(
        &mut self,
        position: &ScriptPosition,
        monitor: &Monitor,
    ) -> Result<Vec<String>, Halt> {
        match self.ask(&Request::Grid(position.clone()), monitor)? {
            Reply::Grid(rows) => Ok(rows),
            _ => unreachable!("the worker answers what it is asked"),
        }
    }

    fn start(source: &Arc<str>) -> io::Result<Self> {
        // This link holds even after the program's file has been replaced by a newer version.
        let program =
            if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { env::current_exe()? };
        let mut process = Command::new(program)
            .env(serve::VARIABLE, "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let (requests, replies) =
            process.stdin.take().zip(process.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let (replies, source) = (BufReader::new(replies), source.clone());
        Ok(Self { process, requests, replies, source, warnings: Vec::new() })
    }

    /// A busy worker reports every few milliseconds, so a cancel never has long to wait.
    fn ask(&mut self, request: &Request, monitor: &Monitor) -> Result<Reply, Halt> {
        // If the worker has gone, the lack of a reply says so.
        message::send(&mut self.requests, request).ok();
        let mut latest_call = None;
        loop {
            let reply = message::receive(&mut self.replies);
            monitor.check()?;
            match reply {
                Some(Reply::Working { positions, long_call }) => {
                    monitor.report_positions(positions);
                    latest_call = long_call;
                }
                Some(Reply::Printed(text)) => tell(text),
                Some(Reply::Warning(text)) => {
                    warn(&text);
                    self.warnings.push(text);
                }
                Some(Reply::Refused(cause)) => return Err(Halt::Refused(cause)),
                Some(answer) => return Ok(answer),
                None => return Err(Halt::Refused(self.why_it_ended(latest_call))),
            }
        }
    }

    fn why_it_ended(&mut self, call: Option<Call>) -> Message {
        let cause = if self.end().is_ok_and(is_stack_overflow) {
            m!("script-out-of-stack", most = STACK_MEBIBYTES)
        } else {
            m!("script-ended", most = Limits::default().memory_bytes() >> 20)
        };
        match call {
            Some(call) => call.fault(&self.source, rhai::Position::NONE, cause),
            None => cause,
        }
    }

    fn end(&mut self) -> io::Result<ExitStatus> {
        self.process.kill().ok();
        self.process.wait()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.end().ok();
    }
}

/// The worker runs before Rust has put in the handler that would turn this into an abort.
#[cfg(unix)]
fn is_stack_overflow(status: ExitStatus) -> bool {
    use nix::sys::signal::Signal::{SIGBUS, SIGSEGV};
    let signal = std::os::unix::process::ExitStatusExt::signal(&status);
    [SIGSEGV, SIGBUS].iter().any(|&fault| signal == Some(fault as i32))
}

#[cfg(not(unix))]
fn is_stack_overflow(status: ExitStatus) -> bool {
    const STATUS_STACK_OVERFLOW: u32 = 0xC000_00FD;
    status.code() == Some(STATUS_STACK_OVERFLOW.cast_signed())
}
