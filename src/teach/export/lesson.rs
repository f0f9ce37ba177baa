//! A whole lesson to take home, in the order in which a clicker gives it.

use super::{
    Progress,
    animation::MOST_FRAMES,
    flow::{Flow, Paper},
    notes,
    page::{Page, thinned_to},
    pdf::Pdf,
    request::SLIDE_POINTS,
    slides::{Caption, Frame, Slides, Subject},
};
use crate::{
    draw::Palette,
    files::LessonScene,
    model::{Halt, Monitor},
    text::m,
};

const MOST_PAGE_BYTES: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handout {
    Page,
    /// A PDF with a page for each click.
    Slides,
    /// A PDF to read, with a figure for each scene.
    Notes(Paper),
}

#[derive(Clone)]
pub struct LessonRequest {
    pub handout: Handout,
    pub title: String,
    /// At least one.
    pub scenes: Vec<LessonScene>,
    pub has_answers: bool,
    pub palette: Palette,
}

impl LessonRequest {
    pub fn make(&self, monitor: &Monitor, progress: Progress<'_>) -> Result<Vec<u8>, Halt> {
        let count = self.scenes.len();
        let scene = |done: usize, most_frames| {
            progress(done, count);
            let slides = self.solved(&self.scenes[done], monitor).map_err(|halt| match halt {
                Halt::Refused(cause) => {
                    Halt::Refused(m!("export-in-scene", number = done + 1, cause = cause))
                }
                cancelled @ Halt::Cancelled(_) => cancelled,
            })?;
            Ok::<_, Halt>((self.frames(&self.scenes[done], &slides, most_frames), slides))
        };
        match self.handout {
            Handout::Page => thinned_to(MOST_PAGE_BYTES, MOST_FRAMES, |most_frames| {
                let mut page = Page::new(self.palette);
                for place in 0..count {
                    let (frames, slides) = scene(place, most_frames)?;
                    page.add(&slides, &frames, |_| Ok(monitor.check()?))?;
                }
                Ok(page.finish(&self.title))
            }),
            Handout::Slides => {
                let mut pdf = Pdf::new(&self.title, SLIDE_POINTS);
                for place in 0..count {
                    let (frames, slides) = scene(place, MOST_FRAMES)?;
                    let folio = format!("{} / {count}", place + 1);
                    pdf.bookmark(&slides.subject.text.title, 0.0);
                    for frame in frames {
                        monitor.check()?;
                        pdf.add(&slides.svg(frame, &folio, self.palette))?;
                    }
                }
                pdf.finish()
            }
            Handout::Notes(paper) => {
                let mut flow = Flow::new(&self.title, paper, self.palette);
                flow.title(&self.title)?;
                for place in 0..count {
                    let (frames, slides) = scene(place, MOST_FRAMES)?;
                    notes::add_scene(&mut flow, place + 1, &slides, &frames)?;
                }
                flow.finish()
            }
        }
    }

    fn solved(&self, scene: &LessonScene, monitor: &Monitor) -> Result<Slides, Halt> {
        monitor.check()?;
        let mut subject = Subject::from(scene.clone());
        if subject.text.title.is_empty() {
            subject.text.title.clone_from(&self.title);
        }
        Slides::solve(subject, monitor)
    }

    /// At least one. A scene with no steps asks its question at once.
    fn frames(&self, scene: &LessonScene, slides: &Slides, most: u64) -> Vec<Frame> {
        let first = scene.step.min(slides.last_step());
        let last = scene.until.unwrap_or(first).clamp(first, slides.last_step());
        let mut frames = slides.frames(&(first..=last), most);
        if scene.text.question.is_empty() {
            return frames;
        }
        if scene.until.is_none() {
            frames.clear();
        }
        frames.push(slides.asking(last));
        if self.has_answers && !scene.text.answer.is_empty() {
            let step = scene.then.unwrap_or(last).min(slides.last_step());
            frames.push(Frame { step, caption: Caption::Answer });
        }
        frames
    }
}
