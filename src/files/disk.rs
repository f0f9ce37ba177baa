//! Reading a file within a size limit, and replacing one all at once or not at all.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use super::{FileError, decode::decode};
use crate::text::m;

const MAX_MEBIBYTES: u64 = 256;

/// Any text file, however its editor saved it. `-` is standard input.
pub fn load_text(path: &Path) -> Result<String, FileError> {
    let bytes = if path == "-" { read(io::stdin().lock(), 0)? } else { read_file(path)? };
    Ok(decode(bytes)?)
}

fn read_file(path: &Path) -> Result<Vec<u8>, FileError> {
    let file = File::open(path)?;
    let expected = file.metadata()?.len();
    read(file, expected)
}

fn read(source: impl Read, expected: u64) -> Result<Vec<u8>, FileError> {
    let limit = MAX_MEBIBYTES << 20;
    let mut bytes = Vec::with_capacity(if expected > limit { 0 } else { expected as usize });
    if expected > limit || source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(FileError::TooLarge(MAX_MEBIBYTES));
    }
    Ok(bytes)
}

/// Refuses a text that could not be opened again.
pub fn save_text(path: &Path, text: &str) -> Result<(), FileError> {
    if text.len() as u64 > MAX_MEBIBYTES << 20 {
        return Err(FileError::TooLarge(MAX_MEBIBYTES));
    }
    if text.contains('\0') {
        return Err(FileError::Unfit(m!("file-unwritable")));
    }
    Ok(replace(path, text)?)
}

/// Whatever goes wrong, `path` holds either its old text or all of the new.
pub fn replace(path: &Path, text: impl AsRef<[u8]>) -> io::Result<()> {
    // Renaming over a link would cut it, and leave the real file as it was.
    let target = linked_file(path)?;
    match fs::metadata(&target) {
        // Such as /dev/null or a pipe, which must stay what it is.
        Ok(file) if !file.is_file() => return fs::write(path, text),
        // A rename asks only for the folder's permission.
        Ok(file) if file.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, m!("file-read-only")));
        }
        _ => {}
    }
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(text.as_ref())?;
    file.commit()
}

/// Where `path` leads, whether or not a file is there yet.
fn linked_file(path: &Path) -> io::Result<PathBuf> {
    match (fs::canonicalize(path), fs::read_link(path)) {
        (Ok(file), _) => Ok(file),
        // What /dev/stdout leads to may have no path, and is there all the same.
        (Err(_), _) if path.exists() => Ok(path.to_owned()),
        (Err(error), Ok(next)) if error.kind() == io::ErrorKind::NotFound => {
            linked_file(&path.with_file_name(next))
        }
        (Err(circle), Ok(_)) => Err(circle),
        (Err(_), Err(_)) => Ok(path.to_owned()),
    }
}

/// Whether writing `output` would replace `input`, by any name. `-` is standard input.
pub fn is_same_file(input: &Path, output: &Path) -> bool {
    // Opening a pipe would wait for its other end.
    let file = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let input = if input == "-" { Handle::stdin().ok() } else { file(input) };
    input.is_some() && input == file(output)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn saving_swaps_the_whole_file_and_follows_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let [real, link] = ["real", "link"].map(|name| folder.path().join(name));
        fs::write(&real, "old").unwrap();
        std::os::unix::fs::symlink(&real, &link).unwrap();
        let earlier_reader = File::open(&real).unwrap();

        replace(&link, "new").unwrap();
        assert_eq!(io::read_to_string(earlier_reader).unwrap(), "old");
        assert_eq!(fs::read_to_string(&real).unwrap(), "new");
        assert!(link.is_symlink());
    }

    #[test]
    fn a_dangling_link_gets_an_ordinary_file_and_a_circle_of_links_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let [real, link, ordinary, circle] =
            ["real", "link", "ordinary", "circle"].map(|name| folder.path().join(name));
        std::os::unix::fs::symlink("real", &link).unwrap();
        std::os::unix::fs::symlink("circle", &circle).unwrap();
        fs::write(&ordinary, "").unwrap();

        replace(&link, "new").unwrap();
        let permissions = |path| fs::metadata(path).unwrap().permissions();
        assert_eq!(permissions(&real), permissions(&ordinary));
        assert!(link.is_symlink());
        assert!(replace(&circle, "new").is_err());
    }
}
