//! What is to be exported, and making it. The window and `render` both come here.

use std::{ops::RangeInclusive, path::Path, sync::Arc};

use emath::{Pos2, Rect, vec2};

use super::{animation, chart_csv, dot, raster, svg::Svg};
use crate::{
    draw::{Canvas, Colour, Palette},
    games::Setup,
    playback::{PanelSet, Plan, StageView, Stride},
    solve::{Halt, Monitor},
    text::{Message, m},
    view::{self, Band, Chart, Focus, Painter, RunView, SLIDE, Slide, TableOptions},
};

/// A PNG is 1920×1080.
const PNG_SCALE: f32 = 1.875;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Svg,
    Png,
    Gif,
    Dot,
    Csv,
}

impl Kind {
    pub fn extension(self) -> &'static str {
        ["svg", "png", "gif", "dot", "csv"][self as usize]
    }

    pub fn named_by(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        [Self::Svg, Self::Png, Self::Gif, Self::Dot, Self::Csv]
            .into_iter()
            .find(|kind| extension.eq_ignore_ascii_case(kind.extension()))
    }
}

#[derive(Clone)]
pub struct ExportRequest {
    pub kind: Kind,
    pub setup: Arc<dyn Setup>,
    pub plan: Plan,
    /// A still picture is of the last. An end that is `None` is the run's own.
    pub steps: [Option<u64>; 2],
    pub stride: Stride,
    /// One chart alone, from 0, instead of the whole slide.
    pub chart: Option<usize>,
    pub title: String,
    pub note: String,
    pub view: Option<StageView>,
    pub table: TableOptions,
    pub panels: PanelSet,
    /// The name of the inspected state.
    pub selected: Option<String>,
    pub palette: Palette,
}

impl ExportRequest {
    /// `progress` is told how many frames of how many are done.
    pub fn make(
        &self,
        monitor: &Monitor,
        progress: &dyn Fn(usize, usize),
    ) -> Result<Vec<u8>, Halt> {
        if self.kind == Kind::Dot {
            return dot::write(&*self.setup, self.plan, monitor).map(String::into_bytes);
        }
        let run_view = &*view::solve(&*self.setup, self.plan, monitor)?;
        if let Some((_, sides)) = run_view.pieces()
            && let Some(piece) =
                self.table.axes.numbers().into_iter().find(|&piece| piece > sides.pieces().len())
        {
            return Err(Halt::Refused(m!(
                "export-no-such-piece",
                piece = piece,
                count = sides.pieces().len()
            )));
        }
        let is_table = run_view.stage_view(self.view) == StageView::Table;
        match run_view.tabulated().filter(|_| is_table && self.chart.is_none()) {
            Some(Err(cause)) => return Err(Halt::Refused(cause.clone())),
            Some(Ok(stepped)) if self.kind == Kind::Csv => {
                let rows = stepped.table.rows(stepped.shown(self.table.shown), "");
                return chart_csv::write(rows)
                    .map_err(|error| Halt::Refused(Message::verbatim(error)));
            }
            _ => {}
        }
        let range = self.range(run_view.timeline().last_step())?;
        let svg = |step| self.svg(run_view, step);
        match self.kind {
            Kind::Gif => {
                let steps = animation::frame_steps(run_view.timeline(), self.stride, &range);
                animation::gif(
                    &steps,
                    |step| raster::pixels(&svg(step)?, 1.0),
                    |done| {
                        progress(done, steps.len());
                        Ok(monitor.check()?)
                    },
                )
            }
            Kind::Png => raster::pixels(&svg(*range.end())?, PNG_SCALE)?
                .encode_png()
                .map_err(|error| Halt::Refused(Message::verbatim(error))),
            Kind::Csv => {
                // A series that is not on show yet belongs to the whole run too.
                let step_view = run_view.at(run_view.timeline().last_step());
                chart_csv::csv(&nth(step_view.charts(), self.chart.unwrap_or(0))?)
                    .map_err(|error| Halt::Refused(Message::verbatim(error)))
            }
            Kind::Svg | Kind::Dot => svg(*range.end()).map(String::into_bytes),
        }
    }

    fn range(&self, last: u64) -> Result<RangeInclusive<u64>, Halt> {
        match (self.steps[0].unwrap_or(0), self.steps[1].unwrap_or(last)) {
            (from, to) if from.max(to) > last => {
                Err(Halt::Refused(m!("export-no-such-step", step = from.max(to), last = last)))
            }
            (from, to) if from > to => {
                Err(Halt::Refused(m!("export-backward", from = from, to = to)))
            }
            (from, to) => Ok(from..=to),
        }
    }

    fn svg(&self, run_view: &dyn RunView, step: u64) -> Result<String, Halt> {
        let (mut svg, whole, step_view) = (
            Svg::new(SLIDE, self.palette),
            Rect::from_min_size(Pos2::ZERO, SLIDE),
            run_view.at(step),
        );
        if let Some(place) = self.chart {
            svg.fill(whole, 0.0, Colour::Panel);
            nth(step_view.charts(), place)?.draw(&mut svg, whole.shrink2(vec2(28.0, 20.0)));
            return Ok(svg.finish());
        }
        let focus = Focus {
            hovered: None,
            selected: self.selected.as_ref().and_then(|name| run_view.marked(name)),
        };
        let flags = |item| view::Flags {
            dispute: step_view.items().and_then(|items| items.dispute(item)),
            has_breakpoint: false,
        };
        let Self { title, note, panels, .. } = self;
        let slide = Slide {
            run_view,
            step,
            stride: self.stride,
            title,
            note,
            view: self.view,
            table: &self.table,
            panels,
            folio: "",
            band: Band::Sentence,
        };
        slide.draw(&mut Painter::new(&mut svg, focus).flagged(&flags), whole);
        Ok(svg.finish())
    }
}

fn nth(charts: Vec<Chart<'_>>, place: usize) -> Result<Chart<'_>, Halt> {
    let count = charts.len();
    charts
        .into_iter()
        .nth(place)
        .ok_or_else(|| Halt::Refused(m!("export-no-such-chart", chart = place + 1, count = count)))
}
