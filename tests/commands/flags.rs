//! A flag has its effect, or the command is refused.

use crate::{Scratch, fixture, json_lines, printed, refusal, shipped};

const BOARD: &str = "O...O\n.....\n.....\n.....\n..X..";
const GRAPH: &str = "digraph { a -> b -> c; a -> c; d -> d }";

#[test]
fn a_table_is_that_of_the_method_that_is_asked_for() {
    let table = printed(&["solve", "--method", "search", "--table"], "nim 3 4");
    assert!(table.starts_with("3 + 4 win 7\n"), "{table}");
    assert_eq!(
        printed(&["solve", "--method", "grundy", "--table"], GRAPH),
        "a 2\nb 1\nc 0\nd infinite\n"
    );
    let tabulated = |method| {
        let script = shipped("template");
        let command = ["tabulate", &script, "--over=0..1", "--json", "--method", method];
        json_lines(&printed(&command, ""))[0]["values"].to_string()
    };
    assert_eq!([tabulated("search"), tabulated("grundy")], [r#"["loss","win"]"#, "[0,1]"]);
}

#[test]
fn a_flag_with_no_effect_is_refused() {
    let folder = Scratch::new();
    let lesson = std::fs::read_to_string(fixture("format-1/lesson.retro")).unwrap();
    let script = std::fs::read_to_string(shipped("wythoff")).unwrap();
    for (input, name, flags, cause) in [
        (&*lesson, "a.html", "--no-answers --stride medium", "--no-answers is for"),
        (&lesson, "a.svg", "--no-answers", "--no-answers is for"),
        (&lesson, "a.pdf", "--paper letter", "--notes"),
        (GRAPH, "a.pdf", "--stride medium", "--stride is for"),
        (GRAPH, "a.svg", "--bare --panels code", "cannot be used with"),
        (GRAPH, "a.svg", "--chart 1 --stage graph", "cannot be used with"),
        (GRAPH, "a.svg", "--pieces 1", "--pieces is for"),
        (GRAPH, "a.svg", "--method grundy --reachable", "always covers every state"),
        (GRAPH, "a.dot", "--language zh", "--language has no effect on a .dot"),
        (GRAPH, "a.csv", "--step 1", "--step has no effect on a .csv"),
        (BOARD, "a.svg", "--stage graph", "its nearest is table"),
        (&script, "a.svg", "--method search --show grundy", "--show is for"),
    ] {
        let path = folder.path(name);
        let command: Vec<_> =
            ["render", "-", "-o", &path].into_iter().chain(flags.split(' ')).collect();
        let message = refusal(&command, input);
        assert!(message.contains(cause), "{flags}: {message}");
    }
    let sheet = folder.path("a.pdf");
    for (command, input, cause) in [
        (&["trace", "-", "--method", "grundy", "--reachable"][..], GRAPH, "--reachable is for"),
        (&["solve", "--method", "grundy"], "digraph { a [result=win] }", "do not exist"),
        (&["solve", "--method", "grundy", "--counts"], GRAPH, "input: only a game that is"),
        (&["worksheet", "-", "-o", &sheet, "--method", "search"], "nim 3 4", "--method"),
        (&["grundy", "nim", "--up-to", "3", "--game", "pawn"], "", "--game is for"),
    ] {
        let message = refusal(command, input);
        assert!(message.contains(cause), "{command:?}: {message}");
    }
}
