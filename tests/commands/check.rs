//! `check` on real child programs, and on saved outputs.

use std::{env::consts::EXE_SUFFIX, fs, path::MAIN_SEPARATOR_STR, thread::sleep, time::Duration};

use sysinfo::{ProcessStatus, ProcessesToUpdate, System};

use crate::{Scratch, contestant::contestant, fixture, problem, refusal, run};

const BOARDS: &str = "0 2\n3 1\nO\nO\nX\n5 1\nO\nO\n.\nX\n#\n";

fn against(arguments: &str, options: &[&str]) -> (i32, String) {
    let (status, out, _) = run(
        &[&["check", "-", "--against", &contestant(arguments)], options].concat(),
        BOARDS.as_bytes(),
    );
    (status, out)
}

fn saved(input: &str, output: &[u8]) -> (i32, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, output).unwrap();
    let (status, out, _) =
        run(&["check", "-", "--answers", file.path().to_str().unwrap()], input.as_bytes());
    (status, out)
}

#[test]
fn a_right_program_passes_on_the_judges_files() {
    for (game, file, count) in [("pawn", "pawn/small.in", 61), ("strip", "strip/judge.in", 100)] {
        let (status, out, _) = run(
            &[
                "check",
                fixture(file).to_str().unwrap(),
                "--against",
                &contestant(game),
                "--time-limit",
                "60",
            ],
            b"",
        );
        assert_eq!(
            (status, out.lines().last().unwrap()),
            (0, &*format!("All {count} answers are right."))
        );
    }
}

#[test]
fn a_wrong_answer_stands_beside_the_right_one_with_its_likely_cause() {
    let (status, out) = against("pawn shared-cell", &[]);
    assert_eq!(status, 1);
    assert!(out.contains("1      Red 1     Red 1\n2      Black 2   Red 3  <- wrong\n"), "{out}");
    assert!(out.contains("Your program behaves as if the reds may share a cell"), "{out}");
}

#[test]
fn each_way_of_misbehaving_has_its_own_report() {
    for (bug, report) in [
        ("crash", "The program crashed"),
        ("crash", "  | index 7 is out of range"),
        ("flood", "flooded its output past the cap of 16 MiB"),
        ("chatter", "line 1 is “queue size = 3”"),
        ("chatter", "Debug lines belong on standard error"),
        ("chatter", "2      Black 2   Black 2\n"),
    ] {
        let (status, out) = against(&format!("pawn {bug}"), &["--time-limit", "60"]);
        assert!(status == 1 && out.contains(report), "{bug}: {out}");
    }
}

#[test]
#[cfg_attr(windows, ignore = "Wine gives the caller's processor time for every process")]
fn a_program_that_waits_is_told_from_one_that_works_too_long() {
    for (bug, report) in [
        ("hang", "still waiting after 5 s by the clock"),
        ("spins", "over the time limit of 1 s of processor time"),
    ] {
        let (status, out) = against(&format!("pawn {bug}"), &[]);
        assert!(status == 1 && out.contains(report), "{bug}: {out}");
    }
}

#[test]
fn a_program_that_cannot_be_started_is_bad_usage() {
    for (command, cause) in [
        ("./no-such-program", "cannot start ./no-such-program: there is no such program"),
        ("main.cpp", "cannot start main.cpp: there is no such program"),
        ("'unclosed", "cannot read the command"),
        ("  ", "the command is empty"),
        ("g++ a.cpp && ./a.out", "without a shell"),
    ] {
        let message = refusal(&["check", "-", "--against", command], BOARDS);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_path_with_spaces_and_chinese_needs_no_quotes() {
    let (folder, built) = (Scratch::new(), shell_words::split(&contestant("")).unwrap());
    fs::create_dir(folder.path("我的 程序")).unwrap();
    let name = ["我的 程序", MAIN_SEPARATOR_STR, "a b", EXE_SUFFIX].concat();
    let (program, input) = (folder.path(&name), folder.write("棋 盘.in", BOARDS));
    fs::copy(&built[0], &program).unwrap();
    let (status, out, _) =
        run(&["check", &input, "--against", &format!("\"{program}\" pawn")], b"");
    assert_eq!(status, 0, "{out}");
    // With no argument it knows no problem, and fails. But it has been found.
    let (status, out, _) = run(&["check", &input, "--against", &program], b"");
    assert!(status == 1 && out.contains("crashed"), "{out}");
}

#[test]
fn a_crash_is_put_into_words() {
    let (status, out) = against("pawn wild-read", &[]);
    assert!(status == 1 && out.contains("such as an index out of range"), "{out}");
}

#[test]
fn what_a_program_leaves_running_is_ended() {
    let folder = Scratch::new();
    assert_eq!(against(&format!("pawn orphan '{}'", folder.path("id")), &[]).0, 0);
    let (mut system, id) = (System::new().unwrap(), folder.read("id").parse().unwrap());
    let has_ended = (0..300).any(|_| {
        sleep(Duration::from_millis(100));
        system.refresh_processes(ProcessesToUpdate::Some(&[id]), true);
        system.process(id).is_none_or(|own| own.status() == ProcessStatus::Zombie)
    });
    assert!(has_ended);
}

#[test]
fn no_shell_sees_the_command() {
    let folder = tempfile::tempdir().unwrap();
    let trace = folder.path().join("trace");
    assert_eq!(against(&format!("pawn none > '{}' ; $(false)", trace.display()), &[]).0, 0);
    assert!(!trace.exists());
}

#[cfg(target_os = "linux")]
mod processes {
    use std::{
        path::Path,
        process::{Child, Command, Stdio},
    };

    use super::*;

    fn eventually(is_so: impl Fn() -> bool) -> bool {
        (0..3000).any(|_| {
            is_so() || {
                sleep(Duration::from_millis(10));
                false
            }
        })
    }

    fn interrupted(child: &mut Child) -> Option<i32> {
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        child.wait().unwrap().code()
    }

    fn has_ended(id_file: &Path) -> bool {
        let status =
            fs::read_to_string(format!("/proc/{}/stat", fs::read_to_string(id_file).unwrap()));
        status.ok().is_none_or(|status| status.contains(") Z "))
    }

    #[test]
    fn an_interrupt_ends_the_program_too() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let hangs = format!("sh -c 'printf $$ > {}; exec sleep 600'", file.path().display());
        let mut check = Command::new(env!("CARGO_BIN_EXE_retroscope"));
        check.arg("check").arg(fixture("strip/judge.in")).args([
            "--time-limit",
            "600",
            "--against",
            &hangs,
        ]);
        let mut check = check.stdout(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| fs::metadata(file.path()).unwrap().len() > 0));
        assert_eq!(interrupted(&mut check), Some(130));
        assert!(eventually(|| has_ended(file.path())));
    }

    #[test]
    #[ignore = "needs gcc"]
    fn an_interrupt_leaves_no_temporary_files_while_compiling_or_running() {
        let folder = Scratch::new();
        let sign = folder.path("sign");
        let code = format!(
            r#"#include <stdio.h>
            #include <unistd.h>
            int main() {{ fopen("zu.out", "w"); fopen("{sign}", "w"); sleep(600); }}"#
        );
        let hangs = format!("sh -c 'mktemp; touch {sign}; exec sleep 600'");
        for compiler in ["gcc", &hangs] {
            let temporary = tempfile::tempdir().unwrap();
            let mut check = Command::new(env!("CARGO_BIN_EXE_retroscope"));
            check.arg("check").arg(fixture("strip/judge.in")).args(["--time-limit", "600"]);
            check.args(["--against", &folder.write("a.c", &code)]);
            let mut check =
                check.env("CC", compiler).env("TMPDIR", temporary.path()).spawn().unwrap();
            assert!(eventually(|| fs::remove_file(&sign).is_ok()));
            let left = || fs::read_dir(temporary.path()).unwrap().count();
            assert_ne!(left(), 0);
            assert_eq!(interrupted(&mut check), Some(130));
            assert_eq!(left(), 0, "{compiler}");
        }
    }
}

#[test]
fn a_saved_output_reads_the_same_however_it_was_saved() {
    let utf16: Vec<u8> =
        "\u{feff}Red 1\r\nBlack 2\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for output in [
        &b"Red 1\nBlack 2"[..],
        b" Red  1 \r\rBlack\t2\r\x1a",
        "样例输出 #1\n```\nRed　１\nBlack 2\n```\n".as_bytes(),
        &utf16,
    ] {
        assert_eq!(saved(BOARDS, output).0, 0, "{output:?}");
    }
    for (output, finding) in [
        ("Red 1\n", "1 of 2 answers is missing"),
        ("", "2 of 2 answers are missing"),
        ("Red 1\nBlack 2\nTie\n", "1 line too many"),
        ("Red 1\nblack 2\n", "only its spelling"),
        ("Red 1 Black 2", "each goes on a line of its own"),
        ("ans: Red 1\nans: Black 2", "more or less round it"),
    ] {
        let (status, out) = saved(BOARDS, output.as_bytes());
        assert!(status == 1 && out.contains(finding), "{out}");
    }
}

#[test]
fn no_cause_and_no_advice_is_given_that_the_output_does_not_bear_out() {
    for (output, last_line) in [
        ("Red 4\nBlack 9", "2 of 2 answers are wrong."),
        ("Tie\nTie", "2 of 2 answers are wrong."),
        ("Red 1\nBlack 2\nTie\n", "line 3 is “Tie”."),
    ] {
        let (status, out) = saved(BOARDS, output.as_bytes());
        assert!(status == 1 && out.trim_end().ends_with(last_line), "{out}");
    }
}

#[test]
fn a_flag_that_would_have_no_effect_is_refused() {
    let folder = Scratch::new();
    let (right, rules) = (folder.write("right", "Red 1\nBlack 2\n"), problem("cses-1729"));
    let program = contestant("pawn");
    for (arguments, cause) in [
        (&["--answers", &right, "--time-limit", "1"][..], "--time-limit is for running"),
        (&["--answers", &right, "--stack", "8"], "--stack is for running"),
        (&["--table", &right, "--files", "zu"], "--files is for running"),
        (&["--table", &right, "--words", "Tie=Draw"], "--words is for answers"),
        (&["--against", &program, "--rules", &rules, "--case", "1"], "--case is only for --table"),
        (&["--answers", &right, "--set", "n=1"], "--set"),
    ] {
        let message = refusal(&[&["check", "-"], arguments].concat(), BOARDS);
        assert!(message.contains(cause), "{message}");
    }
    let message = refusal(&["check", &rules, "--against", &program], "");
    assert!(message.contains("check INPUT --rules SCRIPT"), "{message}");
    assert!(refusal(&["snippet", "cpp", "--game", "rules", "--set", "n=1"], "").contains("--set"));

    let no_generator = "fn start() { 0 } fn moves(n) { [] } fn judge(input) { input.line() }";
    let rules = folder.write("a.rhai", no_generator);
    let options = ["--rules", &rules, "--gen", &program, "--shrink-time", "5"];
    let (status, report) = folder.stress("out.in", &program, &options);
    assert!(status == 2 && report.contains("--shrink-time has no effect"), "{report}");
}

#[test]
fn a_graph_is_checked_node_by_node() {
    let graph = "digraph { input -> b -> c; d -> d }";
    assert_eq!(saved(graph, b"input loss 2\nb win 1\nc loss 0\nd draw\n").0, 0);
    let (status, out) = saved(graph, b"input loss 2\nb win 1\nc loss 0\nd loss 0\n");
    assert!(status == 1 && out.contains("d draw        d loss 0  <- wrong"), "{out}");
    let ourselves = format!("{} solve", shell_words::quote(env!("CARGO_BIN_EXE_retroscope")));
    assert_eq!(run(&["check", "-", "--against", &ourselves], graph.as_bytes()).0, 0);
}
