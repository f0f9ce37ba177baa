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
        assert!(convert(&original, &document).starts_with("format = 3\n"));
        assert_eq!(convert(&document, &back), fs::read_to_string(original).unwrap());
    }
}

#[test]
fn every_saved_sample_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let samples = ["format-1", "format-2"].map(|format| fs::read_dir(fixture(format)).unwrap());
    for sample in samples.into_iter().flatten().map(|entry| entry.unwrap().path()) {
        let copy = convert(&sample, &folder.path().join("copy.retro"));
        let original = fs::read_to_string(&sample).unwrap();
        let migrated = original.replace("treblecross", "0.007").replace("0.11337", "treblecross");
        let mut expected: toml::Table = migrated.parse().unwrap();
        expected["format"] = 3.into();
        assert_eq!(copy.parse::<toml::Table>().unwrap(), expected, "{}", sample.display());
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

#[test]
fn the_other_fields_of_a_chess_position_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let [notes, document] = ["notes.epd", "notes.retro"].map(|name| folder.path().join(name));
    let text = "8/8/8/8/8/2k5/1R6/K7 w - - bm Kb1; dm 16; id \"my  study\"; c0 \"注释，\";\nk3/4/4/1K1R b - - 12 40\n";
    fs::write(&notes, text).unwrap();
    assert_eq!(convert(&notes, &notes), text);
    convert(&notes, &document);
    assert_eq!(convert(&document, &notes), text);
}
