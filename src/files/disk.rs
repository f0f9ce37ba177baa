//! Reading a file within a size limit, and replacing one all at once or not at all.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

use super::{FileError, decode::decode};
use crate::text::t;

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
        return Err(FileError::Unfit(t!("file-unwritable").to_owned()));
    }
    Ok(replace(path, text)?)
}

/// Whatever goes wrong, `path` holds either its old text or all of the new.
pub fn replace(path: &Path, text: impl AsRef<[u8]>) -> io::Result<()> {
    // Renaming over a link would cut it, and leave the real file as it was.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    match fs::metadata(&target) {
        // Such as /dev/null or a pipe, which must stay what it is.
        Ok(file) if !file.is_file() => return fs::write(path, text),
        // A rename asks only for the folder's permission.
        Ok(file) if file.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, t!("file-read-only")));
        }
        _ => {}
    }
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(text.as_ref())?;
    file.commit()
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
}
