//! Files as people have them give what the clean file gives.

use std::fs;

use crate::{
    Scratch,
    habits::{SAMPLES, dressed, widened},
    printed, problem, run,
};

fn encoded(text: &str) -> [(&'static str, Vec<u8>); 4] {
    let wide =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{}", text.trim_start_matches('\u{feff}'));
    [
        ("UTF-8", text.into()),
        ("UTF-16LE", wide(&marked, u16::to_le_bytes)),
        ("UTF-16BE", wide(&marked, u16::to_be_bytes)),
        ("GBK", encoding_rs::GB18030.encode(text.trim_start_matches('\u{feff}')).0.into()),
    ]
}

#[test]
fn every_habit_in_every_encoding_is_piped_in_like_the_clean_text() {
    let mut differences = Vec::new();
    for sample in SAMPLES {
        let clean = (0, printed(&["solve", "--table"], sample.text), String::new());
        for (habit, text) in sample.habits() {
            for (encoding, bytes) in encoded(&text) {
                let result = run(&["solve", "--table"], &bytes);
                if result != clean {
                    differences.push(format!("{habit}, {encoding}: {text:?} gave {:?}", result.2));
                }
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn a_file_is_read_by_its_content_whatever_it_is_called() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("我的 棋盘")).unwrap();
    for sample in SAMPLES {
        for name in ["A.IN", "A.RETRO", "a.dot", "我的 棋盘/过河 卒"] {
            let path = folder.path().join(name);
            fs::write(&path, sample.text).unwrap();
            assert_eq!(
                printed(&["solve", path.to_str().unwrap()], ""),
                printed(&["solve"], sample.text)
            );
        }
    }
}

#[test]
fn names_and_titles_keep_their_case_and_width() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.retro");
    for (sample, words) in
        [(&SAMPLES[5], "Xo -> \"Ａ\""), (&SAMPLES[6], "XoＡ"), (&SAMPLES[7], "Xo Ａ，甲")]
    {
        for (habit, text) in sample.habits() {
            let (status, _, errors) =
                run(&["convert", "-", "-o", copy.to_str().unwrap()], text.as_bytes());
            assert_eq!(
                (status, errors.contains("heading")),
                (0, habit.contains("title") || habit.contains("page"))
            );
            assert!(fs::read_to_string(&copy).unwrap().contains(words), "{habit}");
        }
    }
}

#[test]
fn saved_answers_and_dumps_are_forgiven_the_same_habits() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board");
    for sample in &SAMPLES[..6] {
        fs::write(&board, sample.text).unwrap();
        for (option, solve) in [("--answers", &["solve"][..]), ("--table", &["solve", "--table"])] {
            // A table is that of the first case.
            let case: &[&str] = if option == "--table" { &["--case", "1"] } else { &[] };
            let arguments = [&["check", board.to_str().unwrap(), option, "-"], case].concat();
            let check = |bytes: &[u8]| run(&arguments, bytes);
            let right = printed(solve, sample.text);
            let clean = check(right.as_bytes());
            assert_eq!(clean.0, 0, "{clean:?}");
            let wide = (!sample.has_words).then(|| ("full width", widened(&right, |_| true)));
            for (habit, text) in dressed(&right).into_iter().chain(wide) {
                assert_eq!(check(text.as_bytes()), clean, "{habit}: {text}");
            }
        }
    }
}

#[test]
fn text_that_could_be_two_games_says_which_it_was_read_as() {
    let rows = "O\nO\n.\nX";
    let (status, out, note) = run(&["solve"], rows.as_bytes());
    assert_eq!((status, &*out), (0, "Black 2\n"));
    assert!(
        note.ends_with("read as the pawn game; for the strip game, add --game strip\n"),
        "{note}"
    );
    assert_eq!(printed(&["solve", "--game", "strip"], rows).lines().count(), 4);

    // A board with a piece too many must not pass for strips without a word.
    assert!(run(&["solve"], b"O.O\nX.X").2.contains("for the pawn game, add --game pawn"));
}

#[test]
#[ignore = "needs python3"]
fn a_program_is_checked_on_every_sample_of_a_page() {
    let folder = Scratch::new();
    let page = "Sample Input 1\n1\n...\nSample Output 1\nCase 1: Yes\nSample Input 2\n1\n..\nSample Output 2\nCase 1: No";
    let always_yes =
        folder.write("yes.py", "for i in range(int(input())): print(f'Case {i + 1}: Yes')");
    let (status, report, _) = run(&["check", "-", "--against", &always_yes], page.as_bytes());
    assert!(status == 1 && report.contains("1 of 2 answers is wrong"), "{report}");
}

/// `abcOut`, `Output` and `putabc` form a cycle, and a lone word wins.
#[test]
fn a_judge_answers_every_sample_and_takes_no_word_for_a_heading() {
    let first = "Sample Input 1\n3\nabcOut\nOutput\nputabc\n";
    let shiritori = problem("atcoder-abc209-e");
    let solve = ["solve", "--rules", &shiritori];
    assert_eq!(printed(&solve, first), "Draw\nDraw\nDraw\n");
    let page = format!("{first}Sample Output 1\nDraw\nSample Input 2\n1\nabcd\n");
    assert_eq!(printed(&solve, &page), "Draw\nDraw\nDraw\nTakahashi\n");
}

#[test]
#[ignore = "needs python3"]
fn a_program_is_run_on_each_sample_of_a_scripts_problem() {
    let folder = Scratch::new();
    let always_draw = folder.write("draw.py", "for _ in range(int(input())): print('Draw')");
    let check = ["check", "-", "--rules", &problem("atcoder-abc209-e"), "--against", &always_draw];
    let first = "Sample Input 1\n1\nabcabc\n";
    let page = format!("{first}Sample Input 2\n1\nabcd\n");
    assert_eq!([first, &page].map(|input| run(&check, input.as_bytes()).0), [0, 1]);
}
