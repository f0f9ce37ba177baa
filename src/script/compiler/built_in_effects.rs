//! What Rhai's built-in functions do with their first argument.

/// The functions that change their first argument. `split` does so only to an array.
#[rustfmt::skip]
const CHANGING: [&str; 35] = [
    "append", "chop", "clear", "crop", "dedup", "drain", "fill_with", "insert", "make_lower",
    "make_upper", "mixin", "pad", "pop", "push", "remove", "replace", "retain", "reverse", "set",
    "set_bit", "set_bits", "set_tag", "shift", "sort", "sort_by", "sort_desc", "splice", "split",
    "take", "trim", "truncate", "write_ascii", "write_be", "write_le", "write_utf8",
];

/// The functions that call a function of the script while they hold their first argument.
#[rustfmt::skip]
const CALLING_BACK: [&str; 19] = [
    "all", "call", "dedup", "drain", "filter", "find", "find_map", "for_each", "index_of", "map",
    "order", "order_by", "reduce", "reduce_rev", "retain", "some", "sort", "sort_by", "zip",
];

pub fn is_changing(name: &str) -> bool {
    CHANGING.contains(&name)
}

pub fn is_calling_back(name: &str) -> bool {
    CALLING_BACK.contains(&name)
}

#[cfg(test)]
mod tests {
    use std::{any::TypeId, collections::BTreeSet};

    use rhai::{Dynamic, Engine, FnPtr, FuncInfo, Scope};

    use super::*;

    fn names(engine: &Engine, is_wanted: impl Fn(&FuncInfo<'_>) -> bool) -> BTreeSet<String> {
        let name = |function: FuncInfo<'_>| {
            let name = function.metadata.name.to_string();
            (rhai::is_valid_function_name(&name) && is_wanted(&function)).then_some(name)
        };
        engine.collect_fn_metadata(None, name, true).into_iter().collect()
    }

    /// Every built-in function is tried on each kind of value, to see which ones change it.
    #[test]
    fn the_list_has_exactly_the_built_in_functions_that_change_a_value() {
        let engine = Engine::new();
        let values = ["[1, 3, 3, 2]", "\" aB \"", "#{a: 1}", "blob(9, 7)", "4"];
        let argument_lists = [
            "",
            "1",
            "9, 1",
            "0, 1",
            "0, true",
            "0, 1, 1",
            "[5]",
            "0, 1, [5]",
            "0, 1, \"z\"",
            "\"a\", \"b\"",
            "#{b: 2}",
            "|a, b| a - b",
        ];
        let changes = |name: &str, value: &str, arguments: &str| {
            let before = engine.eval::<Dynamic>(value).unwrap();
            let mut scope = Scope::new();
            scope.push_dynamic("value", before.clone());
            let look = |value: &Dynamic| format!("{value:?} {}", value.tag());
            engine.run_with_scope(&mut scope, &format!("value.{name}({arguments})")).is_ok()
                && look(scope.get("value").unwrap()) != look(&before)
        };
        let changing = names(&engine, |function| {
            let name = function.metadata.name.as_str();
            !["sleep", "split"].contains(&name)
                && values.iter().any(|value| {
                    argument_lists.iter().any(|arguments| changes(name, value, arguments))
                })
        });
        let listed = CHANGING.into_iter().filter(|&name| name != "split");
        assert_eq!(Vec::from_iter(changing), listed.collect::<Vec<_>>());
    }

    #[test]
    fn the_list_has_exactly_the_built_in_functions_that_take_a_function() {
        let mut taking = names(&Engine::new(), |function| {
            function.metadata.param_types.iter().skip(1).any(|&kind| kind == TypeId::of::<FnPtr>())
        });
        // The interpreter does this one itself.
        taking.insert("call".to_owned());
        assert_eq!(Vec::from_iter(taking), CALLING_BACK);
    }
}
