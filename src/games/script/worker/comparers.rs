//! The built-in functions that take a comparison. Rhai's own carry on in silence when it fails, and
//! leave the array in no order. These carry on too, but say so.

use std::{
    cmp::Ordering,
    sync::atomic::{self, AtomicBool},
};

use rhai::{Array, Dynamic, Engine, EvalAltResult, FnPtr, NativeCallContext};

use super::{call::placed, message::Reply};
use crate::text::{Message, m, shortened};

pub fn register(engine: &mut Engine) {
    let order = |context: NativeCallContext<'_>, mut items: Array, comparer: FnPtr| {
        sort(context, &mut items, comparer);
        items
    };
    engine
        .register_fn("sort", sort)
        .register_fn("sort_by", sort)
        .register_fn("order", order)
        .register_fn("order_by", order)
        .register_fn("dedup", dedup);
}

#[expect(clippy::needless_pass_by_value, reason = "Rhai hands them over by value")]
fn sort(context: NativeCallContext<'_>, items: &mut Array, comparer: FnPtr) {
    let ordering = |verdict: &Dynamic| match verdict.as_bool() {
        Ok(comes_first) => Some(if comes_first { Ordering::Less } else { Ordering::Greater }),
        Err(_) => Some(verdict.as_int().ok()?.cmp(&0)),
    };
    items.sort_by(|first, second| {
        compare(&context, &comparer, [first, second], ordering)
            .unwrap_or_else(|| first.type_id().cmp(&second.type_id()))
    });
}

#[expect(clippy::needless_pass_by_value, reason = "Rhai hands them over by value")]
fn dedup(context: NativeCallContext<'_>, items: &mut Array, comparer: FnPtr) {
    items.dedup_by(|later, earlier| {
        compare(&context, &comparer, [earlier, later], |verdict| verdict.as_bool().ok())
            .unwrap_or(false)
    });
}

/// `None` if the comparison fails, or `read` makes no sense of what it returns.
fn compare<T>(
    context: &NativeCallContext<'_>,
    comparer: &FnPtr,
    pair: [&Dynamic; 2],
    read: impl Fn(&Dynamic) -> Option<T>,
) -> Option<T> {
    static HAS_WARNED: AtomicBool = AtomicBool::new(false);
    let cause = match comparer.call_raw(context, None, pair.map(Dynamic::clone)) {
        Ok(verdict) if let Some(verdict) = read(&verdict) => return Some(verdict),
        Ok(verdict) => m!("script-returned", found = shortened(&format!("{verdict:?}"), 200)),
        // The whole call is about to be refused.
        Err(error) if matches!(error.unwrap_inner(), EvalAltResult::ErrorTerminated(..)) => {
            return None;
        }
        Err(error) => Message::verbatim(shortened(&error.unwrap_inner().to_string(), 200)),
    };
    if !HAS_WARNED.swap(true, atomic::Ordering::Relaxed) {
        let warning = m!("script-comparison-failed", name = context.fn_name(), cause = cause);
        Reply::Warning(placed(context.call_position(), warning)).send();
    }
    None
}
