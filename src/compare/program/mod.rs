//! Someone's program: a command or a source file, and how it is to be run.

mod child;
mod execution;
mod named_files;
mod source;
mod stack;
mod temp_folder;

pub use child::end_children_on_interrupt;
pub use execution::{Execution, Trouble};
pub use named_files::NamedFiles;
pub use source::Builds;
pub use stack::Stack;
pub(super) use temp_folder::TempFolder;

use std::{
    ffi::OsStr,
    io,
    path::{Path, PathBuf},
    process::Command,
    sync::Arc,
    time::Duration,
};

use crate::{
    files,
    solve::{Halt, Monitor},
    text::{Message, m},
};
use execution::Running;
use source::Build;

#[derive(Clone)]
pub struct Program {
    /// At least one.
    words: Vec<String>,
    pub time_limit: Duration,
    stack: Stack,
    named_files: NamedFiles,
    /// The compiled file goes when this does.
    _build: Option<Arc<Build>>,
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

    /// Splits `command` into words as a shell would, unless it is a file's name. No shell ever sees it.
    pub fn new(command: &str, time_limit: Duration, stack: Stack) -> Result<Self, Message> {
        let mut words = source::words(command)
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
            Ok(Self { words, time_limit, stack, named_files: NamedFiles::default(), _build: None })
        }
    }

    /// The command that runs the file at `path`.
    pub fn command_for(path: &Path) -> String {
        shell_words::quote(&path.to_string_lossy()).into_owned()
    }

    /// The file of source code that the command names, as its program or as an argument.
    pub fn source(&self) -> Option<PathBuf> {
        self.words.iter().map(PathBuf::from).find(|word| source::is_source(word))
    }

    /// Compiles it or finds its interpreter, if it is source code.
    pub fn built(mut self, builds: &Builds, monitor: &Monitor) -> Result<Self, Halt> {
        let (launcher, build) = builds.launcher(Path::new(&self.words[0]), monitor)?;
        self.words.splice(..1, launcher);
        Ok(Self { _build: build, ..self })
    }

    /// With none `given`, it gets those that its source code names. This comes before it is built.
    pub fn with_files(self, given: NamedFiles) -> Self {
        let named = || self.source().map(|source| NamedFiles::in_source(&source));
        let named_files = if given.is_empty() { named().unwrap_or_default() } else { given };
        Self { named_files, ..self }
    }

    /// Whether the command names this file, as its program or as an argument.
    pub fn uses(&self, file: &Path) -> bool {
        self.words.iter().any(|word| word != "-" && files::is_same_file(Path::new(word), file))
    }

    pub(super) fn replacing(&self, placeholder: &str, value: &str) -> Self {
        let words = self.words.iter().map(|word| word.replace(placeholder, value)).collect();
        Self { words, ..self.clone() }
    }

    /// Is refused only if the program cannot be started.
    pub(super) fn run(
        &self,
        input: &str,
        variable: Option<(&str, &OsStr)>,
        monitor: &Monitor,
    ) -> Result<Execution, Halt> {
        let folder = self.named_files.folder(input);
        let folder = folder
            .map_err(|error| Halt::Refused(m!("child-no-input", error = error.to_string())))?;
        // In a folder of its own, the command's files must still be found.
        let word = |word: &String| match std::path::absolute(word) {
            Ok(path) if folder.is_some() && path.is_file() => path,
            _ => word.into(),
        };
        let mut command = Command::new(word(&self.words[0]));
        command.args(self.words[1..].iter().map(word)).envs(variable);
        if let Some(folder) = &folder {
            command.current_dir(folder.path());
        }
        Running::start(command, input, self.stack)
            .map_err(|error| Halt::Refused(self.cannot_start(&error)))?
            .finish(self.time_limit, folder.as_ref(), monitor)
    }

    fn cannot_start(&self, error: &io::Error) -> Message {
        let name = &self.words[0];
        let is_there = Path::new(name).is_file();
        let cause = match error.kind() {
            _ if is_there && Path::new(name).extension().is_some_and(|own| own == "java") => {
                m!("child-is-java", name = name)
            }
            io::ErrorKind::NotFound if is_there && !name.contains('/') => {
                m!("child-not-on-path", name = name)
            }
            io::ErrorKind::NotFound if is_there => m!("child-no-interpreter"),
            io::ErrorKind::NotFound => m!("child-not-found"),
            io::ErrorKind::PermissionDenied => m!("child-not-executable"),
            _ => Message::verbatim(error),
        };
        m!("child-cannot-start", name = name, cause = &cause)
    }
}
