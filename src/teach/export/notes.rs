//! A scene as a section of printed notes: its words, with a figure for its question and its answer.

use emath::{Align2, Vec2, vec2};

use super::{
    cropped::Cropped,
    flow::{BODY, Flow, LEADING},
    slides::{Caption, Frame, Slides},
};
use crate::{
    draw::{Colour, Font},
    model::Halt,
    playback::StageView,
    text::t,
    view::{Region, draw_prose, prose_height},
};

const FIGURE_SCALE: f32 = 0.8;
const GAP: f32 = 12.0;

/// Of its `frames`, only the last before the answer and the answer's own are drawn.
pub fn add_scene(
    flow: &mut Flow,
    number: usize,
    slides: &Slides,
    frames: &[Frame],
) -> Result<(), Halt> {
    let (text, body) = (&slides.subject.text, Font::regular(BODY));
    let quoted = |text: &str| slides.run_view.quoted(text.trim());
    let answer = frames.last().filter(|frame| frame.caption == Caption::Answer);
    let frame = frames[frames.len() - 1 - usize::from(answer.is_some())];
    let (heading, note) = (format!("{number}. {}", text.title), quoted(&text.note));
    let (is_text, width) = (slides.subject.view == Some(StageView::Text), flow.width());
    let prose = prose_height(flow.canvas(), &note, BODY, width);

    flow.skip(GAP * 1.6);
    flow.keep_together(prose + if is_text { 40.0 } else { 300.0 })?;
    flow.bookmark(&heading);
    flow.write(&heading, Font::bold(20.0), Colour::Text)?;
    flow.skip(3.0);
    if is_text {
        let rect = flow.take(prose)?;
        draw_prose(flow.canvas(), rect, &note);
    } else {
        flow.write(&note, body, Colour::Text)?;
        add_figure(flow, slides, frame, &slides.regions(frame))?;
    }
    flow.skip(GAP / 2.0);
    if frame.caption == Caption::Sentence {
        return flow.write(&slides.caption(frame).0, Font::regular(BODY - 2.0), Colour::Muted);
    }
    flow.keep_together(BODY * LEADING * 4.0)?;
    flow.write(&slides.caption(frame).0, Font::bold(BODY), Colour::Text)?;
    let Some(&answer) = answer else {
        // Room to write one.
        flow.skip(BODY * LEADING * 3.0);
        return Ok(());
    };
    flow.write(&t!("export-answer", text = quoted(&text.answer)), body, Colour::Text)?;
    let mut regions = slides.regions(answer);
    regions.retain(|&(region, _)| region == Region::Stage && answer.step != frame.step);
    add_figure(flow, slides, answer, &regions)
}

/// The regions stand side by side, in as few rows as they fit.
fn add_figure(
    flow: &mut Flow,
    slides: &Slides,
    frame: Frame,
    regions: &[(Region, Vec2)],
) -> Result<(), Halt> {
    let cropped = |&(region, size): &(Region, Vec2)| {
        Cropped::new(size, move |canvas, rect| slides.draw_region(canvas, rect, frame, region))
    };
    let mut figures = regions.iter().map(cropped).peekable();
    while figures.peek().is_some() {
        let (mut row, mut size) = (Vec::new(), vec2(-GAP, 0.0));
        while let Some(figure) = figures.next_if(|next| {
            row.is_empty() || size.x + GAP + next.size().x * FIGURE_SCALE <= flow.width()
        }) {
            let own = figure.size() * FIGURE_SCALE;
            size = vec2(size.x + GAP + own.x, size.y.max(own.y));
            row.push(figure);
        }
        flow.skip(GAP);
        let mut at = flow.take(size.y)?.center() - vec2(size.x / 2.0, 0.0);
        for figure in row {
            let rect = Align2::LEFT_CENTER.anchor_size(at, figure.size() * FIGURE_SCALE);
            figure.draw(flow.canvas(), rect);
            at.x = rect.right() + GAP;
        }
    }
    Ok(())
}
