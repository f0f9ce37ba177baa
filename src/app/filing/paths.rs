//! The paths that are offered, and those that are typed.

use std::path::{Path, PathBuf};

use crate::{
    document::{Document, Origin},
    files::Format,
};

pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

pub fn suggested_path(document: &Document) -> PathBuf {
    let is_whole = |origin: &Origin| document.omissions(origin.format).is_empty();
    match document.origin() {
        Some(origin) if is_whole(origin) => origin.path.clone(),
        Some(origin) => origin.path.with_extension(Format::Document.extension()),
        None => {
            let name = document.name();
            let name = name
                .split(|letter: char| !letter.is_alphanumeric())
                .filter(|word| !word.is_empty())
                .collect::<Vec<_>>()
                .join("-");
            absolute(&Path::new(&name.to_lowercase()).with_extension(Format::Document.extension()))
        }
    }
}

/// Never the document's own file, which a DOT graph's would otherwise be.
pub fn export_path(document: &Document, extension: &str) -> PathBuf {
    let path = suggested_path(document);
    path.with_file_name(format!(
        "{}-export.{extension}",
        path.file_stem().unwrap_or_default().display()
    ))
}

/// Forgives the quotes that "Copy as path" adds, and reads `~` as a shell would.
pub fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    let in_home = path.strip_prefix("~").ok().zip(dirs::home_dir());
    in_home.map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest))
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).display().to_string()
}
