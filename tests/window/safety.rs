//! Work is not lost to a crash, another program or a bad disk.

mod scenes;

use std::fs;

use egui::{Key, accesskit::Role};
use egui_kittest::kittest::Queryable;

use crate::{driver::Driver, files::edited};

const BOARD: &str = "3 1\nO\nO\nX";
const SAVED: &str = "0 1\n4 1\nO\nO\nX\n.\n";

#[test]
fn unsaved_work_comes_back_after_a_crash_with_its_file() {
    let mut window = edited(BOARD).restart();
    window.expect("Recover the changes to board.in?");
    window.expect("The last was made a moment ago.");
    window.click("Not now");

    // A second crash, straight after recovering, loses nothing either.
    let mut window = window.restart();
    window.click("Recover");
    let mut window = window.restart();
    window.click("Recover");
    window.expect("board.in · edited");
    window.command(Key::S);
    assert_eq!(window.read("board.in"), SAVED);
    assert!(!window.restart().shows("Recover"));
}

#[test]
fn work_that_was_undone_given_up_or_deleted_is_not_offered_again() {
    let mut window = edited(BOARD);
    window.command(Key::Z);
    let mut window = window.restart();
    assert!(!window.shows("Recover"));

    window.click_each(&["Change", "Increase rows", "File", "New pawn document", "Don't save"]);
    let mut window = window.restart();
    assert!(!window.shows("Recover"));

    window.use_tool("Increase rows");
    let mut window = window.restart();
    window.click("Delete them");
    assert_eq!(fs::read_dir(window.path("settings/recovery")).unwrap().count(), 0);
}

#[test]
fn the_work_of_a_running_window_is_not_offered_to_another() {
    let first = edited(BOARD);
    let settings = first.path("settings");
    let mut second = egui_kittest::Harness::new_eframe(|creation| {
        retroscope::App::new(&creation.egui_ctx, Some(&settings))
    });
    second.run_steps(3);
    assert!(second.query_by_label("Recover").is_none());
    assert!(first.restart().shows("Recover"));
}

#[test]
fn being_unable_to_keep_a_copy_is_said_once() {
    let mut window = Driver::on(BOARD);
    window.write("settings/recovery", "a file, where the folder should be");
    window.use_tool("Increase rows");
    window.expect("Unsaved work would not survive a crash");
    window.click_each(&["Dismiss the notice", "Increase rows"]);
    assert!(!window.shows("would not survive"));
}

#[test]
fn a_change_by_another_program_is_noticed_before_it_is_overwritten() {
    let mut window = edited(BOARD);
    window.write("board.in", "3 1\nX\nO\nO");
    window.command(Key::S);
    window.expect("Another program has changed board.in");
    window.click("Cancel");
    assert_eq!(window.read("board.in"), "3 1\nX\nO\nO");

    let mut window = window.restart();
    window.click("Recover");
    window.command(Key::S);
    window.click("Overwrite");
    assert_eq!(window.read("board.in"), SAVED);

    window.write("board.in", "3 1\nO\nX\nO");
    window.command(Key::S);
    window.click("Reload");
    assert_eq!(window.board(), "O\nX\nO");
}

#[test]
fn comments_in_a_document_are_asked_about_before_a_save_drops_them() {
    let document = "format = 1 # Mine\ngame = 'pawn'\n[[case]]\nboard = 'O#OX'";
    let mut window = edited(document);
    window.command(Key::S);
    assert_eq!(window.read("board.in"), document);
    window.click("Save without them");
    window.use_tool("Increase rows");
    window.command(Key::S);
    window.expect("board.in · saved");
}

#[test]
fn typed_text_that_cannot_be_read_yet_is_not_dropped_without_a_word() {
    let mut window = Driver::on("digraph { a -> b }");
    window.open_sheet("Text");
    window.click("Board as text");
    window.type_over("digraph { p -> q; q ->");
    for asking in [["File", "Save"], ["File", "New pawn document"]] {
        window.click_each(&asking);
        window.expect("The typed text has a fault");
        window.click("Go back");
    }
    assert_eq!(window.board(), "digraph { p -> q; q ->");
    window.click_each(&["File", "New pawn document", "Go on without it"]);
    window.expect("Untitled");
}

#[test]
fn typed_text_that_cannot_be_read_yet_outlives_a_change_of_case_and_a_crash() {
    let mut window = Driver::on("2\nX..\n..O\n");
    window.open_sheet("Text");
    window.click("Board as text");
    window.type_over("X.?.");
    window.open_sheet("Cases");
    window.click("Case 2");
    assert_eq!(window.board(), "..O");
    window.click_each(&["File", "Save", "Go back"]);
    assert_eq!(window.board(), "X.?.");

    let mut window = window.restart();
    window.click("Recover");
    window.expect("nexpected character");
    assert_eq!(window.board(), "X.?.");
}

#[test]
fn a_guess_is_an_edit_that_is_recovered_and_that_a_plain_file_does_not_drop_unasked() {
    let mut window = Driver::on(include_str!("../../assets/rules/template.rhai"));
    window.harness.get_by_role_and_label(Role::TextInput, "Guess").focus();
    window.settle();
    window.type_over("n % 4");
    window.expect("board.in · edited");

    let mut window = window.restart();
    window.click("Recover");
    window.expect("The guess fits");
    window.command(Key::S);
    window.expect("has no place for the guess");
}

#[test]
fn the_work_of_every_crashed_window_is_offered() {
    let mut window = edited(BOARD).restart();
    window.click("Not now");
    window.open(&window.write("other.in", BOARD));
    window.use_tool("Increase columns");

    // Backing out of the second recovery harms neither copy.
    let mut window = window.restart();
    window.expect("Recover the changes to other.in?");
    window.click_each(&["Recover", "Recover", "Cancel"]);
    let mut window = window.restart();
    window.click("Recover");
    window.expect("Recover the changes to board.in?");
    window.click_each(&["Recover", "Save"]);
    window.command(Key::S);
    assert_eq!(window.read("other.in"), "0 1\n3 2\nO.\nO.\nX.\n");
    assert_eq!(window.read("board.in"), SAVED);
    assert!(!window.restart().shows("Recover"));
}

/// For a minimised window eframe calls `logic` alone.
#[test]
fn closing_a_minimised_window_still_asks_about_unsaved_work() {
    let mut window = edited(BOARD);
    let (ctx, mut input) = (window.harness.ctx.clone(), egui::RawInput::default());
    let viewport = input.viewports.entry(egui::ViewportId::ROOT).or_default();
    (viewport.minimized, viewport.events) = (Some(true), vec![egui::ViewportEvent::Close]);
    let output = ctx.run_logic(&input, |ctx| {
        eframe::App::logic(window.harness.state_mut(), ctx, &mut eframe::Frame::_new_kittest());
    });
    let commands = &output.viewport_commands[&egui::ViewportId::ROOT];
    assert!(commands.contains(&egui::ViewportCommand::CancelClose));
    window.settle();
    window.expect("Don't save");
}

#[test]
fn damaged_preferences_give_the_defaults_and_are_replaced() {
    for damage in
        [&b"theme = 'da"[..], b"\0\xff\0\0", b"zoom = 'x'", b"zoom = nan", b"zoom = -4e30"]
    {
        let window = Driver::new();
        fs::write(window.path("settings/preferences.toml"), damage).unwrap();
        let mut window = window.restart();
        window.press(&[Key::ArrowRight]);
        assert_eq!(window.step(), 1);
        window
            .harness
            .state_mut()
            .open(std::path::Path::new("tests/fixtures/format-1/strip.retro"));
        window.settle();
        let saved: toml::Table = window.read("settings/preferences.toml").parse().unwrap();
        assert_eq!(
            (saved["theme"].as_str(), saved["zoom"].as_float()),
            (Some("system"), Some(1.0))
        );
    }
}

/// It runs itself again in a namespace of its own, where it may mount a small disk.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs unshare and user namespaces"]
fn a_full_disk_or_a_read_only_folder_leaves_the_file_whole_and_the_work_open() {
    use std::{env, process::Command};

    const INSIDE: &str = "RETROSCOPE_TEST_NAMESPACE";
    let succeed = |command: &mut Command| assert!(command.status().unwrap().success());
    if env::var_os(INSIDE).is_none() {
        let name = std::thread::current().name().unwrap().to_owned();
        let mut again = Command::new("unshare");
        again.arg("-Urm").arg(env::current_exe().unwrap()).args([&name, "--exact", "--ignored"]);
        return succeed(again.env(INSIDE, "1"));
    }
    let mut window = Driver::new();
    let disk = window.path("disk");
    let mount = |options| {
        succeed(Command::new("mount").args(["-t", "tmpfs", "-o", options, "none"]).arg(&disk));
    };
    fs::create_dir(&disk).unwrap();
    mount("size=64k");
    window.open(&window.write("disk/board.in", BOARD));
    window.use_tool("Increase rows");
    fs::write(disk.join("filler"), vec![1; 1 << 17]).unwrap_err();
    for (options, cause) in
        [("remount,rw", "No space left"), ("remount,ro", "Read-only file system")]
    {
        mount(options);
        window.command(Key::S);
        window.expect(cause);
        window.expect("Your work is still open, and the file is as it was");
        window.click("OK");
        assert_eq!(
            (&*window.read("disk/board.in"), fs::read_dir(&disk).unwrap().count()),
            (BOARD, 2)
        );
    }
    window.save_to("elsewhere.in");
    assert_eq!(window.read("elsewhere.in"), SAVED);
    succeed(Command::new("umount").arg(&disk));
}
