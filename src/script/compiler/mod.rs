//! All that depends on Rhai's `internals`, which any release of Rhai may change.
//!
//! `closures` compiles a script's functions, and `translation` rewrites the script for the interpreter,
//! which runs whatever the closures cannot. `lexer` divides the text, and the other files read the
//! syntax tree.

mod answer_fields;
mod built_in_effects;
mod chain;
mod closures;
mod lexer;
mod translation;
mod walk;

pub use answer_fields::unknown_field;
pub use closures::{Entries, Machine, Parts, Program, Provided, Scratch, Value, closed, place};
pub use lexer::{Lexeme, LexemeKind, lexemes, with_plain_code};
pub use translation::{DEFINE, Translation, parse, register_support};
pub use walk::{is_identifier, prints};
