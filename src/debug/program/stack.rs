//! The stack that a tested program gets. Judges give far more than a shell does.

use std::{fmt, io, process::Command, str::FromStr};

use serde::{Deserialize, Serialize};

use super::child::Child;
use crate::text::{Message, m};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
#[expect(clippy::unsafe_derive_deserialize, reason = "its unsafe code holds for any size")]
pub struct Stack {
    pub mebibytes: u32,
}

impl Stack {
    pub const USUAL: Self = Self { mebibytes: 1024 };
    pub const MOST_MEBIBYTES: u32 = 1 << 20;

    /// Starts `command` with this stack, or as much of it as the system allows, and returns which.
    #[cfg(unix)]
    #[expect(
        unsafe_code,
        reason = "a limit for the child alone can be set only between fork and exec"
    )]
    pub(super) fn spawn(self, mut command: Command) -> io::Result<(Child, Option<Self>)> {
        use std::{os::unix::process::CommandExt, sync::Mutex};

        use nix::sys::resource::{Resource, getrlimit, rlim_t, setrlimit};

        static OWN_LIMIT: Mutex<()> = Mutex::new(());

        let _own_limit = crate::model::locked(&OWN_LIMIT);
        let (own, most) = getrlimit(Resource::RLIMIT_STACK)?;
        let bytes = most.min(rlim_t::from(self.mebibytes).saturating_mul(1 << 20));
        let set = move |limit| Ok(setrlimit(Resource::RLIMIT_STACK, limit, most)?);
        // `pre_exec` needs a fork, which takes longer than a small program does. So the child
        // inherits our limit where to change that for a moment cannot harm us.
        let child = if cfg!(target_os = "linux") && bytes >= own {
            set(bytes)?;
            let child = Child::spawn(command);
            set(own).and(child)
        } else {
            // SAFETY: the closure makes one system call, and neither allocates nor takes a lock.
            unsafe { command.pre_exec(move || set(bytes)) };
            Child::spawn(command)
        };
        Ok((child?, Some(Self { mebibytes: (bytes >> 20) as u32 })))
    }

    /// A program's stack is fixed here when it is linked, which `source` sees to.
    #[cfg(not(unix))]
    #[expect(clippy::unused_self, reason = "it stands in for the Unix one")]
    pub(super) fn spawn(self, command: Command) -> io::Result<(Child, Option<Self>)> {
        Ok((Child::spawn(command)?, None))
    }
}

/// MiB, unless it ends in `M`, `MB`, `MiB` or the same with `G`.
impl FromStr for Stack {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let (number, unit) = text.split_at(digits);
        let unit = match unit.trim().to_lowercase().as_str() {
            "" | "m" | "mb" | "mib" => Some(1),
            "g" | "gb" | "gib" => Some(1024),
            _ => None,
        };
        let mebibytes =
            number.parse::<u32>().ok().zip(unit).and_then(|(n, unit)| n.checked_mul(unit));
        let mebibytes = mebibytes.filter(|size| (1..=Self::MOST_MEBIBYTES).contains(size));
        Ok(Self { mebibytes: mebibytes.ok_or(m!("child-bad-stack"))? })
    }
}

impl fmt::Display for Stack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} MiB", self.mebibytes)
    }
}
