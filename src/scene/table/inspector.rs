//! Everything about one table entry: its facts and its options.

use egui::{Rect, vec2};

use super::{TableShot, entry::draw_option, tone};
use crate::{
    model::PartId,
    scene::{Fact, Sheet, sheet::Tiles},
    text::{grouped, shortened, t},
};

pub fn facts(shot: &TableShot<'_>, part: PartId) -> Vec<Fact> {
    let value = shot.now.value(part);
    let text = value.map_or(t!("card-unknown").to_owned(), |value| value.to_string());
    let facts = [
        Fact { tone: value.map(tone), ..Fact::live(t!("fact-grundy"), text) },
        Fact {
            explanation: Some(shot.look.describe_part(part)),
            ..Fact::new(t!("fact-name"), shortened(&shot.look.name(part), 14))
        },
        Fact::new(t!("fact-code"), grouped(part.0)),
    ];
    facts.into_iter().chain(shot.run.deciding_step(part).map(Fact::deciding)).collect()
}

pub fn draw_details(shot: &TableShot<'_>, sheet: &mut Sheet<'_>, whole: Rect, part: PartId) -> f32 {
    let splits = shot.run.splits(part);
    let valued = match shot.now.value(part) {
        Some(_) => splits.len(),
        None if shot.now.subject() == Some(part) => shot.now.options.len(),
        None => 0,
    };
    let mut rest = whole;
    sheet.heading(&mut rest, &t!("fact-options", count = splits.len()));
    let tiles = Tiles::new(rest, vec2(rest.width(), 28.0), 4.0);
    for index in tiles.within(sheet.canvas.visible(), splits.len()) {
        let split = &splits[index];
        let value = (index < valued).then(|| shot.run.table().value_after(split));
        draw_option(shot, sheet, tiles.rect(index), part, split, value);
    }
    rest.top() - whole.top() + tiles.height(splits.len())
}
