//! A script written out again, so that Rhai's interpreter gives it the meaning that the manual does.
//!
//! Left to itself, Rhai skips the condition of a `do` loop after `continue`, writes `s[-1]` to the
//! wrong letter, shifts bits away in silence and drops some writes. It also counts work in a way
//! that compiled code cannot. Rhai has no way to build a function from a syntax tree, so the
//! translation is text, which is parsed in its turn. The names that it adds begin with `rs__`.

mod chains;
mod expressions;
mod statements;
mod support;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use rhai::{AST, Engine, ImmutableString, OptimizationLevel, ParseError, Position};

use super::lexer::with_plain_code;

pub use support::{DEFINE, case_hash, register_support, shifted_left};

/// Rhai counts lines and columns in 16 bits each.
const LINE_WIDTH: usize = 1000;
const MOST_NESTING: usize = 128;

pub struct Translation {
    pub ast: AST,
    /// Positions in the translation, in order, each with the one in the script that it stands for.
    origins: Vec<(Position, Position)>,
}

/// Parses what a person has written, as it is or failing that with its code made plain.
pub fn parse(source: &str) -> Result<AST, ParseError> {
    let parser = parser(MOST_NESTING);
    parser.compile(source).or_else(|_| parser.compile(with_plain_code(source)))
}

/// Rhai's optimiser is off, since it changes answers: it takes a loop's variable for a constant of
/// the same name, and works out `1 << 64` itself.
fn parser(most_nesting: usize) -> Engine {
    let mut engine = Engine::new_raw();
    engine
        .set_optimization_level(OptimizationLevel::None)
        .set_max_expr_depths(most_nesting, most_nesting)
        .disable_symbol("eval");
    engine
}

impl Translation {
    /// Translates `script`, which can call the functions of `library` too.
    pub fn of(script: &AST, library: &AST) -> Result<Self, ParseError> {
        let mut writer = Writer {
            script,
            library,
            text: String::new(),
            line: 1,
            line_start: 0,
            origins: Vec::new(),
            constants: HashSet::new(),
            is_in_function: false,
        };
        writer.script();
        // The translation nests deeper than the script, whose depth has been checked.
        Ok(Self { ast: parser(0).compile(&writer.text)?, origins: writer.origins })
    }

    /// Where in the script a position in the translation comes from.
    pub fn origin(&self, position: Position) -> Position {
        let later = self.origins.partition_point(|&(translated, _)| translated <= position);
        later.checked_sub(1).map_or(Position::NONE, |place| self.origins[place].1)
    }
}

struct Writer<'a> {
    script: &'a AST,
    library: &'a AST,
    /// It is all ASCII, so a byte is a column.
    text: String,
    line: u16,
    line_start: usize,
    origins: Vec<(Position, Position)>,
    /// The names that have been declared with `const` so far, in any scope.
    constants: HashSet<ImmutableString>,
    is_in_function: bool,
}

impl Writer<'_> {
    fn put(&mut self, text: &str) {
        self.text.push_str(text);
    }

    /// Puts text whose faults are to be reported at `origin`.
    fn put_at(&mut self, origin: Position, text: &str) {
        if self.text.len() - self.line_start > LINE_WIDTH {
            self.text.push('\n');
            self.line = self.line.saturating_add(1);
            self.line_start = self.text.len();
        }
        if !origin.is_none() {
            let column = (self.text.len() - self.line_start + 1) as u16;
            self.origins.push((Position::new(self.line, column), origin));
        }
        self.put(text);
    }

    /// Has `write` put each item, with commas between them.
    fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
        for (place, item) in items.into_iter().enumerate() {
            if place > 0 {
                self.put(", ");
            }
            write(self, item);
        }
    }

    fn defines(&self, name: &str, arity: usize) -> bool {
        let mut functions = self.script.iter_fn_def().chain(self.library.iter_fn_def());
        functions.any(|function| function.name == name && function.params.len() == arity)
    }
}
