//! Source code as a program: it is compiled or interpreted with what is installed.

use std::{
    env,
    fs::{self, File},
    io::{self, Read, Seek},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use super::{Stack, TempFolder, child::Child};
use crate::{
    model::{Halt, Monitor, locked},
    text::{Message, m, shortened},
};

const MOST_TIME: Duration = Duration::from_mins(2);
/// The first error is the one that matters.
const MOST_ERROR_LINES: usize = 24;
/// A program and a generator.
const MOST_KEPT: usize = 2;
/// A 32-bit program has no room for a larger stack beside its arrays.
const MOST_32_BIT_STACK_MEBIBYTES: u32 = 256;

/// One of our flags, and how those of the user's begin that take its place.
type Flag = (&'static str, &'static [&'static str]);

const OPTIMISE: Flag = ("-O2", &["-O"]);
const ONLINE_JUDGE: Flag =
    ("-DONLINE_JUDGE", &["-UONLINE_JUDGE", "-DONLINE_JUDGE", "ONLINE_JUDGE"]);
const NO_WARNINGS: Flag = ("-w", &["-Werror", "-pedantic-errors"]);

struct Language {
    extensions: &'static [&'static str],
    /// The first that is installed is used, unless the variable names another.
    tools: &'static [&'static str],
    variable: &'static str,
    /// They follow the source file. `None` for an interpreter.
    flags: Option<&'static [Flag]>,
}

const LANGUAGES: [Language; 4] = [
    Language {
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &["g++", "clang++", "c++"],
        variable: "CXX",
        flags: Some(&[
            OPTIMISE,
            ("-std=gnu++2a", &["-std", "--std", "-ansi"]),
            ONLINE_JUDGE,
            NO_WARNINGS,
        ]),
    },
    Language {
        extensions: &["c"],
        tools: &["gcc", "clang", "cc"],
        variable: "CC",
        flags: Some(&[OPTIMISE, ONLINE_JUDGE, NO_WARNINGS, ("-lm", &[])]),
    },
    Language {
        extensions: &["rs"],
        tools: &["rustc"],
        variable: "RUSTC",
        flags: Some(&[
            ("-O", &["-O", "-Copt-level", "opt-level"]),
            ("--edition=2021", &["--edition"]),
            ("--crate-name=program", &["--crate-name"]),
            ("-Awarnings", &["-D", "--deny"]),
        ]),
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

/// Those of our `flags` that the user's compiler command, `tool`, has nothing in place of.
fn flags_left_to_us(flags: &[Flag], tool: &[String]) -> Vec<String> {
    let is_given = |start: &&str| tool[1..].iter().any(|word| word.starts_with(start));
    let left = flags.iter().filter(|(_, rivals)| !rivals.iter().any(is_given));
    left.map(|&(flag, _)| flag.to_owned()).collect()
}

/// The flag that links a Windows program for `target` with this stack.
fn windows_stack_flag(is_rust: bool, target: &str, stack: Stack) -> String {
    let is_64_bit = target.contains("x86_64") || target.contains("aarch64");
    let most = if is_64_bit { u32::MAX } else { MOST_32_BIT_STACK_MEBIBYTES };
    let bytes = u64::from(stack.mebibytes.min(most)) << 20;
    match (is_rust, target.contains("msvc")) {
        (true, true) => format!("-Clink-arg=/STACK:{bytes}"),
        (true, false) => format!("-Clink-arg=-Wl,--stack,{bytes}"),
        (false, true) => format!("-Wl,/STACK:{bytes}"),
        (false, false) => format!("-Wl,--stack,{bytes}"),
    }
}

/// `None` where a stack is set as a program starts, and where the user's `tool` sets one.
fn stack_flag(language: &Language, tool: &[String], stack: Stack) -> io::Result<Option<String>> {
    let sets_stack = |word: &String| {
        ["--stack", "-stack:", "/stack:"].iter().any(|flag| word.to_lowercase().contains(flag))
    };
    if !cfg!(windows) || tool.iter().any(sets_stack) {
        return Ok(None);
    }
    let is_rust = language.extensions == ["rs"];
    let mut answer = tempfile::tempfile()?;
    let mut command = Command::new(&tool[0]);
    command.args(&tool[1..]).arg(if is_rust { "-vV" } else { "-dumpmachine" });
    command.stdin(Stdio::null()).stdout(answer.try_clone()?).stderr(Stdio::null());
    Child::spawn(command)?.get().inner_mut().wait()?;
    answer.rewind()?;
    Ok(Some(windows_stack_flag(is_rust, &io::read_to_string(answer)?, stack)))
}

pub struct Build {
    source: Vec<u8>,
    flags: Vec<String>,
    folder: TempFolder,
}

impl Build {
    fn program(&self) -> PathBuf {
        self.folder.path().join("program").with_extension(env::consts::EXE_EXTENSION)
    }

    fn is_of(&self, source: &[u8], flags: &[String]) -> bool {
        self.source == source
            && self.flags == flags
            && !takes_in_other_files(&String::from_utf8_lossy(source))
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
        stack: Stack,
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

        let mut flags = flags_left_to_us(flags, &tool);
        flags.extend(stack_flag(language, &tool, stack).map_err(failed)?);

        let kept = locked(&self.0).iter().find(|build| build.is_of(&source, &flags)).cloned();
        let build = if let Some(kept) = kept {
            kept
        } else {
            let build = Build { source, flags, folder: TempFolder::new().map_err(failed)? };
            let mut command = Command::new(&tool[0]);
            command.args(&tool[1..]).arg(path).args(&build.flags).arg("-o").arg(build.program());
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
    fn a_flag_of_the_users_takes_the_place_of_ours() {
        for (language, tool, ours) in [
            (0, "g++", "-O2 -std=gnu++2a -DONLINE_JUDGE -w"),
            (0, "ccache g++ -std=c++14 -O0", "-DONLINE_JUDGE -w"),
            (1, "gcc -U ONLINE_JUDGE -Werror", "-O2 -lm"),
            (2, "rustc --edition 2018 -C opt-level=1", "--crate-name=program -Awarnings"),
        ] {
            let flags = flags_left_to_us(LANGUAGES[language].flags.unwrap(), &words(tool).unwrap());
            assert_eq!(flags.join(" "), ours);
        }
    }

    #[test]
    fn each_windows_linker_is_given_the_stack_in_its_own_words() {
        for (is_rust, target, flag) in [
            (false, "x86_64-w64-mingw32", "-Wl,--stack,1073741824"),
            (false, "mingw32", "-Wl,--stack,268435456"),
            (false, "x86_64-pc-windows-msvc", "-Wl,/STACK:1073741824"),
            (true, "host: aarch64-pc-windows-msvc", "-Clink-arg=/STACK:1073741824"),
            (true, "host: x86_64-pc-windows-gnu", "-Clink-arg=-Wl,--stack,1073741824"),
        ] {
            assert_eq!(windows_stack_flag(is_rust, target, Stack::USUAL), flag);
        }
    }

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
