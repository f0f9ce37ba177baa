//! A clean text of each format, and the ways in which people's copies of it differ.

pub struct Sample {
    pub text: &'static str,
    /// Whether it has names or words of the writer's own, which keep their case and width.
    pub has_words: bool,
}

pub const SAMPLES: [Sample; 9] = [
    Sample { text: "0 2\n2 3\n#OO\n.X.\n4 1\nO\nO\n.\nX\n", has_words: false },
    Sample { text: "###\nO.O\n.X.\n", has_words: false },
    Sample { text: "3\n..X.\nO.O\n.....\n", has_words: false },
    Sample { text: "12 3\n1 2\n2 12\n3 3\n", has_words: false },
    Sample { text: "nim 3 4\nkayles 12\n0.07 5\nsubtract:1,3 5\n", has_words: false },
    Sample {
        text: "digraph {\nXo [start=true];\nXo -> Ａ -> 甲;\n甲 [result=draw];\n}\n",
        has_words: true,
    },
    Sample {
        text: "fn start() { \"XoＡ\" }\nfn moves(p) {\nif p.len() < 5 { [p + \"，\"] } else { [] }\n}\n",
        has_words: true,
    },
    Sample {
        text: "format = 1\ngame = \"pawn\"\ntitle = \"Xo Ａ，甲\"\n[[case]]\nboard = \"\"\"\n#OO\n.X.\n\"\"\"\n",
        has_words: true,
    },
    Sample {
        text: "format = 1\ngame = 'graph'\n[[case]]\nboard = 'digraph { Xo -> Ａ }'\n",
        has_words: true,
    },
];

pub fn widened(text: &str, is_chosen: impl Fn(char) -> bool) -> String {
    let widen = |letter| match letter {
        '!'..='~' if is_chosen(letter) => char::from_u32(letter as u32 + 0xfee0).unwrap(),
        _ => letter,
    };
    text.chars().map(widen).collect()
}

/// What can be done to any text at all.
pub fn dressed(text: &str) -> Vec<(&'static str, String)> {
    let each_line = |before, after| text.lines().flat_map(|line| [before, line, after]).collect();
    vec![
        ("CRLF", each_line("", "\r\n")),
        ("CR", each_line("", "\r")),
        ("byte-order mark", format!("\u{feff}{text}")),
        ("blank lines", each_line("\n", "\n \n")),
        ("indentation", each_line("    ", "\n")),
        ("tabs", each_line("\t", "\t\n")),
        ("no-break indentation", each_line("\u{a0}\u{3000}", "\u{a0}\n")),
        ("trailing spaces", each_line("", "  \n")),
        ("no last newline", text.trim_end().to_owned()),
        ("Ctrl-Z", format!("{text}\u{1a}")),
        ("Ctrl-Z on a line", format!("{text}\u{1a}\r\n")),
        ("title", format!("Sample Input 1\n{text}")),
        ("Chinese title", format!("### 样例输入 #1\n\n{text}")),
        ("fence", format!("```text\n{text}```\n")),
        ("all of a page", format!("## Test 2\n\n  ```\n{text}  ```\n\n").replace('\n', "\r\n")),
    ]
}

impl Sample {
    pub fn habits(&self) -> Vec<(&'static str, String)> {
        let text = self.text;
        let mut all = dressed(text);
        if self.has_words {
            all.push(("no-break spaces", text.replace(" =", "\u{a0}=").replace(" {", "\u{a0}{")));
            all.push(("full-width marks", widened(text, |letter| "=;[](){}".contains(letter))));
            all.push((
                "curly quotes",
                text.replace("\"pawn\"", "“pawn”").replace("\"XoＡ\"", "“XoＡ”"),
            ));
        } else {
            let spaced = |line: &str| {
                let is_row = line.chars().all(|letter| ".#XO".contains(letter));
                line.replace("", if is_row { " " } else { "" }) + "\n"
            };
            all.push(("lower case", text.to_lowercase()));
            all.push(("no-break spaces", text.replace(' ', "\u{a0}")));
            all.push(("full width", widened(text, |_| true).replace(' ', "\u{3000}")));
            all.push(("spaces between cells", text.lines().map(spaced).collect()));
        }
        all
    }
}
