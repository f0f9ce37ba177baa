//! One run that is to be exported, and making it. The window and `render` both come here.

use std::{ops::RangeInclusive, path::Path};

use emath::{Vec2, vec2};

use super::{
    Progress,
    animation::{self, MOST_FRAMES},
    chart_csv,
    cropped::Cropped,
    dot,
    page::{MOST_PAGE_FRAMES, Page, thinned_to},
    pdf::Pdf,
    raster, refused,
    slides::{Frame, Slides, Subject},
    svg::Svg,
};
use crate::{
    draw::{Colour, Palette},
    model::{Halt, Monitor},
    playback::StageView,
    text::m,
    view::{Chart, Marks, RunView, SLIDE},
};

/// A slide is 1920×1080 pixels, or 10 inches wide.
const SLIDE_PIXELS: f32 = 1.875;
pub const SLIDE_POINTS: f32 = 720.0 / SLIDE.x;
/// At its own size a bare figure fits the 345 points between the margins of a LaTeX article.
const BARE: Vec2 = vec2(670.0, 500.0);
const BARE_PIXELS: f32 = 3.0;
const BARE_POINTS: f32 = 0.5;
const MOST_PAGE_BYTES: usize = 5_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Svg,
    Png,
    Pdf,
    Gif,
    Html,
    Dot,
    Csv,
}

impl Kind {
    pub fn extension(self) -> &'static str {
        ["svg", "png", "pdf", "gif", "html", "dot", "csv"][self as usize]
    }

    pub fn named_by(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        [Self::Svg, Self::Png, Self::Pdf, Self::Gif, Self::Html, Self::Dot, Self::Csv]
            .into_iter()
            .find(|kind| extension.eq_ignore_ascii_case(kind.extension()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The slide of one step.
    Slide,
    /// One for each stride.
    Run,
    /// The stage alone, cropped and on nothing.
    Bare,
    /// The same with room to write the values that are not known yet.
    Blank,
}

#[derive(Clone)]
pub struct ExportRequest {
    pub kind: Kind,
    pub form: Form,
    pub subject: Subject,
    /// A still picture is of the last. An end that is `None` is the run's own.
    pub steps: [Option<u64>; 2],
    /// Whether a step past the end of the run means its last step, as a scene's does.
    pub clamps_steps: bool,
    /// One chart alone, from 0, instead of the slide or the stage.
    pub chart: Option<usize>,
    pub palette: Palette,
}

impl ExportRequest {
    pub fn make(&self, monitor: &Monitor, progress: Progress<'_>) -> Result<Vec<u8>, Halt> {
        self.make_if(&|_| Ok(()), monitor, progress)
    }

    /// `check` may refuse the run, once that is solved and before anything is drawn.
    pub fn make_if(
        &self,
        check: &dyn Fn(&dyn RunView) -> Result<(), Halt>,
        monitor: &Monitor,
        progress: Progress<'_>,
    ) -> Result<Vec<u8>, Halt> {
        let Subject { setup, plan, view, table, text, .. } = &self.subject;
        if self.kind == Kind::Dot {
            return dot::write(&**setup, *plan, monitor).map(String::into_bytes);
        }
        let slides = &Slides::solve(self.subject.clone(), monitor)?;
        let run_view = &*slides.run_view;
        check(run_view)?;
        let is_table = run_view.stage_view(*view) == StageView::Table;
        match run_view.tabulated().filter(|_| is_table && self.chart.is_none()) {
            Some(Err(cause)) => return Err(Halt::Refused(cause.clone())),
            Some(Ok(stepped)) if self.kind == Kind::Csv => {
                let rows = stepped.table.rows(stepped.shown(table.shown), "");
                return chart_csv::write(rows).map_err(refused);
            }
            _ => {}
        }
        let frames = self.frames(slides, MOST_FRAMES)?;
        let advance_in = |all, done| {
            progress(done, all);
            Ok(monitor.check()?)
        };
        let advance = |done| advance_in(frames.len(), done);
        let (svg, is_bare) = (|frame| self.svg(slides, frame), self.is_bare());
        match self.kind {
            Kind::Gif => {
                animation::gif(&frames, |frame| raster::pixels(&svg(frame)?, 1.0), advance)
            }
            Kind::Html => thinned_to(MOST_PAGE_BYTES, MOST_PAGE_FRAMES, |most| {
                let (mut page, frames) = (Page::new(self.palette), self.frames(slides, most)?);
                page.add(slides, &frames, |done| advance_in(frames.len(), done))?;
                Ok(page.finish(&text.title))
            }),
            Kind::Pdf => {
                let mut pdf =
                    Pdf::new(&text.title, if is_bare { BARE_POINTS } else { SLIDE_POINTS });
                for (done, &frame) in frames.iter().enumerate() {
                    advance(done)?;
                    pdf.add(&svg(frame)?)?;
                }
                pdf.finish()
            }
            Kind::Png => {
                let scale = if is_bare { BARE_PIXELS } else { SLIDE_PIXELS };
                raster::pixels(&svg(frames[0])?, scale)?.encode_png().map_err(refused)
            }
            Kind::Csv => {
                // A series that is not on show yet belongs to the whole run too.
                let step_view = run_view.at(slides.last_step());
                chart_csv::csv(&nth(step_view.charts(), self.chart.unwrap_or(0))?).map_err(refused)
            }
            Kind::Svg | Kind::Dot => Ok(svg(frames[0])?.to_string().into_bytes()),
        }
    }

    fn is_bare(&self) -> bool {
        matches!(self.form, Form::Bare | Form::Blank)
    }

    fn range(&self, last: u64) -> Result<RangeInclusive<u64>, Halt> {
        let most = if self.clamps_steps { last } else { u64::MAX };
        match (self.steps[0].unwrap_or(0).min(most), self.steps[1].unwrap_or(last).min(most)) {
            (from, to) if from.max(to) > last => {
                Err(Halt::Refused(m!("export-no-such-step", step = from.max(to), last = last)))
            }
            (from, to) if from > to => {
                Err(Halt::Refused(m!("export-backward", from = from, to = to)))
            }
            (from, to) => Ok(from..=to),
        }
    }

    /// At least one. The last asks the subject's question.
    fn frames(&self, slides: &Slides, most: u64) -> Result<Vec<Frame>, Halt> {
        let range = self.range(slides.last_step())?;
        let mut frames =
            if self.form == Form::Run { slides.frames(&range, most) } else { Vec::new() };
        frames.pop();
        frames.push(slides.asking(*range.end()));
        Ok(frames)
    }

    fn svg(&self, slides: &Slides, frame: Frame) -> Result<Svg, Halt> {
        if let Some(place) = self.chart {
            let step_view = slides.run_view.at(frame.step);
            let chart = nth(step_view.charts(), place)?;
            return Ok(if self.is_bare() {
                Cropped::new(BARE * vec2(1.0, 0.75), |canvas, rect| chart.draw(canvas, rect))
                    .svg(self.palette)
            } else {
                Svg::of(SLIDE, self.palette, |canvas, whole| {
                    canvas.fill(whole, 0.0, Colour::Panel);
                    chart.draw(canvas, whole.shrink2(vec2(28.0, 20.0)));
                })
            });
        }
        let marks = match self.form {
            Form::Slide | Form::Run => return Ok(slides.svg(frame, "", self.palette)),
            Form::Blank => Marks::Blanks,
            Form::Bare if frame.step == slides.last_step() => Marks::Values,
            Form::Bare => Marks::Work,
        };
        let stage =
            Cropped::new(BARE, |canvas, rect| slides.draw_bare(canvas, rect, frame.step, marks));
        Ok(stage.svg(self.palette))
    }
}

fn nth(charts: Vec<Chart<'_>>, place: usize) -> Result<Chart<'_>, Halt> {
    let count = charts.len();
    charts
        .into_iter()
        .nth(place)
        .ok_or_else(|| Halt::Refused(m!("export-no-such-chart", chart = place + 1, count = count)))
}
