//! Source code as a program: it is compiled or interpreted with what is installed.

use std::{
    env,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use super::{TempFolder, child::Child};
use crate::{
    solve::{Halt, Monitor, locked},
    text::{Message, m, shortened},
};

const MOST_TIME: Duration = Duration::from_mins(2);
/// The first error is the one that matters.
const MOST_ERROR_LINES: usize = 24;
/// A program and a generator.
const MOST_KEPT: usize = 2;

struct Language {
    extensions: &'static [&'static str],
    /// The first that is installed is used, unless the variable names another.
    tools: &'static [&'static str],
    variable: &'static str,
    /// They follow the source file. `None` for an interpreter.
    flags: Option<&'static [&'static str]>,
}

const LANGUAGES: [Language; 4] = [
    Language {
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++", "c++"],
        variable: "CXX",
        flags: Some(&["-O2", "-std=gnu++2a", "-DONLINE_JUDGE", "-w"]),
    },
    Language {
        extensions: &["c"],
        tools: &["gcc", "clang", "cc"],
        variable: "CC",
        flags: Some(&["-O2", "-DONLINE_JUDGE", "-w", "-lm"]),
    },
    Language {
        extensions: &["rs"],
        tools: &["rustc"],
        variable: "RUSTC",
        flags: Some(&["-O", "--edition=2021", "--crate-name=program", "-Awarnings"]),
    },
    Language {
        extensions: &["py"],
        // On Windows, `python3` may be a stub that opens the store.
        tools: if cfg!(windows) { &["py", "python"] } else { &["python3", "python", "pypy3"] },
        variable: "PYTHON",
        flags: None,
    },
];

/// The words of a command. A file's whole name is one, whatever spaces it has.
pub fn words(command: &str) -> Result<Vec<String>, shell_words::ParseError> {
    // On Windows a backslash separates folders, and escapes nothing.
    let command = if cfg!(windows) { &command.replace('\\', "/") } else { command };
    if Path::new(command).is_file() {
        Ok(vec![command.to_owned()])
    } else {
        shell_words::split(command)
    }
}

fn language_of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    LANGUAGES.iter().find(|own| own.extensions.contains(&&*extension) && path.is_file())
}

pub fn is_source(path: &Path) -> bool {
    language_of(path).is_some()
}

impl Language {
    fn tool(&self) -> Result<Vec<String>, Message> {
        let named = env::var(self.variable).ok().and_then(|own| words(&own).ok());
        let installed = || self.tools.iter().find(|tool| which::which(tool).is_ok());
        let tool = named.filter(|words| !words.is_empty());
        tool.or_else(|| Some(vec![(*installed()?).to_owned()])).ok_or_else(|| {
            m!("source-no-tool", tools = self.tools.join(", "), variable = self.variable)
        })
    }
}

pub struct Build {
    source: Vec<u8>,
    folder: TempFolder,
}

impl Build {
    fn program(&self) -> PathBuf {
        self.folder.path().join("program").with_extension(env::consts::EXE_EXTENSION)
    }

    fn is_of(&self, source: &[u8]) -> bool {
        self.source == source && !takes_in_other_files(&String::from_utf8_lossy(source))
    }
}

/// Such a file may have changed when this one has not.
fn takes_in_other_files(source: &str) -> bool {
    let is_module = |statement: &str| statement.split_whitespace().nth_back(1) == Some("mod");
    let unspaced = source.replace([' ', '\t'], "");
    ["#include\"", "include!", "include_str!", "include_bytes!"]
        .iter()
        .any(|own| unspaced.contains(own))
        || source.split(';').any(is_module)
}

/// The latest builds, so that code which has not changed is not compiled again.
#[derive(Clone, Default)]
pub struct Builds(Arc<Mutex<Vec<Arc<Build>>>>);

impl Builds {
    /// The words that run `path`, which need not be source code, and the build that they need.
    pub(super) fn launcher(
        &self,
        path: &Path,
        monitor: &Monitor,
    ) -> Result<(Vec<String>, Option<Arc<Build>>), Halt> {
        let name = path.display().to_string();
        let cannot = |cause| Halt::Refused(m!("child-cannot-start", name = &name, cause = cause));
        let failed = |error: io::Error| cannot(Message::verbatim(error));
        let Some(language) = language_of(path) else { return Ok((vec![name], None)) };
        let source = fs::read(path).map_err(failed)?;
        // An executable script names its own interpreter.
        if source.starts_with(b"#!") && which::which(path).is_ok() {
            return Ok((vec![name], None));
        }
        let tool = language.tool().map_err(cannot)?;
        let Some(flags) = language.flags else { return Ok(([tool, vec![name]].concat(), None)) };

        let kept = locked(&self.0).iter().find(|build| build.is_of(&source)).cloned();
        let build = if let Some(kept) = kept {
            kept
        } else {
            let build = Build { source, folder: TempFolder::new().map_err(failed)? };
            let mut command = Command::new(&tool[0]);
            command.args(&tool[1..]).arg(path).args(flags).arg("-o").arg(build.program());
            if let Some(errors) = compile(command, build.folder.path(), monitor).map_err(failed)? {
                monitor.check()?;
                let cause = m!("source-errors", name = &name);
                return Err(Halt::Refused(Message::join([cause, errors], "\n")));
            }
            let (build, mut kept) = (Arc::new(build), locked(&self.0));
            kept.insert(0, build.clone());
            kept.truncate(MOST_KEPT);
            build
        };
        Ok((vec![build.program().display().to_string()], Some(build)))
    }
}

/// Returns the compiler's errors, if it fails or is stopped.
fn compile(mut command: Command, folder: &Path, monitor: &Monitor) -> io::Result<Option<Message>> {
    let (log, began) = (folder.join("log.txt"), Instant::now());
    let writer = File::create(&log)?;
    // A compiler that is stopped cannot remove its own temporary files.
    command.env("TMPDIR", folder);
    command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
    let child = Child::spawn(command)?;
    while monitor.check().is_ok() && began.elapsed() < MOST_TIME {
        let Some(status) = child.get().try_wait()? else {
            thread::sleep(Duration::from_millis(10));
            continue;
        };
        let mut said = Vec::new();
        File::open(log)?.take(1 << 16).read_to_end(&mut said)?;
        let said = String::from_utf8_lossy(&said);
        let lines: Vec<_> =
            said.lines().take(MOST_ERROR_LINES).map(|line| shortened(line, 300)).collect();
        return Ok((!status.success()).then(|| Message::verbatim(lines.join("\n"))));
    }
    Ok(Some(m!("source-slow", seconds = MOST_TIME.as_secs())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_is_kept_only_if_its_source_is_all_in_one_file() {
        for source in [
            "mod a;",
            "use b::c;pub mod a ;",
            "\tpub(crate) mod a;",
            "include!(\"a\");",
            "# include\t\"a.h\"",
        ] {
            assert!(takes_in_other_files(source), "{source}");
        }
        for source in ["#include <set>\nint mod;\nmod = 7; x %= mod;", "mod a { }\nfn main() {}"] {
            assert!(!takes_in_other_files(source), "{source}");
        }
    }
}
