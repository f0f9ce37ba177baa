//! The functions that a translation calls and a script does not.

use std::{
    cmp::Ordering,
    hash::{BuildHasher, BuildHasherDefault},
    ops::{Range, RangeInclusive},
    sync::Arc,
};

use ahash::AHasher;
use rhai::{Dynamic, Engine, EvalAltResult, FnPtr, NativeCallContext, Position};

use crate::{
    script::{
        call::{Fallible, at_call},
        meter::Meter,
    },
    text::{Message, m},
};

/// Follows each definition at the top level. The top level's values register it.
pub const DEFINE: &str = "rs__define";
pub const COUNT: &str = "rs__count";
pub const CASE: &str = "rs__case";
pub const BITS: &str = "rs__bits";
pub const SLICE: &str = "rs__slice";
pub const FROM_START: &str = "rs__from_start";
pub const TAKE: &str = "rs__take";
pub const PACK: &str = "rs__pack";
pub const IS_CONSTANT: &str = "rs__is_constant";
pub const CHECK_WRITABLE: &str = "rs__check_writable";
pub const CHECK_UNCHANGED: &str = "rs__check_unchanged";
pub const STORE: &str = "rs__store";

/// The distance of a shift.
#[derive(Clone, Copy)]
struct Bits(i64);

/// A copy on its way to a guard. Rhai refuses an argument that holds a locked variable, as a closure
/// that has captured itself does, but it does not look inside this.
#[derive(Clone)]
struct Packed(Dynamic);

pub fn register_support(engine: &mut Engine, meter: &Arc<Meter>) {
    let meter = meter.clone();
    engine
        .register_fn(COUNT, move || -> Fallible<()> {
            if meter.count(1) {
                return Err(EvalAltResult::ErrorTerminated(Dynamic::UNIT, Position::NONE).into());
            }
            Ok(())
        })
        .register_fn(CASE, |subject: &mut Dynamic| {
            case_hash(subject).map_or(Dynamic::UNIT, |hash| hash.cast_signed().into())
        })
        .register_fn(SLICE, slice)
        .register_fn(FROM_START, from_start)
        .register_fn(TAKE, Dynamic::take);
    register_shifts(engine);
    register_guards(engine);
}

/// The hash under which a `switch` keeps a case with this value. `None` if no case can have it.
pub fn case_hash(subject: &Dynamic) -> Option<u64> {
    fn has_literal(value: &Dynamic) -> bool {
        match (value.as_array_ref(), value.as_map_ref()) {
            (Ok(items), _) => items.iter().all(has_literal),
            (_, Ok(map)) => map.values().all(has_literal),
            _ => !value.is_variant() && !value.is_fnptr(),
        }
    }
    has_literal(subject).then(|| BuildHasherDefault::<AHasher>::default().hash_one(subject))
}

/// `number` times two to the power of `distance`, rounded down. `None` is an overflow.
pub fn shifted_left(number: i64, distance: i64) -> Option<i64> {
    match distance {
        ..0 => Some(number >> distance.unsigned_abs().min(63)),
        0..64 if (number << distance) >> distance == number => Some(number << distance),
        _ => (number == 0).then_some(0),
    }
}

fn register_shifts(engine: &mut Engine) {
    engine.register_type_with_name::<Bits>("i64").register_fn(BITS, Bits).register_fn(
        BITS,
        |context: NativeCallContext<'_>, other: Dynamic| -> Fallible<Bits> {
            let found = context.engine().map_type_name(other.type_name()).to_owned();
            Err(EvalAltResult::ErrorMismatchDataType("i64".into(), found, Position::NONE).into())
        },
    );
    for (operator, direction) in [("<<", 1), (">>", -1)] {
        let shift = move |number: i64, distance: i64| -> Fallible<i64> {
            shifted_left(number, distance.saturating_mul(direction)).ok_or_else(|| {
                let cause = format!("Shift overflow: {number} {operator} {distance}");
                EvalAltResult::ErrorArithmetic(cause, Position::NONE).into()
            })
        };
        // Compiled code calls the first. Rhai uses the second for `<<=` and `>>=` too.
        engine
            .register_fn(operator, shift)
            .register_fn(operator, move |number: i64, Bits(distance)| shift(number, distance));
    }
}

/// Rhai gives no letter for `text[i..=i]`, so a range of one place is given an open end.
fn slice(range: RangeInclusive<i64>) -> Dynamic {
    let start = *range.start();
    match start.cmp(range.end()) {
        Ordering::Equal if start == -1 => Dynamic::from(Range { start, end: i64::MAX }),
        Ordering::Equal => Dynamic::from(start..start.saturating_add(1)),
        Ordering::Less | Ordering::Greater => Dynamic::from(range),
    }
}

/// A negative index as it is counted from the start, if it picks a letter of a string.
fn from_start(indexed: &mut Dynamic, index: Dynamic) -> Dynamic {
    let place = || {
        let length = indexed.as_immutable_string_ref().ok()?.chars().count();
        let place = length.checked_add_signed(index.as_int().ok()?.try_into().ok()?)?;
        i64::try_from(place).ok()
    };
    place().map_or(index, Dynamic::from)
}

/// Each is a method of the value that it guards, and is told the name of the variable.
fn register_guards(engine: &mut Engine) {
    let refuse_if = |is_written: bool, name: &str| -> Result<(), Message> {
        if is_written { Err(m!("script-constant", name = name)) } else { Ok(()) }
    };
    engine
        .register_fn(PACK, |copy: &mut Dynamic| Packed(copy.take()))
        .register_fn(IS_CONSTANT, |value: &mut Dynamic| value.is_read_only())
        .register_fn(
            CHECK_WRITABLE,
            move |context: NativeCallContext<'_>, value: &mut Dynamic, name: &str| {
                at_call(&context, refuse_if(value.is_read_only(), name))
            },
        )
        .register_fn(
            CHECK_UNCHANGED,
            move |context: NativeCallContext<'_>, value: &mut Dynamic, name: &str, Packed(copy)| {
                at_call(&context, refuse_if(!are_alike(value, &copy), name))
            },
        )
        .register_fn(STORE, store);
}

/// Keeps what a method has done to a copy of `value`. Either may have changed, but not both.
#[expect(clippy::needless_pass_by_value, reason = "Rhai hands them over by value")]
fn store(
    context: NativeCallContext<'_>,
    value: &mut Dynamic,
    name: &str,
    Packed(before): Packed,
    Packed(copy): Packed,
) -> Fallible<()> {
    if are_alike(&before, &copy) {
        return Ok(());
    }
    if !are_alike(&before, value) {
        return at_call(&context, Err(m!("script-changed-twice", name = name)));
    }
    *value = copy;
    Ok(())
}

/// Unlike `==`, this tells 1 from 1.0, and can compare values of every type.
fn are_alike(first: &Dynamic, second: &Dynamic) -> bool {
    if let (Ok(first), Ok(second)) = (first.as_int(), second.as_int()) {
        first == second
    } else if let (Ok(first), Ok(second)) = (first.as_array_ref(), second.as_array_ref()) {
        first.len() == second.len() && first.iter().zip(&*second).all(|(a, b)| are_alike(a, b))
    } else if let (Ok(first), Ok(second)) = (first.as_map_ref(), second.as_map_ref()) {
        first.keys().eq(second.keys())
            && first.values().zip(second.values()).all(|(a, b)| are_alike(a, b))
    } else if let (Ok(first), Ok(second)) =
        (first.as_immutable_string_ref(), second.as_immutable_string_ref())
    {
        *first == *second
    } else if let (Some(first), Some(second)) =
        (first.read_lock::<FnPtr>(), second.read_lock::<FnPtr>())
    {
        // A closure may have captured itself, so what it has captured is not followed.
        first.fn_name() == second.fn_name()
    } else {
        format!("{first:?}") == format!("{second:?}")
    }
}
