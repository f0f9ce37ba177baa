//! A problem's samples, copied from its page together with their headings and outputs.

use super::{Line, all_lines, keyword};

const INPUT_WORDS: [&str; 3] = ["input", "输入", "輸入"];
const OUTPUT_WORDS: [&str; 3] = ["output", "输出", "輸出"];
const SAMPLE_WORDS: [&str; 7] = ["sample", "example", "test", "样例", "示例", "範例", "测试"];
/// What else a heading may have in it. A plural's `s` comes last, so that it spoils no other word.
const FILLER_WORDS: [&str; 17] = [
    "copy", "case", "expected", "standard", "stdin", "stdout", "data", "for", "the", "of", "复制",
    "数据", "标准", "期望", "预期", "用例", "s",
];
/// A longer line that mentions an input is a sentence of an explanation.
const MOST_HEADING_WORDS: usize = 4;

/// The input of one sample, without its headings.
#[derive(Debug, PartialEq, Eq)]
pub struct Sample<'text> {
    pub input: &'text str,
    /// How many lines of the page come before it.
    pub lines_before: usize,
}

/// What the lines of an input may hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InputWords {
    /// A game's own notation, in which no line looks like a heading.
    Notation,
    /// Any words at all. Under `Sample Input`, a bare `Output` is then data.
    Any,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Input,
    Output,
    /// Such as `Example 2`.
    Title,
    /// The label of a page's button.
    Copy,
}

#[derive(Clone, Copy)]
struct Heading {
    role: Role,
    /// Whether it calls what follows a sample.
    is_titled: bool,
}

impl Heading {
    /// `None` unless the line has only the words of headings, with any numbers and marks.
    fn of(line: &Line<'_>) -> Option<Self> {
        // Rows and moves are many, and have no `p` or `t`.
        let may_have_word = |letter: char| !letter.is_ascii() || "ptPT".contains(letter);
        if !line.typed().contains(may_have_word) || !line.is_heading() {
            return None;
        }
        let letters: String = keyword(line.typed()).chars().filter(|c| c.is_alphabetic()).collect();
        let known = [&INPUT_WORDS[..], &OUTPUT_WORDS, &SAMPLE_WORDS, &FILLER_WORDS].concat();
        if !known.iter().fold(letters.clone(), |rest, word| rest.replace(word, "")).is_empty() {
            return None;
        }
        let first_of = |words: &[&str]| words.iter().filter_map(|word| letters.find(word)).min();
        let is_titled = first_of(&SAMPLE_WORDS).is_some();
        // The earlier word decides, as in `Output for Sample Input`.
        let role = match (first_of(&INPUT_WORDS), first_of(&OUTPUT_WORDS)) {
            (Some(input), Some(output)) if output < input => Role::Output,
            (Some(_), _) => Role::Input,
            (None, Some(_)) => Role::Output,
            (None, None) if is_titled => Role::Title,
            (None, None) => Role::Copy,
        };
        Some(Self { role, is_titled })
    }

    /// Below an output, where a missed heading would lose a sample, it may have other words too.
    fn of_later_input(line: &Line<'_>) -> Option<Self> {
        let text = keyword(line.typed());
        let mut words = text.split(|letter: char| !letter.is_alphabetic());
        let is_heading = line.is_heading()
            && words.any(|word| INPUT_WORDS.contains(&word))
            && text.split_whitespace().count() <= MOST_HEADING_WORDS
            && !text.ends_with('.');
        is_heading.then_some(Self { role: Role::Input, is_titled: false })
    }
}

impl<'text> Sample<'text> {
    /// Whether the text opens with the heading of an input.
    pub fn is_headed(text: &str) -> bool {
        let lines = all_lines(text).filter(|line| !line.is_blank());
        lines.map_while(|line| Heading::of(&line)).any(|heading| heading.role == Role::Input)
    }

    /// All that have any data. A text with no headings is one sample.
    pub fn all(text: &'text str, words: InputWords) -> Vec<Self> {
        let mut samples = Vec::new();
        // Where the input that is being read begins. There is none within an output.
        let mut start = Some((0, 0));
        let mut has_data = false;
        let mut is_titled = false;
        let mut end = 0;
        for (line, with_ending) in all_lines(text).zip(text.split_inclusive('\n')) {
            let line_start = end;
            end += with_ending.len();
            let role = match Heading::of(&line) {
                Some(heading) if !has_data => {
                    is_titled = heading.is_titled || (is_titled && heading.role == Role::Copy);
                    Some(heading.role)
                }
                Some(heading) if words == InputWords::Any => {
                    let is_alike = matches!(heading.role, Role::Input | Role::Output)
                        && (heading.is_titled || !is_titled);
                    is_alike.then_some(heading.role)
                }
                Some(heading) => Some(heading.role),
                None if start.is_none() => Heading::of_later_input(&line).map(|later| later.role),
                // Some pages set input and output side by side, and their copy has no heading between.
                None if has_data && line.typed().starts_with("Case 1: ") => Some(Role::Output),
                None => None,
            };
            let Some(role) = role else {
                has_data |= start.is_some() && !line.is_blank();
                continue;
            };
            if let Some((offset, lines_before)) = start
                && has_data
            {
                samples.push(Self { input: &text[offset..line_start], lines_before });
            }
            has_data = false;
            start = match role {
                Role::Output => None,
                Role::Copy if start.is_none() => None,
                Role::Input | Role::Title | Role::Copy => Some((end, line.number)),
            };
        }
        if let Some((offset, lines_before)) = start
            && has_data
        {
            samples.push(Self { input: &text[offset..], lines_before });
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inputs(text: &str, words: InputWords) -> Vec<&str> {
        Sample::all(text, words).iter().map(|sample| sample.input.trim()).collect()
    }

    #[test]
    fn every_sample_of_a_page_is_found() {
        for page in [
            "Sample Input 1\nCopy\na\nSample Output 1\nCopy\nx\nThe input has one move.\nSample Input 2\nb",
            "Examples\ninputCopy\na\noutputCopy\nx\ninputCopy\nb\noutputCopy\ny\nNote\nEasy.",
            "## 输入输出样例\n### 输入 #1\na\n### 输出 #1\nx\n### 输入 #2\nb\n### 输出 #2\ny",
            "Sample Input\na\nOutput for Sample Input\nx\nInput 2 (hard)\nb",
            "Input\tOutput\na\nCase 1: Yes\nInput\tOutput\nb\nCase 1: No",
            "Sample Input 1\na\nSample Input 2\nb",
        ] {
            for words in [InputWords::Notation, InputWords::Any] {
                assert_eq!(inputs(page, words), ["a", "b"], "{page}");
            }
        }
    }

    #[test]
    fn a_word_of_an_input_is_no_heading() {
        let page = "Sample Input 1\n3\nOutput\ninput\ntest\nSample Output 1\nx";
        assert_eq!(inputs(page, InputWords::Any), ["3\nOutput\ninput\ntest"]);
        assert_eq!(inputs("Input\na output\nOutput\nx", InputWords::Notation), ["a output"]);
    }
}
