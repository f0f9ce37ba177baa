//! The functions that Retroscope gives to scripts and guesses. A script's own wins over any of them.

use std::{
    collections::BTreeMap,
    ops::{Range, RangeInclusive},
    sync::{Arc, Mutex},
};

use rhai::{Dynamic, Engine, EvalAltResult};
use serde_json::Value as Json;

use super::encoding::encode;
use crate::{
    boards::{Figure, Rows},
    contract::Parameter,
    model::{locked, nim_product},
    script::{
        call::{Fallible, refusal},
        compiler::{Parts, Value},
        limits::Limits,
        position::{ScriptPosition, decode},
    },
    tabulation::patterns,
    text::{Message, m, shortened},
};

/// Those that the top level has declared. `None` once it has ended.
pub type Declarations = Arc<Mutex<Option<Vec<Parameter>>>>;

pub fn register(engine: &mut Engine, chosen: &BTreeMap<String, Json>) -> Declarations {
    engine.register_type_with_name::<Parts>("parts").register_fn("parts", Parts);
    register_figures(engine);
    engine.register_fn("nim_product", |a: i64, b: i64| -> Fallible<i64> {
        let factor = |own: i64| {
            u32::try_from(own)
                .map_err(|_| unfit(&own.into(), m!("figure-wants-size", most = u32::MAX)))
        };
        Ok(nim_product(factor(a)?, factor(b)?).into())
    });
    for (name, function) in patterns::UNARY {
        engine.register_fn(name, function);
    }
    for (name, function) in patterns::BINARY {
        engine.register_fn(name, function);
    }
    for (name, function) in patterns::TESTS {
        engine.register_fn(name, function);
    }

    let declarations = Arc::new(Mutex::new(Some(Vec::new())));
    let (declared, chosen) = (declarations.clone(), chosen.clone());
    let free = move |name: &str, default: Dynamic, range| {
        declare(&declared, chosen.get(name), name, &default, range).map_err(refusal)
    };
    let (closed, open) = (free.clone(), free.clone());
    engine
        .register_fn("parameter", move |name: &str, default: Dynamic| free(name, default, None))
        .register_fn(
            "parameter",
            move |name: &str, default: Dynamic, range: RangeInclusive<i64>| {
                closed(name, default, Some(range.into_inner().into()))
            },
        )
        .register_fn("parameter", move |name: &str, default: Dynamic, range: Range<i64>| {
            open(name, default, Some([range.start, range.end.saturating_sub(1)]))
        });
    declarations
}

/// Returns the parameter's value. In place of a chosen one that will not do, the top level goes on
/// with the default, so that all parameters are declared and can be corrected. No function of the
/// script can then be called.
fn declare(
    declarations: &Declarations,
    chosen: Option<&Json>,
    name: &str,
    default: &Dynamic,
    range: Option<[i64; 2]>,
) -> Result<Dynamic, Message> {
    let mut declarations = locked(declarations);
    let declared = declarations.as_mut().ok_or(m!("parameter-not-at-top"))?;
    let default = if let Ok(switch) = default.as_bool() {
        switch.into()
    } else {
        let mut text = String::new();
        encode(&Value::of(default), Limits::default().size, &mut text)?;
        ScriptPosition::encoded(&text).as_json()
    };
    let parameter = Parameter { name: name.to_owned(), default, range };
    parameter.accept(&parameter.default)?;
    let value = chosen.and_then(|value| parameter.accept(value).ok());
    let value = decode(value.unwrap_or_else(|| parameter.default.clone()));
    if declared.iter().all(|earlier| earlier.name != name) {
        declared.push(parameter);
    }
    Ok(value)
}

fn register_figures(engine: &mut Engine) {
    engine
        .register_type_with_name::<Figure>("picture")
        .register_fn("heaps", |heaps: Dynamic| -> Fallible<_> {
            let heaps = if heaps.is_array() { heaps.cast() } else { vec![heaps] };
            let sizes = heaps.iter().take(Figure::MOST_HEAPS).map(size);
            Ok(Figure::Heaps(sizes.collect::<Fallible<_>>()?))
        })
        .register_fn("sheet", |width: Dynamic, height: Dynamic| -> Fallible<_> {
            Ok(Figure::Sheet([size(&width)?, size(&height)?]))
        })
        .register_fn("coins", |coins: Dynamic| rows(&coins).map(Figure::Coins))
        .register_fn("board", |cells: Dynamic| rows(&cells).map(Figure::Board))
        .register_fn("board", |cells: &str, columns: i64| {
            let cells: Vec<_> = cells.chars().collect();
            let rows = cells.chunks(columns.max(1) as usize).map(String::from_iter);
            Figure::Board(Rows::from(rows.collect::<Vec<_>>()).squared())
        });
}

#[expect(clippy::unnecessary_box_returns, reason = "Rhai takes its errors boxed")]
fn unfit(value: &Dynamic, wanted: Message) -> Box<EvalAltResult> {
    let found = shortened(&format!("{value:?}"), 40);
    refusal(m!("figure-unfit", wanted = wanted, found = found))
}

fn size(value: &Dynamic) -> Fallible<u16> {
    let size = value.as_int().ok().and_then(|size| size.try_into().ok());
    size.ok_or_else(|| unfit(value, m!("figure-wants-size", most = u32::from(u16::MAX))))
}

/// One row or an array of them. A row is a string, or an array with 1 for a head and 0 for a tail.
fn rows(value: &Dynamic) -> Fallible<Rows> {
    let row = |row: &Dynamic| {
        let face = |coin: &Dynamic| Some(if coin.as_int().ok()? == 0 { 'T' } else { 'H' });
        match row.as_immutable_string_ref() {
            Ok(text) => Some(text.to_string()),
            Err(_) => row.as_array_ref().ok()?.iter().map(face).collect(),
        }
    };
    let rows = row(value).map(|only| vec![only]);
    let rows = rows.or_else(|| value.as_array_ref().ok()?.iter().map(row).collect());
    Ok(Rows::from(rows.ok_or_else(|| unfit(value, m!("script-wants-strings")))?).squared())
}
