//! The functions that put an array's items to a test, in place of Rhai's own. Those take whatever
//! is not a boolean for `false`, so that `filter(|x| x % 2)` finds nothing, in silence.

use rhai::{Array, Dynamic, Engine, FnPtr, ImmutableString, NativeCallContext};

use super::arrays::shown;
use crate::{
    script::{
        call::{Fallible, at_call},
        compiler::place,
    },
    text::m,
};

type Context<'a> = NativeCallContext<'a>;
type Search = fn(&Test<'_>, &mut Array) -> Fallible<Dynamic>;

/// Each takes a function or the name of one.
const SEARCHES: [(&str, Search); 5] = [
    ("some", |test, items| Ok(test.first(items, 0, true)?.is_some().into())),
    ("all", |test, items| Ok(test.first(items, 0, false)?.is_none().into())),
    ("filter", |test, items| Ok(test.partition(items)?.0.into())),
    ("retain", |test, items| {
        let (passed, failed) = test.partition(items)?;
        *items = passed;
        Ok(failed.into())
    }),
    ("drain", |test, items| {
        let (passed, failed) = test.partition(items)?;
        *items = failed;
        Ok(passed.into())
    }),
];

struct Test<'a> {
    context: Context<'a>,
    function: FnPtr,
}

impl Test<'_> {
    /// An `if` with no `else` gives `()`, which is a plain way to say no.
    fn passes(&self, item: &mut Dynamic, index: usize) -> Fallible<bool> {
        let Self { context, function } = self;
        let name = context.fn_name();
        let index = [as_index(Some(index)).into()];
        let verdict =
            function.call_raw_with_extra_args(name, context, Some(item), [], index, Some(0))?;
        let passes = verdict.as_bool().or(verdict.as_unit().map(|()| false));
        at_call(context, passes.map_err(|_| m!("script-wants-truth", found = shown(&verdict))))
    }

    /// The place of the first item, from the index `from` on, that has this verdict.
    fn first(&self, items: &mut Array, from: i64, verdict: bool) -> Fallible<Option<usize>> {
        let start = place(from, || items.len()).unwrap_or(0);
        for (index, item) in items.iter_mut().enumerate().skip(start) {
            if self.passes(item, index)? == verdict {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// The items that pass, and the others.
    fn partition(&self, items: &mut Array) -> Fallible<(Array, Array)> {
        let mut passed = Array::new();
        let mut failed = Array::new();
        for (index, item) in items.iter_mut().enumerate() {
            if self.passes(item, index)? { &mut passed } else { &mut failed }.push(item.clone());
        }
        Ok((passed, failed))
    }
}

pub fn register(engine: &mut Engine) {
    for (name, search) in SEARCHES {
        engine
            .register_fn(name, move |context: Context<'_>, items: &mut Array, function: FnPtr| {
                search(&Test { context, function }, items)
            })
            .register_fn(name, move |context: Context<'_>, items: &mut Array, function: &str| {
                search(&Test { context, function: FnPtr::new(function)? }, items)
            });
    }
    engine
        .register_fn("find", find)
        .register_fn("find", |context: Context<'_>, items: &mut Array, function: FnPtr| {
            find(context, items, function, 0)
        })
        .register_fn("index_of", index_of)
        .register_fn("index_of", |context: Context<'_>, items: &mut Array, function: FnPtr| {
            index_of(context, items, function, 0)
        })
        .register_fn("index_of", index_of_text)
        .register_fn("index_of", |context: Context<'_>, items: &mut Array, text: &str| {
            index_of_text(context, items, text, 0)
        });
}

/// A script is given -1 for none.
fn as_index(place: Option<usize>) -> i64 {
    place.and_then(|place| place.try_into().ok()).unwrap_or(-1)
}

fn find(context: Context<'_>, items: &mut Array, function: FnPtr, from: i64) -> Fallible<Dynamic> {
    let found = Test { context, function }.first(items, from, true)?;
    Ok(found.map_or(Dynamic::UNIT, |place| items[place].clone()))
}

fn index_of(context: Context<'_>, items: &mut Array, function: FnPtr, from: i64) -> Fallible<i64> {
    Test { context, function }.first(items, from, true).map(as_index)
}

/// Rhai takes the text for the name of a test if any function has that name, so that it cannot find
/// "moves" or "len" among words. Here that needs a function of the script, and no words to search.
fn index_of_text(context: Context<'_>, items: &mut Array, text: &str, from: i64) -> Fallible<i64> {
    if !items.iter().any(|item| item.is_string() || item.is_char())
        && context.call_native_fn("is_def_fn", (ImmutableString::from(text), 1_i64))?
    {
        return index_of(context, items, FnPtr::new(text)?, from);
    }
    let is_text = |item: &Dynamic| match item.as_char() {
        Ok(letter) => text.chars().eq([letter]),
        Err(_) => item.as_immutable_string_ref().is_ok_and(|word| *word == text),
    };
    let start = place(from, || items.len()).unwrap_or(0);
    Ok(as_index((start..items.len()).find(|&place| is_text(&items[place]))))
}
