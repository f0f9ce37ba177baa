//! A guess: an expression over a table's axes, which may call the script's functions.

use rhai::{Dynamic, Scope};

use super::engine::{CompiledScript, cause_of};
use crate::{
    contract::{Coordinates, Guessed},
    model::Halt,
    script::compiler::{Translation, parse},
    text::{Message, m, shortened},
};

impl CompiledScript {
    pub fn evaluate(
        &self,
        formula: &str,
        cells: &[Coordinates],
        axes: &[String],
    ) -> Result<Vec<Guessed>, Halt> {
        let translated = |expression| Translation::of(&expression, &self.ast);
        let expression = parse(formula).and_then(translated).map_err(|error| {
            let column = error.position().position().unwrap_or(formula.chars().count() + 1);
            Halt::Refused(m!(
                "guess-unread",
                column = column,
                cause = Message::verbatim(error.err_type())
            ))
        })?;
        let program = self.translation.ast.clone_functions_only().merge(&expression.ast);
        let guessed = |at: &Coordinates| {
            let mut scope = Scope::new();
            let mut place = Vec::new();
            for (name, &coordinate) in axes.iter().zip(at) {
                scope.push(name, coordinate);
                place.push(format!("{name} = {coordinate}"));
            }
            let place = place.join(", ");
            self.meter.begin("guess", &place);
            let value = self.engine.eval_ast_with_scope::<Dynamic>(&mut scope, &program);
            self.meter.end();
            let failed = |cause| Halt::Refused(m!("guess-failed", place = &place, cause = cause));
            let value = cause_of(value, &self.meter).map_err(|(_, cause)| failed(cause))?;
            let guessed =
                value.as_int().map(Guessed::Number).or(value.as_bool().map(Guessed::Wins));
            guessed.or(value.as_unit().map(|()| Guessed::Nothing)).map_err(|_| {
                failed(m!("guess-wrong-kind", found = shortened(&format!("{value:?}"), 40)))
            })
        };
        cells.iter().map(guessed).collect()
    }
}
