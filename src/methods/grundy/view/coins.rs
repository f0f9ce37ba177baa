//! A coin-turning game: its board with each coin's value under it, beside the work on one head.

use emath::{Align2, Rect};

use super::{TableStep, sum, xor_text};
use crate::{
    boards::CoinBoard,
    draw::{Colour, Font, Tone},
    methods::grundy::playback::Event,
    text::{capitalised, t},
    view::{Painter, draw_set, portion},
};

pub fn draw(step_view: &TableStep<'_>, painter: &mut Painter<'_>, rect: Rect, board: &CoinBoard) {
    let (position, work) = match &step_view.now.event {
        None | Some(Event::Cut) => (rect, Rect::NOTHING),
        _ if board.is_one_row() => {
            (portion(rect, 0.0..1.0, 0.0..0.44), portion(rect, 0.0..1.0, 0.48..1.0))
        }
        _ => (portion(rect, 0.0..0.46, 0.0..1.0), portion(rect, 0.5..1.0, 0.0..1.0)),
    };
    let (part, split) = match &step_view.now.event {
        Some(Event::Option { part, split }) => (*part, Some(split)),
        Some(Event::Mex { part }) => (*part, None),
        _ => {
            step_view.look.draw_position(painter.canvas, position);
            sum::draw_annotations(step_view, painter, position);
            if work.is_positive() {
                sum::draw_total(step_view, painter, work);
            }
            return;
        }
    };
    board.draw(painter.canvas, position, &[part]);
    let turned: Vec<_> = split.iter().flat_map(|split| split.leftovers()).chain([part]).collect();
    board.mark(painter.canvas, position, &turned, Tone::Active);
    sum::draw_coin_values(step_view, painter, position, board, &[part]);

    let table = step_view.run.table();
    let (title, working, value) = match split {
        Some(split) => {
            let title = capitalised(step_view.look.describe_split(part, split));
            (title, xor_text(step_view.run, split), table.value_after(split))
        }
        None => (
            t!("coins-lone-head", name = step_view.look.name(part)),
            "mex".to_owned(),
            table.value(part),
        ),
    };
    let work = Rect::from_center_size(work.center(), work.size().min([640.0, 220.0].into()));
    let (heading, line) = (portion(work, 0.0..1.0, 0.0..0.22), portion(work, 0.0..1.0, 0.24..0.52));
    let font = Font::bold((heading.height() * 0.8).min(24.0));
    painter.canvas.fitted(heading, Align2::LEFT_CENTER, &title, font, Colour::Muted);
    let is_short = working.chars().count() < 40;
    let text = format!("{} = {value}", if is_short { &working } else { t!("stage-xor") });
    let font = Font::bold((line.height() * 0.8).min(34.0));
    painter.canvas.fitted(line, Align2::LEFT_CENTER, &text, font, Colour::Text);
    let (seen, newest) = (step_view.now.seen(), split.map(|_| value));
    draw_set(painter, portion(work, 0.0..1.0, 0.54..1.0), &seen, newest, step_view.now.value(part));
}
