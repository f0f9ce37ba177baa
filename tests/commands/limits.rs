//! Wrong and oversized input is refused with its place, in little memory and time.

use crate::{refusal, run};

#[test]
fn each_kind_of_wrong_input_is_named_with_its_line_and_gets_no_answer() {
    for (text, message) in [
        ("0 2\n1 3\nOXO\n1 4\nOXOX", "line 5, column 4: the board has a second black pawn"),
        ("0 2\n1 3\nOXO\n2 2\nOO\nX", "line 6, column 2: this row has 1 cell"),
        ("2\n...\n.?.", "line 3, column 2: unexpected character '?'"),
        ("2\n...\n.OO", "line 3, column 3: two O marks touch"),
        ("3\n...\n.O.", "line 1, column 1: the header promises 3 strips, but the file has 2"),
        ("1\n...\n.O.", "line 3, column 1: more follows the header's 1 strip"),
        ("3 2\n1 2\n2 4", "line 3, column 3: there is no node 4 among the header's 3 nodes"),
        ("..#\n.X.\nO.O\nthanks", "line 4, column 1: unexpected character 't'"),
        (
            "Input\n1\n...\nBoard 2:\n1\n.X.",
            "line 4, column 1: a heading can stand only above the data",
        ),
        ("fn start() { 1 } fn moves(n) { [] }\nfn Result(n) { () }", "result(position)"),
        ("\nformat = 4\nfuture = true", "line 2, column 10: this document is in format 4"),
    ] {
        let errors = refusal(&["solve"], text);
        assert!(errors.contains(message), "{text:?} gave {errors:?}");
    }
    let (status, out, errors) = run(&["solve"], include_bytes!("../../assets/icon.png"));
    assert!((status, &*out) == (2, "") && errors.contains("this is a binary file"), "{errors}");
}

#[cfg(target_os = "linux")]
mod capped {
    use crate::run_in_shell;

    /// 1 GiB of address space, which the program's own code counts towards, and 20 s of work.
    const CAP: &str = "ulimit -v 1048576; ulimit -t 20; exec \"$0\" solve";

    #[test]
    fn past_each_limit_the_refusal_names_it() {
        let many = |text: &str, count: usize| text.repeat(count);
        let nodes = (0..5000).map(|node| node.to_string()).collect::<Vec<_>>().join(" ");
        for (text, limit) in [
            ("0 4000000000".to_owned(), "5,000,000 nodes"),
            ("9 4000000000".to_owned(), "20,000,000 moves"),
            ("5000000 20000000\n1 2".to_owned(), "promises 20,000,000 moves"),
            ("4000000000\n...".to_owned(), "promises 4,000,000,000 strips"),
            ("0 4000000000\n1 3\nOXO".to_owned(), "promises 4,000,000,000 boards"),
            ("4000000000 4000000000\nOXO".to_owned(), "1 to 100 rows"),
            (
                format!("100 100\nOXO{}\n{}", many(".", 97), many(&(many(".", 100) + "\n"), 99)),
                "512 MiB",
            ),
            (format!("1\n{}", many(".", 5001)), "5,000 cells"),
            (format!("1\n{}", many(".", 60_000_000)), "100,000 bytes"),
            (format!("nim {}", many("1 ", 30_000_000)), "24,000,000 bytes"),
            (many(".\n", 30_000_000), "2,000,000 lines"),
            (format!("nim {}", many("1 ", 11_000_000)), "1,000,000 heaps"),
            ("grundy 4000000000".to_owned(), "100,000"),
            (format!("digraph {}", many("{", 1_000_000)), "at most 64"),
            (format!("digraph {{ {{{nodes}}} -> {{{nodes}}} }}"), "20,000,000 moves"),
            (format!("format = 1\nx = [{}]", many("1,", 20_000_000)), "8 MiB"),
            (format!("format = 1\nx = {}", many("[", 1_000_000)), "line 2"),
            (format!("fn start() {{}}\n{}", many("//\n", 400_000)), "1 MiB"),
            ("fn start() { loop {} } fn moves(p) { [] }".to_owned(), "MAX_OPERATIONS"),
            (
                "fn start() { let s = \"a\"; loop { s += s } } fn moves(p) { [] }".to_owned(),
                "MAX_SIZE",
            ),
        ] {
            let (status, out, errors) = run_in_shell(CAP, text.as_bytes());
            assert!(
                (status, &*out) == (Some(2), "") && errors.contains(limit),
                "{limit}: {errors}"
            );
        }
    }

    #[test]
    fn endless_input_is_refused_at_the_size_of_a_file() {
        let (status, _, errors) = run_in_shell(&format!("{CAP} /dev/zero"), b"");
        assert!(status == Some(2) && errors.contains("256 MiB"), "{errors}");
    }

    #[test]
    fn many_attributes_of_many_nodes_cost_their_sum_and_not_their_product() {
        let text =
            format!("digraph {{ {} [{}] }}", "a,".repeat(200_000), "result=win ".repeat(200_000));
        assert_eq!(run_in_shell(CAP, text.as_bytes()).1, "a win 0\n");
    }
}

#[test]
fn a_large_board_of_mostly_walls_is_told_that_its_area_is_the_trouble() {
    let rows =
        format!("OOX..{}\n", "#".repeat(95)) + &format!(".....{}\n", "#".repeat(95)).repeat(99);
    let message = refusal(&["solve"], &format!("100 100\n{rows}"));
    assert!(message.contains("whole area, walls included. 100×100"), "{message}");
}
