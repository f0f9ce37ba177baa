//! A child process that takes whatever it has started with it when it goes.

use std::{
    io,
    process::{Command, ExitStatus},
    sync::{Arc, Mutex, MutexGuard, Weak},
    time::Duration,
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{temp_folder::remove_all_and_exit, usage::Usage};
use crate::model::locked;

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
        in_windows_job(&mut command);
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

    /// If it has ended: its status, and what it and the children that it waited for have used.
    #[cfg(unix)]
    #[expect(unsafe_code, reason = "only `wait4` tells what one child has used")]
    pub fn try_finish(&self) -> io::Result<Option<(ExitStatus, Usage)>> {
        use std::os::unix::process::ExitStatusExt;

        use nix::{
            libc,
            sys::resource::{UsageWho, getrusage},
        };

        /// Of `ru_maxrss`, in bytes.
        const MEMORY_UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };

        let child = self.get();
        let mut status = 0;
        // SAFETY: zeroes are a valid `rusage`, and the call writes only to it and to `status`.
        let (ended, used) = unsafe {
            let mut used: libc::rusage = std::mem::zeroed();
            let id = child.id().cast_signed();
            (libc::wait4(id, &raw mut status, libc::WNOHANG, &raw mut used), used)
        };
        match ended {
            0 => return Ok(None),
            -1 => return Err(io::Error::last_os_error()),
            _ => {}
        }
        let duration = |time: libc::timeval| {
            Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
        };
        // A child's peak starts from its parent's, so only one well above ours is the child's own.
        let ours = getrusage(UsageWho::RUSAGE_SELF)?.max_rss();
        let peak = if used.ru_maxrss > ours + ours / 8 { used.ru_maxrss as u64 } else { 0 };
        let usage = Usage {
            processor_time: duration(used.ru_utime) + duration(used.ru_stime),
            peak_memory: peak * MEMORY_UNIT,
        };
        Ok(Some((ExitStatus::from_raw(status), usage)))
    }

    /// If it has ended: its status, and its processor time.
    #[cfg(windows)]
    #[expect(unsafe_code, reason = "only this call tells the time of a process that has ended")]
    pub fn try_finish(&self) -> io::Result<Option<(ExitStatus, Usage)>> {
        use std::os::windows::io::AsRawHandle;

        use windows::Win32::{
            Foundation::{FILETIME, HANDLE},
            System::Threading::GetProcessTimes,
        };

        let mut child = self.get();
        let Some(status) = child.try_wait()? else { return Ok(None) };
        let handle = HANDLE(child.inner_child().as_raw_handle());
        let [mut created, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
        // SAFETY: the child keeps its handle open, and the call writes only to the four times.
        unsafe {
            GetProcessTimes(
                handle,
                &raw mut created,
                &raw mut ended,
                &raw mut kernel,
                &raw mut user,
            )
        }
        .map_err(io::Error::other)?;
        let duration = |time: FILETIME| {
            let ticks = (u64::from(time.dwHighDateTime) << 32) | u64::from(time.dwLowDateTime);
            Duration::from_nanos(100 * ticks)
        };
        let processor_time = duration(kernel) + duration(user);
        Ok(Some((status, Usage { processor_time, peak_memory: 0 })))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        end(&mut **self.get());
    }
}

fn end(child: &mut dyn ChildWrapper) {
    // Either fails only if there is nothing left to end.
    child.start_kill().ok();
    // A job's own `wait` is for a message that `try_wait` may have taken, and so may never return.
    if cfg!(windows) { child.inner_mut().wait() } else { child.wait() }.ok();
}

/// It gets no console of its own, and a crash ends it with no box to be dismissed.
#[cfg(windows)]
#[expect(unsafe_code, reason = "a child inherits the error mode, which only this call sets")]
fn in_windows_job(command: &mut CommandWrap) {
    use process_wrap::std::{CreationFlags, JobObject};
    use windows::Win32::System::{
        Diagnostics::Debug::{SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode},
        Threading::CREATE_NO_WINDOW,
    };

    // SAFETY: it sets flags, and takes no pointer.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
    command.wrap(CreationFlags(CREATE_NO_WINDOW)).wrap(JobObject);
}

/// A child is in a process group of its own, which the terminal's Ctrl+C does not reach.
pub fn end_children_on_interrupt() {
    let handler = || {
        let living = locked(&LIVING);
        let children: Vec<_> = living.iter().filter_map(Weak::upgrade).collect();
        // They stay locked, so that their end is not reported as a crash.
        let mut children: Vec<_> = children.iter().map(|child| locked(child)).collect();
        for child in &mut children {
            end(&mut ***child);
        }
        remove_all_and_exit(INTERRUPTED);
    };
    // It fails if the host program has a handler of its own, which then stays in charge.
    keeping_ignored_signals(|| drop(ctrlc::set_handler(handler)));
}

/// Runs `install`, and then ignores again what was ignored before, as a hang-up is under `nohup`.
#[cfg(unix)]
#[expect(unsafe_code, reason = "only `sigaction` tells how a signal is handled")]
fn keeping_ignored_signals(install: impl FnOnce()) {
    use nix::{
        libc,
        sys::signal::{SigHandler, Signal, signal},
    };

    let is_ignored = |&own: &Signal| {
        // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only writes to it.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(own as libc::c_int, std::ptr::null(), &raw mut action) == 0
                && action.sa_sigaction == libc::SIG_IGN
        }
    };
    let handled = [Signal::SIGHUP, Signal::SIGINT, Signal::SIGTERM];
    let ignored: Vec<_> = handled.into_iter().filter(is_ignored).collect();
    install();
    for own in ignored {
        // SAFETY: ignoring a signal runs no code.
        unsafe { signal(own, SigHandler::SigIgn) }.ok();
    }
}

#[cfg(not(unix))]
fn keeping_ignored_signals(install: impl FnOnce()) {
    install();
}
