//! Comparing and sorting arrays, and reaching their items, in place of Rhai's own functions.
//!
//! Rhai cannot put arrays in order, carries on in silence when a comparison fails, and takes an
//! index before the start of an array for its first item.

use std::cmp::Ordering;

use rhai::{Array, Dynamic, Engine, FnPtr, NativeCallContext};

use crate::{
    script::{
        call::{Fallible, at_call},
        compiler::place,
    },
    text::{Message, m, shortened},
};

type Context<'a> = NativeCallContext<'a>;

pub fn register(engine: &mut Engine) {
    register_comparisons(engine);
    register_sorts(engine);
    engine
        .register_fn("dedup", |context: Context<'_>, items: &mut Array| {
            dedup(items, |pair| context.call_native_fn("==", pair.map(Dynamic::clone)))
        })
        .register_fn("dedup", |context: Context<'_>, items: &mut Array, comparer: FnPtr| {
            dedup(items, |pair| are_equal_by(&context, &comparer, pair))
        })
        .register_fn("dedup", |context: Context<'_>, items: &mut Array, name: &str| {
            let comparer = FnPtr::new(name)?;
            dedup(items, |pair| are_equal_by(&context, &comparer, pair))
        })
        .register_fn("get", |items: &mut Array, index: i64| {
            item_at(items, index).cloned().unwrap_or_default()
        })
        .register_fn("set", |items: &mut Array, index: i64, value: Dynamic| {
            if let Some(item) = item_at(items, index) {
                *item = value;
            }
        });
}

fn register_comparisons(engine: &mut Engine) {
    let tests = [
        ("<", Ordering::is_lt as fn(Ordering) -> bool),
        ("<=", Ordering::is_le),
        (">", Ordering::is_gt),
        (">=", Ordering::is_ge),
    ];
    for (operator, test) in tests {
        engine.register_fn(operator, move |context: Context<'_>, left: Array, right: Array| {
            at_call(&context, compare_arrays(&left, &right).map(test))
        });
    }
    for (name, wanted) in [("min", Ordering::Less), ("max", Ordering::Greater)] {
        engine.register_fn(name, move |context: Context<'_>, left: Array, right: Array| {
            let ordering = at_call(&context, compare_arrays(&left, &right));
            ordering.map(|ordering| if ordering == wanted { left } else { right })
        });
    }
}

/// `sort` changes an array, and `order` returns a sorted copy.
fn register_sorts(engine: &mut Engine) {
    for (suffix, wanted) in [("", Ordering::Less), ("_desc", Ordering::Greater)] {
        let sort = move |context: Context<'_>, items: &mut Array| {
            // Most positions are sorted integers, which need none of the checks.
            if wanted.is_lt() && items.iter().all(Dynamic::is_int) {
                items.sort_unstable_by_key(|item| item.as_int().ok());
                return Ok(());
            }
            sort(items, |[first, second]| Ok(at_call(&context, compare(first, second))? == wanted))
        };
        engine.register_fn(format!("sort{suffix}"), sort).register_fn(
            format!("order{suffix}"),
            move |context: Context<'_>, mut items: Array| sort(context, &mut items).map(|()| items),
        );
    }
    let sort_by = |context: Context<'_>, items: &mut Array, comparer: FnPtr| {
        sort(items, |pair| comes_first_by(&context, &comparer, pair))
    };
    for suffix in ["", "_by"] {
        engine.register_fn(format!("sort{suffix}"), sort_by).register_fn(
            format!("order{suffix}"),
            move |context: Context<'_>, mut items: Array, comparer: FnPtr| {
                sort_by(context, &mut items, comparer).map(|()| items)
            },
        );
    }
    engine.register_fn("sort", move |context: Context<'_>, items: &mut Array, name: &str| {
        sort_by(context, items, FnPtr::new(name)?)
    });
}

fn item_at(items: &mut Array, index: i64) -> Option<&mut Dynamic> {
    let place = place(index, || items.len())?;
    items.get_mut(place)
}

pub fn shown(value: &Dynamic) -> String {
    shortened(&format!("{value:?}"), 40)
}

fn compare(first: &Dynamic, second: &Dynamic) -> Result<Ordering, Message> {
    fn both<'a, T: PartialOrd, E>(
        [first, second]: [&'a Dynamic; 2],
        read: impl Fn(&'a Dynamic) -> Result<T, E>,
    ) -> Option<Ordering> {
        read(first).ok()?.partial_cmp(&read(second).ok()?)
    }
    if let (Ok(first), Ok(second)) = (first.as_array_ref(), second.as_array_ref()) {
        return compare_arrays(&first, &second);
    }
    let pair = [first, second];
    both(pair, Dynamic::as_int)
        .or_else(|| both(pair, |text| text.as_immutable_string_ref().map(|text| text.clone())))
        .or_else(|| both(pair, Dynamic::as_char))
        .or_else(|| both(pair, Dynamic::as_bool))
        .or_else(|| both(pair, Dynamic::as_unit))
        .or_else(|| both(pair, |real| real.as_float().or(real.as_int().map(|whole| whole as f64))))
        .ok_or_else(|| m!("script-no-order", first = shown(first), second = shown(second)))
}

/// The first items that differ decide. If none do, the shorter array comes first.
fn compare_arrays(first: &[Dynamic], second: &[Dynamic]) -> Result<Ordering, Message> {
    let mut orderings = first.iter().zip(second).map(|(first, second)| compare(first, second));
    let deciding = orderings.find(|ordering| !matches!(ordering, Ok(Ordering::Equal)));
    deciding.unwrap_or(Ok(first.len().cmp(&second.len())))
}

fn comes_first_by(context: &Context<'_>, comparer: &FnPtr, pair: [&Dynamic; 2]) -> Fallible<bool> {
    let verdict = comparer.call_raw(context, None, pair.map(Dynamic::clone))?;
    let comes_first = verdict.as_bool().or(verdict.as_int().map(i64::is_negative));
    at_call(context, comes_first.map_err(|_| m!("script-wants-order", found = shown(&verdict))))
}

fn are_equal_by(context: &Context<'_>, comparer: &FnPtr, pair: [&Dynamic; 2]) -> Fallible<bool> {
    let verdict = comparer.call_raw(context, None, pair.map(Dynamic::clone))?;
    let are_equal = verdict.as_bool();
    at_call(context, are_equal.map_err(|_| m!("script-wants-truth", found = shown(&verdict))))
}

/// A stable merge sort. The standard one cannot stop at a failure, and may panic after it.
fn sort(items: &mut Array, comes_first: impl Fn([&Dynamic; 2]) -> Fallible<bool>) -> Fallible<()> {
    let mut order: Vec<_> = (0..items.len()).collect();
    let mut width = 1;
    while width < items.len() {
        let mut merged = Vec::with_capacity(items.len());
        for runs in order.chunks(2 * width) {
            let (mut left, mut right) = runs.split_at(width.min(runs.len()));
            while let ([earlier, ..], [later, ..]) = (left, right) {
                let overtakes = comes_first([&items[*later], &items[*earlier]])?;
                merged.extend(if overtakes { &mut right } else { &mut left }.split_off_first());
            }
            merged.extend(left.iter().chain(right));
        }
        order = merged;
        width *= 2;
    }
    *items = order.into_iter().map(|place| items[place].take()).collect();
    Ok(())
}

fn dedup(items: &mut Array, are_equal: impl Fn([&Dynamic; 2]) -> Fallible<bool>) -> Fallible<()> {
    let mut kept = Array::new();
    for item in &*items {
        if !kept.last().map_or(Ok(false), |last| are_equal([last, item]))? {
            kept.push(item.clone());
        }
    }
    *items = kept;
    Ok(())
}
