use std::{fs, path::Path};

use crate::{fixture, printed, refusal};

fn convert(from: &Path, to: &Path) -> String {
    printed(&["convert", from.to_str().unwrap(), "-o", to.to_str().unwrap()], "");
    fs::read_to_string(to).unwrap()
}

#[test]
fn judge_input_comes_back_from_a_document_unchanged() {
    let folder = tempfile::tempdir().unwrap();
    let [document, back] = ["a b.RETRO", "back.in"].map(|name| folder.path().join(name));
    for original in ["pawn/small.in", "strip/judge.in"].map(fixture) {
        assert!(convert(&original, &document).starts_with("format = 1\n"));
        assert_eq!(convert(&document, &back), fs::read_to_string(original).unwrap());
    }
}

#[test]
fn every_saved_sample_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let samples = ["format-1", "format-2"].map(|format| fs::read_dir(fixture(format)).unwrap());
    for sample in samples.into_iter().flatten().map(|entry| entry.unwrap().path()) {
        let copy = convert(&sample, &folder.path().join("copy.retro"));
        let original = fs::read_to_string(sample).unwrap();
        assert_eq!(copy.parse::<toml::Table>().unwrap(), original.parse().unwrap());
    }
}

#[test]
fn a_refused_conversion_leaves_the_old_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let target = folder.path().join("old.in");
    fs::write(&target, "precious").unwrap();
    let (source, name) = (fixture("format-1/strip.retro"), target.to_str().unwrap());
    let message = refusal(&["convert", source.to_str().unwrap(), "-o", name], "");
    assert!(message.contains("in case 2 two X marks touch"), "{message}");
    assert_eq!(fs::read_to_string(&target).unwrap(), "precious");
    assert!(refusal(&["convert", "-", "-o", "out.txt"], ".").contains(".retro"));
}
