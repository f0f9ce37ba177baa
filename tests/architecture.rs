//! Imports run one way, as docs/architecture.md describes.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each may use only those before it.
const ROOMS: [&str; 15] = [
    "model", "text", "solve", "playback", "flawed", "draw", "games", "files", "view", "play",
    "export", "compare", "document", "app", "cli",
];
const ROOMS_WITHOUT_EGUI: [&str; 9] =
    ["model", "solve", "playback", "flawed", "compare", "text", "files", "document", "cli"];

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths =
        fs::read_dir(folder).expect("a source folder").map(|entry| entry.expect("an entry").path());
    let read = |path: PathBuf| match fs::read_to_string(&path) {
        Ok(text) => vec![(path, text)],
        Err(_) => sources(&path),
    };
    paths.flat_map(read).collect()
}

/// The first name of each path that begins with `crate::`, inside braces too.
fn rooms_used(source: &str) -> Vec<&str> {
    let first_name = |path: &'_ str| path.trim_start().find(|c: char| !c.is_alphanumeric());
    let mut starts = Vec::new();
    for path in source.split("crate::").skip(1) {
        let mut depth = 0;
        starts.push(path);
        for (offset, symbol) in path.char_indices() {
            depth += i32::from(symbol == '{') - i32::from(symbol == '}');
            match (depth, symbol) {
                (0, _) => break,
                (1, '{' | ',') => starts.push(&path[offset + 1..]),
                _ => {}
            }
        }
    }
    let names = starts.into_iter().filter_map(|path| Some(&path.trim_start()[..first_name(path)?]));
    names.filter(|name| !name.is_empty()).collect()
}

#[test]
fn the_scan_finds_rooms_in_nested_imports() {
    let source = "use crate::{\n    app::{a, b},\n    text::c,\n};\nlet x = crate::cli::run();";
    assert_eq!(rooms_used(source), ["app", "text", "cli"]);
}

#[test]
fn a_room_uses_only_the_rooms_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders =
        fs::read_dir(&root).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), ROOMS.len(), "every folder has its place in the order");
    for (place, room) in ROOMS.iter().enumerate() {
        for (path, source) in sources(&root.join(room)) {
            for used in rooms_used(&source) {
                assert!(ROOMS[..=place].contains(&used), "{} uses {used}", path.display());
            }
            let is_barred = ROOMS_WITHOUT_EGUI.contains(room);
            assert!(!(is_barred && source.contains("egui")), "{} names egui", path.display());
        }
    }
}
