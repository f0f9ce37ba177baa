//! Programs as people write them: source code, named files, limits, and another judge's words.

use std::{fs, process::Command};

use crate::{Scratch, contestant::contestant, feed, fixture, problem, run};

/// The exit status and all that is printed by a check of two strips, of which the second is lost.
fn check_command(command: &str, options: &[&str]) -> (i32, String) {
    let arguments = [&["check", "-", "--against", command], options];
    let (status, report, errors) = run(&arguments.concat(), b"2\n.\n..\n");
    (status, report + &errors)
}

fn check(program: &str) -> (i32, String) {
    check_command(&shell_words::quote(program), &["--time-limit", "60"])
}

const ANSWERS: &str = r"Case 1: Yes\nCase 2: No\n";

/// The exit status and all that is printed by a command that is run in `folder`.
fn run_in(folder: &Scratch, arguments: &[&str], variables: &[(&str, &str)]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_retroscope"));
    command.args(arguments).current_dir(folder.path("")).envs(variables.iter().copied());
    let (status, report, errors) = feed(&mut command, b"2\n.\n..\n");
    (status.unwrap(), report + &errors)
}

/// A folder with copies of these fixtures.
fn folder_with(names: &[&str]) -> Scratch {
    let folder = Scratch::new();
    for name in names {
        fs::copy(fixture("verdicts").join(name), folder.path(name)).unwrap();
    }
    folder
}

#[test]
#[cfg_attr(windows, ignore = "needs rustc, which Wine lacks")]
fn source_code_is_compiled_and_its_errors_are_shown() {
    let folder = Scratch::new();
    let right = folder.write("my solution.rs", &format!("fn main() {{ print!(\"{ANSWERS}\") }}"));
    assert_eq!(check(&right).0, 0);
    let (status, report) = check(&folder.write("broken.rs", "fn main() {\n    answer()\n}"));
    assert!(
        status == 2 && report.contains("does not compile") && report.contains("broken.rs:2:5"),
        "{report}"
    );
}

#[test]
#[cfg_attr(windows, ignore = "needs rustc, which Wine lacks")]
fn named_files_are_found_from_what_a_program_does_and_the_users_own_are_untouched() {
    let folder = Scratch::new();
    let program = format!(
        "use std::{{env, fs}}; fn main() {{
            let names: Vec<_> = env::args().skip(1).map(|name| name.replace('_', \".\")).collect();
            for output in &names[1..] {{ fs::write(output, \"\").unwrap(); }}
            if fs::read(&names[0]).is_ok_and(|input| input == b\"2\\n.\\n..\\n\") {{
                for output in &names[1..] {{ fs::write(output, \"{ANSWERS}\").unwrap(); }}
            }}
        }}"
    );
    folder.write("a.rs", &program);
    for name in ["zu.in", "zu.out"] {
        folder.write(name, "mine");
    }
    for (command, options, status, finding) in [
        ("a.rs zu_in zu_out debug_log", &[][..], 0, "All 2 answers are right"),
        (
            "a.rs data_txt result_txt",
            &[],
            2,
            "not known which file it reads; give its files with --files",
        ),
        ("a.rs input_txt one two", &[], 2, "not known which has the answers"),
        ("a.rs data_txt result_txt", &["--files", "data.txt,result.txt"], 0, "All 2 answers"),
        ("a.rs data_txt", &[], 1, "If it reads a named file, give its files with --files"),
        ("a.rs", &["--files", "../zu"], 2, "named files are a name such as zu"),
    ] {
        let check = ["check", "-", "--against", command];
        let (found, report) = run_in(&folder, &[&check, options].concat(), &[]);
        assert!(found == status && report.contains(finding), "{command}: {report}");
    }
    assert_eq!([folder.read("zu.in"), folder.read("zu.out")], ["mine", "mine"]);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 3);
}

#[cfg(unix)]
#[test]
fn relative_paths_in_a_command_work_in_the_programs_own_folder() {
    let folder = Scratch::new();
    let built = shell_words::split(&contestant("")).unwrap();
    std::os::unix::fs::symlink(&built[0], folder.path("solver")).unwrap();
    // The argument `strip` must stay as it is, though a file has that name.
    for name in ["strip", "zu.out"] {
        folder.write(name, "mine");
    }
    folder.write("wrapper", "exec \"$1\" strip");
    let name = std::path::Path::new(&folder.path("")).file_name().unwrap().display().to_string();
    for command in [
        "./solver strip",
        "sh wrapper ./solver",
        "sh -c './solver strip > zu.out; cat zu.out'",
        &format!("sh -c '../{name}/solver strip'"),
    ] {
        let (status, report) = run_in(&folder, &["check", "-", "--against", command], &[]);
        assert_eq!(status, 0, "{command}: {report}");
    }
    assert_eq!(folder.read("zu.out"), "mine");
}

#[test]
#[ignore = "needs g++"]
fn files_that_a_macro_names_are_found_and_the_users_compiler_flags_win() {
    let folder = folder_with(&["stick.in", "macro-files.cpp", "size-array.cpp"]);
    folder.write("stick.out", "mine");
    let rules = problem("cses-1729");
    for (source, compiler) in [("macro-files.cpp", "g++"), ("size-array.cpp", "g++ -std=c++14")] {
        let check = ["check", "stick.in", "--rules", &rules, "--against", source];
        let (status, report) = run_in(&folder, &check, &[("CXX", compiler)]);
        assert_eq!(status, 0, "{report}");
    }
    assert_eq!(folder.read("stick.out"), "mine");
}

#[test]
#[ignore = "needs python3"]
fn a_program_over_the_problems_time_limit_fails_with_that_input_unless_it_is_overridden() {
    let folder = folder_with(&["slow.py", "limit.rhai"]);
    let program = ["--rules", "limit.rhai", "--against", "slow.py"];
    let stress = [&["stress", "-o", "out.in", "--shrink-time", "2"][..], &program].concat();
    let check = [&["check", "out.in"][..], &program].concat();
    for command in [&stress, &check] {
        let (status, report) = run_in(&folder, command, &[]);
        assert!(status == 1 && report.contains("time limit of 1 s of processor time"), "{report}");
    }
    assert_eq!(folder.read("out.in"), "100\n");
    assert_eq!(run_in(&folder, &[&check[..], &["--time-limit", "60"]].concat(), &[]).0, 0);
}

#[test]
#[ignore = "needs python3"]
fn a_table_that_is_kept_between_cases_is_not_blamed_on_a_move() {
    let folder = folder_with(&["take_stale.py", "take.rhai"]);
    let stress = ["stress", "--rules", "take.rhai", "--against", "take_stale.py", "-o", "out.in"];
    let (status, report) = run_in(&folder, &stress, &[]);
    assert!(status == 1 && report.contains("needs a line such as `Case 1`"), "{report}");
    assert!(!report.contains("explains") && !report.contains("behaves as if"), "{report}");
}

#[test]
fn waiting_does_not_count_towards_the_time_limit() {
    assert_eq!(check_command(&contestant("strip dozes"), &["--time-limit", "0.3"]).0, 0);
}

#[test]
fn a_program_over_the_problems_memory_limit_fails_in_check_and_in_stress() {
    let folder = Scratch::new();
    let rules = |mebibytes: u32| {
        let rules = format!(
            "const MEMORY_LIMIT = {mebibytes}; fn start() {{ 0 }} fn moves(n) {{ [] }}
            fn generate(size) {{ \"nim 1\" }} fn judge(input) {{ input.line(); \"win\" }}"
        );
        folder.write("a.rhai", &rules)
    };
    // It takes 100 MiB.
    let program = contestant("heaps hoards");
    let (status, report) = folder.stress("out.in", &program, &["--rules", &rules(64)]);
    assert!(status == 1 && report.contains("over the memory limit of 64 MiB"), "{report}");
    for (mebibytes, status) in [(64, 1), (200, 0)] {
        let check =
            ["check", &folder.path("out.in"), "--rules", &rules(mebibytes), "--against", &program];
        assert_eq!(run(&check, b"").0, status);
    }
}

#[cfg(unix)]
#[test]
fn the_time_of_a_program_behind_a_wrapper_counts() {
    let wrapped = shell_words::join(["sh", "-c", &format!("{}; true", contestant("pawn spins"))]);
    let (status, report, _) = run(&["check", "-", "--against", &wrapped], b"O#\nOX");
    assert!(status == 1 && report.contains("of processor time"), "{report}");
}

#[test]
#[ignore = "needs g++ and python3"]
fn cpp_and_python_files_run_with_what_is_installed() {
    let folder = Scratch::new();
    let cpp = format!(
        "#include <cstdio>\nint main() {{ freopen(\"zu.in\", \"r\", stdin); freopen(\"zu.out\", \"w\", stdout);\n\
         int n; scanf(\"%d\", &n); if (n == 2) printf(\"{ANSWERS}\"); }}"
    );
    assert_eq!(check(&folder.write("a.cpp", &cpp)).0, 0);
    assert!(check(&folder.write("b.cpp", "int main() {\n  x;\n}")).1.contains("b.cpp:2:"));
    assert_eq!(check(&folder.write("a.py", &format!("input()\nprint('{ANSWERS}')"))).0, 0);
    assert!(check(&folder.write("b.py", "print(")).1.contains("SyntaxError"));
}

#[test]
fn the_judges_words_can_be_changed_with_or_without_its_label() {
    let folder = Scratch::new();
    let check = |output: &str, options: &[&str]| {
        let arguments = ["check", "-", "--answers", &folder.write("answers.txt", output)];
        let (status, report, _) = run(&[&arguments, options].concat(), b"2\n.\n..\n");
        (status, report)
    };
    let words = ["--words", "Yes=Possible., No=Impossible."];
    assert_eq!(check("Possible.\nImpossible.\n", &words).0, 0);
    assert_eq!(check("Case 1: Possible.\nCase 2: Impossible.\n", &words).0, 0);
    assert_eq!(check("Case 1: Yes\nCase 2: No\n", &words).0, 1);
    let (status, report) = check("Possible.\nPossible.\n", &words);
    assert!(status == 1 && report.contains("Impossible.  Possible.  <- wrong"), "{report}");
    assert!(check("Possible.\nImpossible.\n", &[]).1.contains("--words"));
}

#[test]
fn a_stress_reports_its_slowest_run_and_its_peak_memory_beside_the_limits() {
    let folder = Scratch::new();
    let (status, report) =
        folder.stress("out.in", &contestant("pawn hoards"), &["--game", "pawn", "--rounds", "1"]);
    let peak =
        report.split("Peak memory: ").nth(1).and_then(|rest| rest.split(' ').next()?.parse().ok());
    assert!(status == 0 && peak.is_some_and(|peak: u32| (100..120).contains(&peak)), "{report}");
    assert!(
        report.contains("of the 60 s allowed") && report.contains("of the 1,024 MiB allowed"),
        "{report}"
    );
}
