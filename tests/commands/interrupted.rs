//! Writing that is cut short by the system.

#![cfg(target_os = "linux")]

use std::{fs, process::Command};

use crate::{fixture, printed, run_in_shell};

#[test]
fn a_save_that_fails_or_is_killed_half_way_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("old.retro");
    fs::write(&old, "precious").unwrap();
    let strips = fs::read(fixture("strip/judge.in")).unwrap();
    // Past its first block, a write brings a signal that kills, or an error if that is ignored.
    let save = format!("ulimit -c 0; ulimit -f 1; exec \"$0\" convert - -o '{}'", old.display());
    assert_eq!(run_in_shell(&save, &strips).0, None);
    assert_eq!(fs::read_to_string(&old).unwrap(), "precious");

    let (status, _, errors) = run_in_shell(&format!("trap '' XFSZ; {save}"), &strips);
    assert!(status == Some(2) && errors.ends_with("old.retro: File too large\n"), "{errors}");
    assert_eq!(fs::read_to_string(&old).unwrap(), "precious");
}

#[test]
fn a_pipe_is_written_to_and_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe.in");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        || fs::read_to_string(pipe).unwrap()
    });
    printed(&["convert", "-", "-o", pipe.to_str().unwrap()], "X..");
    assert!(!pipe.is_file());
    assert_eq!(reader.join().unwrap(), "1\nX..\n");
}

#[test]
fn a_full_output_is_an_error_and_a_full_error_stream_is_no_panic() {
    let (status, _, errors) = run_in_shell("exec \"$0\" solve > /dev/full", b"X..");
    assert!(status == Some(2) && errors.contains("No space left"), "{errors}");
    assert_eq!(run_in_shell("exec \"$0\" solve 2> /dev/full", b"?").0, Some(2));
}
