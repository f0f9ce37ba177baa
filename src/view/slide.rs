//! One step laid out as a whole picture with large type, for the projector and for every export.

use emath::{Align2, Pos2, Rect, Vec2, vec2};

use super::{Item, Painter, Proof, RunView, StepView, draw_caption, draw_legend};
use crate::{
    draw::{Colour, Font, Paragraph, Tone},
    playback::{Panel, PanelSet, StageView, Stride},
    text::{shortened, t},
};

/// The size that a slide is laid out at. A wider or taller one is fine too.
pub const SLIDE: Vec2 = vec2(1024.0, 576.0);
const MARGIN: f32 = 14.0;
const GAP: f32 = 10.0;
const LEGEND: f32 = 34.0;
const BAND_HEIGHT: f32 = 64.0;

pub struct Slide<'a> {
    pub run_view: &'a dyn RunView,
    pub step: u64,
    pub stride: Stride,
    pub title: &'a str,
    pub note: &'a str,
    /// `None` to let the size of the game decide.
    pub view: Option<StageView>,
    pub panels: &'a PanelSet,
    /// Goes at the top right, before the step's number.
    pub folio: &'a str,
    pub band: Band<'a>,
}

/// What goes at the bottom.
#[derive(Clone, Copy)]
pub enum Band<'a> {
    Sentence,
    Text(&'a str, Tone),
    /// Room of this height, for someone else to fill.
    Blank(f32),
}

/// Where the parts of a slide have gone.
pub struct Places {
    pub work_panel: Rect,
    pub band: Rect,
}

fn take_top(rest: &mut Rect, height: f32) -> Rect {
    let taken = rest.with_max_y(rest.top() + height);
    rest.min.y = taken.bottom() + GAP;
    taken
}

fn take_bottom(rest: &mut Rect, height: f32) -> Rect {
    let taken = rest.with_min_y(rest.bottom() - height);
    rest.max.y = taken.top() - GAP;
    taken
}

/// Draws a panel's ground, and returns the room inside it.
fn panel(painter: &mut Painter<'_>, rect: Rect) -> Rect {
    painter.canvas.fill(rect, 8.0, Colour::Panel);
    rect.shrink(8.0)
}

/// At up to `zoom` times its usual size. A table that is too long for the slide is shrunk to fit.
fn draw_work_panel(step_view: &dyn StepView, painter: &mut Painter<'_>, rect: Rect, zoom: f32) {
    let height = rect.height() / zoom;
    let width = Some(step_view.work_panel_width(height)).filter(|&width| width > 0.0 && zoom > 1.0);
    let width = width
        .unwrap_or(step_view.work_panel_width(height).max(rect.width() / zoom))
        .min(rect.width() * 3.0);
    let page = Rect::from_min_size(Pos2::ZERO, vec2(width, height));
    painter.fitting(page, rect, |painter| step_view.draw_work_panel(painter, page));
}

impl dyn RunView + '_ {
    /// Fills in `[[answer]]`, and `[[NAME]]` for the value of a state, from the finished run.
    pub fn quoted(&self, text: &str) -> String {
        let value = |name: &str| match name {
            "answer" => Some(self.answer().sentence.into()),
            _ => self
                .at(self.timeline().last_step())
                .items()?
                .facts(self.marked(name)?)
                .into_iter()
                .find(|fact| fact.is_live)
                .map(|fact| fact.text),
        };
        let mut pieces = text.split("[[");
        let first = pieces.next().unwrap_or_default().to_owned();
        let filled = pieces.map(|piece| {
            let known = piece
                .split_once("]]")
                .and_then(|(name, rest)| Some(format!("{}{rest}", value(name.trim())?)));
            known.unwrap_or_else(|| format!("[[{piece}"))
        });
        std::iter::once(first).chain(filled).collect()
    }
}

impl Slide<'_> {
    pub fn draw(&self, painter: &mut Painter<'_>, whole: Rect) -> Places {
        let step_view = &*self.run_view.at(self.step);
        let item = painter.focus.selected.or_else(|| step_view.items()?.default_item());
        let shows = |panel| self.panels.contains(&panel);
        painter.canvas.fill(whole, 0.0, Colour::Stage);
        painter.crops = true;
        let mut rest = whole.shrink(MARGIN);
        self.draw_heading(painter, &mut rest);

        let band = take_bottom(
            &mut rest,
            match self.band {
                Band::Sentence => BAND_HEIGHT,
                Band::Text(..) => BAND_HEIGHT + 24.0,
                Band::Blank(height) => height,
            },
        );
        let proved = self
            .run_view
            .prover()
            .zip(painter.focus.hovered.or(item))
            .filter(|_| self.view == Some(StageView::Why));
        match self.band {
            Band::Sentence => {
                let (text, tone) = proved.map_or_else(
                    || step_view.sentence(self.stride),
                    |(prover, item)| prover.sentence(item),
                );
                draw_caption(painter.canvas, band, &text, tone, 21.0);
            }
            Band::Text(text, tone) => {
                draw_caption(painter.canvas, band, &self.run_view.quoted(text), tone, 22.0);
            }
            Band::Blank(_) => {}
        }
        if shows(Panel::Board) || shows(Panel::State) {
            let column =
                rest.with_max_x(rest.left() + if shows(Panel::State) { 230.0 } else { 190.0 });
            rest.min.x = column.right() + GAP;
            let inside = panel(painter, column);
            self.draw_left(step_view, painter, inside, item);
        }
        if shows(Panel::Code) || shows(Panel::Charts) {
            let column = rest.with_min_x(
                rest.right()
                    - if shows(Panel::Code) && !shows(Panel::Board) { 410.0 } else { 330.0 },
            );
            rest.max.x = column.left() - GAP;
            let inside = panel(painter, column);
            self.draw_right(step_view, painter, inside);
        }
        let mut work_panel = Rect::NOTHING;
        if shows(Panel::Queue) {
            let height =
                (self.run_view.labels().work_panel_share * 560.0).min(rest.height() * 0.46);
            work_panel = take_bottom(&mut rest, height);
            let inside = panel(painter, work_panel);
            draw_work_panel(step_view, painter, inside, 1.0);
        }
        if self.step > 0 || self.view == Some(StageView::Why) {
            draw_legend(
                painter.canvas,
                rest.with_min_y(rest.bottom() - LEGEND).translate(vec2(0.0, 8.0)),
                &self.run_view.labels(),
            );
        }
        rest.max.y -= LEGEND - 8.0;
        self.draw_stage(step_view, painter, rest, item);
        Places { work_panel, band }
    }

    fn draw_heading(&self, painter: &mut Painter<'_>, rest: &mut Rect) {
        let row = take_top(rest, 26.0);
        let steps = t!("slide-step", step = self.step, last = self.run_view.timeline().last_step());
        let folio =
            if self.folio.is_empty() { steps } else { format!("{}  ·  {steps}", self.folio) };
        let folio = painter.canvas.text(
            row.right_center(),
            Align2::RIGHT_CENTER,
            &folio,
            Font::regular(15.0),
            Colour::Muted,
        );
        painter.canvas.fitted(
            row.with_max_x(folio.left() - 20.0),
            Align2::LEFT_CENTER,
            &shortened(self.title, 70),
            Font::bold(26.0),
            Colour::Text,
        );
        if !self.note.trim().is_empty() {
            let note = Paragraph::new(
                painter.canvas,
                &self.run_view.quoted(self.note.trim()),
                Font::regular(21.0),
                vec2(rest.width(), 82.0),
            );
            rest.min.y -= 3.0;
            note.draw(painter.canvas, take_top(rest, note.height()), Colour::Text);
        }
    }

    fn draw_left(
        &self,
        step_view: &dyn StepView,
        painter: &mut Painter<'_>,
        mut rest: Rect,
        item: Option<Item>,
    ) {
        let item = item.filter(|_| self.panels.contains(&Panel::State));
        if self.panels.contains(&Panel::Board) {
            let height = rest.height() * if item.is_some() { 0.45 } else { 1.0 };
            step_view.draw_start(painter, take_top(&mut rest, height));
        }
        let Some((items, item)) = step_view.items().zip(item) else { return };
        let facts = items.facts(item);
        let size = items.portrait_size(vec2(
            rest.width(),
            (rest.height() - facts.len() as f32 * 21.0 - GAP).min(170.0),
        ));
        // Beside the board there may be room for the facts alone.
        if size.y >= 28.0 {
            items.draw_portrait(
                painter,
                Rect::from_center_size(take_top(&mut rest, size.y).center(), size),
                item,
            );
        }
        let pitch = (rest.height() / facts.len() as f32).min(21.0);
        for (index, fact) in facts.into_iter().enumerate() {
            let row = Rect::from_min_size(
                rest.min + vec2(0.0, index as f32 * pitch),
                vec2(rest.width(), pitch),
            );
            let (name, value) = row.split_left_right_at_fraction(0.44);
            painter.canvas.fitted(
                name,
                Align2::LEFT_CENTER,
                fact.name,
                Font::regular(pitch * 0.76),
                Colour::Muted,
            );
            painter.canvas.fitted(
                value,
                Align2::LEFT_CENTER,
                &fact.text,
                Font::bold(pitch * 0.76),
                fact.tone.map_or(Colour::Text, Colour::Strong),
            );
        }
    }

    fn draw_right(&self, step_view: &dyn StepView, painter: &mut Painter<'_>, mut rest: Rect) {
        let has_charts = self.panels.contains(&Panel::Charts);
        if self.panels.contains(&Panel::Code) {
            let listing = step_view.listing();
            let height =
                listing.height(rest.size() * vec2(1.0, if has_charts { 0.5 } else { 1.0 }));
            rest.min.y += if has_charts { 0.0 } else { (rest.height() - height) / 2.0 };
            listing.draw(painter.canvas, take_top(&mut rest, height));
        }
        let charts = if has_charts { step_view.charts() } else { Vec::new() };
        let count = charts.len().min(((rest.height() + GAP) / 150.0).max(1.0) as usize);
        let height = (rest.height() + GAP) / count as f32 - GAP;
        for chart in &charts[..count] {
            chart.draw(painter.canvas, take_top(&mut rest, height));
        }
    }

    fn draw_stage(
        &self,
        step_view: &dyn StepView,
        painter: &mut Painter<'_>,
        rect: Rect,
        item: Option<Item>,
    ) {
        if let Some((prover, item)) =
            self.run_view.prover().zip(item).filter(|_| self.view == Some(StageView::Why))
        {
            let proof = Proof::new(prover, item);
            let (branches, size) = proof.lay_out(prover, Pos2::ZERO, 420.0);
            let page = Rect::from_min_size(Pos2::ZERO, size.min(rect.size() * 2.2));
            let rect = Rect::from_center_size(rect.center(), rect.size().min(page.size() * 1.4));
            return painter.fitting(page, rect, |painter| proof.draw(prover, painter, &branches));
        }
        if self.view == Some(StageView::Queue) {
            let inside = panel(painter, rect);
            return draw_work_panel(step_view, painter, inside, 1.6);
        }
        let usual = self.run_view.map_view();
        let (above, below) = rect.split_top_bottom_at_fraction(0.5);
        let (map, detail) = match usual
            .map(|usual| self.view.filter(|&view| view != StageView::Why).unwrap_or(usual))
        {
            Some(StageView::Graph) => (Some(rect), None),
            Some(StageView::Both) => (Some(above), Some(below)),
            _ => (None, Some(rect)),
        };
        if let Some(rect) = map {
            step_view.draw_map(painter, rect);
        }
        if let Some(rect) = detail {
            step_view.draw_close_up(painter, rect.shrink(2.0), self.stride);
        }
    }
}
