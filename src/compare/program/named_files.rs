//! The files that an olympiad program reads and writes in place of its standard streams.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    str::FromStr,
};

use super::TempFolder;
use crate::text::{Message, m};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NamedFiles {
    inputs: BTreeSet<String>,
    outputs: BTreeSet<String>,
}

/// Where one run takes place, so that nobody's own files of those names are touched.
pub struct Folder {
    folder: TempFolder,
    outputs: Vec<PathBuf>,
}

fn is_bare_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && name.chars().all(|letter| letter.is_alphanumeric() || "._-".contains(letter))
}

impl NamedFiles {
    /// The strings in a file of source code that are such names.
    pub fn in_source(path: &Path) -> Self {
        let source = fs::read(path).unwrap_or_default();
        let source = String::from_utf8_lossy(&source);
        let named = |endings: &[&str]| {
            let strings = source.split(['"', '\'']).filter(|text| is_bare_name(text));
            let is_meant =
                |name: &&str| endings.iter().any(|end| name.to_lowercase().ends_with(end));
            strings.filter(is_meant).map(str::to_owned).collect()
        };
        Self {
            inputs: named(&[".in", ".inp", "in.txt", "input.txt"]),
            outputs: named(&[".out", ".ans", "out.txt", "output.txt"]),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// `None` if there are no files, and the program can run where we do.
    pub(super) fn folder(&self, input: &str) -> io::Result<Option<Folder>> {
        if self.is_empty() {
            return Ok(None);
        }
        let folder = TempFolder::new()?;
        self.inputs.iter().try_for_each(|name| fs::write(folder.path().join(name), input))?;
        let outputs = self.outputs.iter().map(|name| folder.path().join(name)).collect();
        Ok(Some(Folder { folder, outputs }))
    }
}

/// `zu` for `zu.in` and `zu.out`, the two names with a comma, or nothing.
impl FromStr for NamedFiles {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let names: Vec<_> = text.split([',', '，', ' ']).filter(|name| !name.is_empty()).collect();
        let (input, output) = match names[..] {
            [] => return Ok(Self::default()),
            _ if !names.iter().all(|name| is_bare_name(name)) => return Err(m!("files-unread")),
            [name] => {
                let stem = name.strip_suffix(".in").unwrap_or(name);
                (format!("{stem}.in"), format!("{stem}.out"))
            }
            [input, output] if input != output => (input.to_owned(), output.to_owned()),
            _ => return Err(m!("files-unread")),
        };
        Ok(Self { inputs: [input].into(), outputs: [output].into() })
    }
}

impl Folder {
    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn output_bytes(&self) -> usize {
        let sizes = self.outputs.iter().filter_map(|path| Some(fs::metadata(path).ok()?.len()));
        sizes.max().unwrap_or(0) as usize
    }

    /// Up to `most` bytes of the first output file that has any.
    pub fn output(&self, most: usize) -> Option<Vec<u8>> {
        self.outputs.iter().find_map(|path| {
            let mut bytes = Vec::new();
            File::open(path).ok()?.take(most as u64).read_to_end(&mut bytes).ok()?;
            (!bytes.is_empty()).then_some(bytes)
        })
    }
}
