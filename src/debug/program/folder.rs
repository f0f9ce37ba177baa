//! The empty folder in which one run takes place, so that a program cannot touch its user's files.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{self, Component, Path, PathBuf},
    process::Command,
};

use super::{TempFolder, input_file::InputFile, source::is_source};

pub struct Folder {
    path: PathBuf,
    /// The files that hold the input, by their names.
    inputs: Vec<(String, InputFile)>,
    /// Whatever has been brought in from the user's folder.
    brought: Vec<PathBuf>,
    _root: TempFolder,
}

/// Whether a whole word of a command can only be a path, and so can be replaced by its full form.
fn is_surely_path(index: usize, word: &str) -> bool {
    if index == 0 {
        word.contains(path::is_separator)
    } else {
        word.contains(|letter| letter == '.' || path::is_separator(letter))
            && Path::new(word).exists()
    }
}

/// The relative paths that an argument may mean, as in `sh -c './a.out'` or `python3 -m solution`.
fn paths_in(argument: &str) -> impl Iterator<Item = PathBuf> {
    let pieces =
        argument.split(|letter: char| letter.is_whitespace() || "'\"=:;,<>|&()".contains(letter));
    let quoted = shell_words::split(argument).unwrap_or_default();
    let names = pieces.map(str::to_owned).chain(quoted).filter(|name| !name.is_empty());
    let paths = names.flat_map(|name| [format!("{name}.py"), name]).map(PathBuf::from);
    let is_relative = |path: &Path| {
        !matches!(path.components().next(), Some(Component::RootDir | Component::Prefix(_)))
    };
    paths.filter(move |path| is_relative(path) && path.exists())
}

/// Programs and folders are linked, so that they find what lies beside them. Other files are
/// copied, so that a write does not reach the original.
fn bring(original: &Path, place: &Path) -> io::Result<()> {
    place.parent().map(fs::create_dir_all).transpose()?;
    if place.symlink_metadata().is_ok() {
        return Ok(());
    }
    let is_data = original.is_file() && !is_source(original) && which::which(original).is_err();
    if is_data { fs::copy(original, place).map(drop) } else { link(original, place) }
}

#[cfg(unix)]
fn link(original: &Path, place: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, place)
}

/// Windows lets few users make a link.
#[cfg(not(unix))]
fn link(original: &Path, place: &Path) -> io::Result<()> {
    if original.is_file() { fs::copy(original, place).map(drop) } else { Ok(()) }
}

impl Folder {
    /// Also returns the command for `words`, whose relative paths mean there what they mean here.
    pub fn for_command(words: &[String]) -> io::Result<(Self, Command)> {
        let mut arguments = Vec::new();
        let mut mentioned = Vec::new();
        for (index, word) in words.iter().enumerate() {
            if is_surely_path(index, word) {
                arguments.push(path::absolute(word)?);
            } else {
                arguments.push(word.into());
                if index > 0 {
                    mentioned.extend(paths_in(word));
                }
            }
        }
        let root = TempFolder::new()?;
        // The folder lies so deep that a path with `..` in it stays inside the temporary one.
        let ups =
            |path: &PathBuf| path.components().filter(|&part| part == Component::ParentDir).count();
        let depth = mentioned.iter().map(ups).max().unwrap_or(0);
        let path = (0..depth).fold(root.path().to_owned(), |path, _| path.join("run"));
        if depth > 0 {
            fs::create_dir_all(&path)?;
        }
        let mut brought = Vec::new();
        for relative in mentioned {
            let place = path.join(&relative);
            bring(&path::absolute(relative)?, &place)?;
            brought.push(place);
        }

        let mut command = Command::new(&arguments[0]);
        command.args(&arguments[1..]).current_dir(&path);
        // `java Main` names a class in the user's folder.
        if std::env::var_os("CLASSPATH").is_none()
            && let Ok(here) = std::env::current_dir()
        {
            command.env("CLASSPATH", here);
        }
        Ok((Self { path, inputs: Vec::new(), brought, _root: root }, command))
    }

    pub fn add_input(&mut self, name: &str, input: &str) -> io::Result<()> {
        let path = self.path.join(name);
        // A link must not be written through.
        if path.is_symlink() {
            fs::remove_file(&path)?;
        }
        let file = File::options().read(true).write(true).create(true).truncate(true).open(path)?;
        self.inputs.push((name.to_owned(), InputFile::new(file, input)?));
        Ok(())
    }

    pub fn inputs(&self) -> &[(String, InputFile)] {
        &self.inputs
    }

    /// The name and the size of each file that the program has made.
    pub fn written(&self) -> Vec<(String, u64)> {
        let described = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            // Where case does not matter, an input may be listed under another spelling.
            let is_input = self.inputs.iter().any(|(input, _)| input.eq_ignore_ascii_case(&name));
            if is_input || self.brought.contains(&entry.path()) {
                return None;
            }
            let metadata = fs::metadata(entry.path()).ok()?;
            metadata.is_file().then_some((name, metadata.len()))
        };
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let mut written: Vec<_> = entries.filter_map(described).collect();
        written.sort_unstable();
        written
    }

    /// Up to `most` bytes of a file, and none if it cannot be read.
    pub fn read(&self, name: &str, most: usize) -> Vec<u8> {
        let mut bytes = Vec::new();
        let file = File::open(self.path.join(name));
        file.and_then(|file| file.take(most as u64).read_to_end(&mut bytes)).ok();
        bytes
    }
}
