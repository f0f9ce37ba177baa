//! The Grundy computation in words: one sentence for each step, and its line of pseudocode.

use super::{TableShot, tone};
use crate::{
    draw::Tone,
    model::{Nimber, PartId, Split},
    playback::{Stride, Timeline, table::Event},
    scene::{Listing, nimbers::set_text},
    text::{capitalised, counted},
};

pub fn listing(shot: &TableShot<'_>) -> Listing {
    let noun = shot.look.noun();
    let lines = vec![
        format!("for each {noun} g, smallest first:"),
        "  seen = {}".to_owned(),
        "  for each move, leaving a and b:".to_owned(),
        "    add G[a] xor G[b] to seen".to_owned(),
        "  G[g] = mex(seen)".to_owned(),
        format!("cut the position into {noun}s"),
        format!("for each {noun} g: total ^= G[g]"),
        "the mover wins if total != 0".to_owned(),
        "a winning move makes total 0".to_owned(),
    ];
    let current = match shot.now.event {
        None => 0..0,
        Some(Event::Option { .. }) => 3..4,
        Some(Event::Mex { .. }) => 4..5,
        Some(Event::Cut) => 5..6,
        Some(Event::Xor { .. }) => 6..7,
        Some(Event::Turn) => 7..8,
        Some(Event::Move(_)) => 8..9,
    };
    Listing { lines, current, faulty: None }
}

pub fn sentence(shot: &TableShot<'_>, stride: Stride) -> (String, Tone) {
    let (run, look) = (shot.run, shot.look);
    let (table, noun, total) = (run.table(), look.noun(), run.total());
    let is_summary = stride == Stride::Coarse && run.is_stop(stride, shot.now.step);
    let text = match shot.now.event {
        None => format!(
            "The table is empty: a {noun}'s value needs only the values of smaller {noun}s, so it \
             fills from left to right."
        ),
        Some(Event::Option { split, .. }) => of_option(shot, &split),
        Some(Event::Mex { part }) if is_summary => format!(
            "The {noun}s of {} {} have their values, each the mex of its options.",
            look.measure().to_lowercase(),
            run.place_of(part).1 + 1
        ),
        Some(Event::Mex { part }) => return (of_mex(shot, part), tone(table.value(part))),
        Some(Event::Cut) => match run.parts().len() {
            0 => format!("The position has no {noun} left, so there is nothing to add up."),
            1 => format!("The position is a single {noun}, so the table has its value."),
            count => format!(
                "A move in one {noun} cannot affect another, so the position is a sum of {count} \
                 separate games."
            ),
        },
        Some(Event::Xor { place }) => {
            let part = run.parts()[place];
            let (before, value) = (table.sum(&run.parts()[..place]), table.value(part));
            let (part, after) = (capitalised(&look.describe_part(part)), before ^ value);
            format!("{part} is worth {value}, so the total becomes {before} ⊕ {value} = {after}.")
        }
        Some(Event::Turn) => {
            let fate = if total == Nimber::ZERO { "loses" } else { "wins" };
            let text = match look.turn() {
                Some((mover, reason)) => format!(
                    "With {reason}, {mover} is to move, and since the total is {total}, {mover} \
                     {fate}."
                ),
                None => format!("The total is {total}, so the side to move {fate}."),
            };
            return (text, tone(total));
        }
        Some(Event::Move(winning)) => {
            let (before, after) =
                (table.value(run.parts()[winning.place]), table.value_after(&winning.split));
            let which = match run.winning_moves().len() {
                1 => "the only winning move".to_owned(),
                count => format!("winning move {} of {count}", shot.now.marked().len()),
            };
            let text = format!(
                "{} changes that {noun}'s value from {before} to {after}, which makes the total \
                 0: {which}.",
                capitalised(&look.describe_move(&winning)),
            );
            return (text, Tone::Won);
        }
    };
    (text, Tone::Active)
}

fn of_option(shot: &TableShot<'_>, split: &Split) -> String {
    let (table, noun) = (shot.run.table(), shot.look.noun());
    let ([left, right], value) = (table.sides(split), table.value_after(split));
    let leftovers = match split.parts {
        [Some(_), Some(_)] => format!("{noun}s worth {left} and {right}"),
        [None, None] => "nothing, which is worth 0".to_owned(),
        _ => format!("one {noun}, worth {value}"),
    };
    let times = shot.now.options.iter().filter(|other| table.value_after(other) == value).count();
    let effect = if times == 1 { "joins the set" } else { "is in the set already" };
    let option = capitalised(&shot.look.describe_split(split));
    format!("{option} leaves {leftovers}, and {left} ⊕ {right} = {value} {effect}.")
}

fn of_mex(shot: &TableShot<'_>, part: PartId) -> String {
    let (value, part) = (shot.run.table().value(part), shot.look.describe_part(part));
    match shot.now.options.len() {
        0 => format!("There is no move in {part}, so the set is empty and its mex is 0."),
        count => format!(
            "The least number missing from {}, the values of its {}, is {value}: that is the value \
             of {part}.",
            set_text(&shot.now.seen()),
            counted(count, "option"),
        ),
    }
}
