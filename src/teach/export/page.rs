//! One HTML file that steps through frames. Its words are HTML, and its pictures are lists of shapes
//! from a pool that all of the frames share. assets/page has what shows them.

use emath::{Vec2, vec2};
use indexmap::IndexSet;

use super::{
    slides::{Caption, Frame, Slides},
    svg::{Svg, SvgShape, escaped},
};
use crate::{
    draw::{Colour, Face, Palette, Tone},
    model::Halt,
    playback::StageView,
    text::{Language, t},
    view::{Block, Region, Style, prose_blocks},
};

pub const MOST_PAGE_FRAMES: u64 = 500;
const FEWEST_FRAMES: u64 = 12;

/// The stage is laid out again at this size, so that its type can be read on a phone.
const PHONE: Vec2 = vec2(520.0, 440.0);

pub struct Page {
    palette: Palette,
    /// Each as its element, whose class is a place in `styles`.
    shapes: IndexSet<String>,
    styles: IndexSet<String>,
    sections: Vec<String>,
}

impl Page {
    pub fn new(palette: Palette) -> Self {
        Self { palette, shapes: IndexSet::new(), styles: IndexSet::new(), sections: Vec::new() }
    }

    /// Adds a scene. `advance` is told how many frames are done, and may stop the work.
    pub fn add(
        &mut self,
        slides: &Slides,
        frames: &[Frame],
        advance: impl Fn(usize) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let (text, quoted) =
            (&slides.subject.text, |text: &str| slides.run_view.quoted(text.trim()));
        let is_text = slides.subject.view == Some(StageView::Text);
        let note = if is_text {
            let blocks: String = prose_blocks(&quoted(&text.note)).iter().map(block).collect();
            format!("<div class=\"prose\">{blocks}</div>")
        } else {
            format!("<p>{}</p>", lines(&quoted(&text.note)))
        };
        let mut section = vec![format!("<header><h2>{}</h2>{note}</header>", escaped(&text.title))];
        for (done, &frame) in frames.iter().enumerate() {
            advance(done)?;
            let is_answered =
                frames.get(done + 1).is_some_and(|next| next.caption == Caption::Answer);
            let (pictures, caption) =
                (self.pictures(slides, frame), caption(slides, frame, is_answered));
            section.push(format!(
                "<div class=\"frame\" hidden=\"until-found\"{pictures}>{caption}</div>"
            ));
        }
        self.sections
            .push(format!("<section hidden=\"until-found\">{}</section>", section.join("\n")));
        Ok(())
    }

    /// As attributes, each named for its region.
    fn pictures(&mut self, slides: &Slides, frame: Frame) -> String {
        let for_phone = |&(region, size): &(Region, Vec2)| match region {
            Region::Stage => Some(("phone-", region, PHONE)),
            Region::Work => Some(("phone-", region, vec2(PHONE.x, size.y))),
            Region::Left | Region::Right => None,
        };
        let regions = slides.regions(frame);
        let usual = regions.iter().map(|&(region, size)| ("", region, size));
        let attribute = |(prefix, region, size): (&str, Region, Vec2)| {
            let svg = Svg::of(size, self.palette, |canvas, rect| {
                slides.draw_region(canvas, rect, frame, region);
            });
            let name = format!("{region:?}").to_lowercase();
            format!(" data-{prefix}{name}=\"{}\"", self.picture(size, &svg))
        };
        usual.chain(regions.iter().filter_map(for_phone)).map(attribute).collect()
    }

    /// Its width and height, and then the places of its shapes, such as `0-45` or `90`.
    fn picture(&mut self, size: Vec2, svg: &Svg) -> String {
        let places: Vec<_> = svg.shapes.iter().map(|shape| self.place_of(shape)).collect();
        let ranges = places.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        });
        [size.x, size.y]
            .map(|side| side.to_string())
            .into_iter()
            .chain(ranges)
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn place_of(&mut self, shape: &SvgShape) -> usize {
        let property = |(key, value): &(&str, String)| {
            format!("{key}:{value}{};", if *key == "font-size" { "px" } else { "" })
        };
        let (style, _) = self.styles.insert_full(shape.style.iter().map(property).collect());
        self.shapes.insert_full(shape.written_with(&[("class", format!("s{style}"))])).0
    }

    pub fn finish(self, title: &str) -> String {
        let colours = [
            ("stage", Colour::Stage),
            ("card", Colour::Card),
            ("line", Colour::Line),
            ("text", Colour::Text),
            ("muted", Colour::Muted),
            ("on-strong", Colour::OnStrong),
        ];
        let tones = [Tone::Won, Tone::Lost, Tone::Drawn, Tone::Unknown, Tone::Active];
        let colours = (colours.map(|(name, colour)| (name.to_owned(), colour)).into_iter())
            .chain(tones.map(|tone| (tone_name(tone), Colour::Strong(tone))))
            .map(|(name, colour)| format!("--{name}: {};", self.palette.colour(colour).to_hex()));
        let classes =
            self.styles.iter().zip(0..).map(|(style, place)| format!(".s{place}{{{style}}}"));
        format!(
            include_str!("../../../assets/page/page.html"),
            language = if Language::current() == Language::Chinese { "zh-CN" } else { "en" },
            title = escaped(title),
            colours = colours.collect::<Vec<_>>().join(" "),
            style = include_str!("../../../assets/page/page.css"),
            classes = classes.collect::<Vec<_>>().join("\n"),
            sections = self.sections.join("\n"),
            shapes = self.shapes.into_iter().collect::<String>(),
            script = include_str!("../../../assets/page/page.js"),
            back = t!("page-back"),
            next = t!("page-next"),
            slider = t!("page-slider"),
            scenes = t!("page-scenes"),
            hint = t!("page-hint"),
        )
    }
}

/// The page that `make` gives with at most so many `frames` in each run, or with fewer if that would
/// be over `most_bytes`. Frames of a large board in close-up have few shapes in common.
pub fn thinned_to(
    most_bytes: usize,
    mut frames: u64,
    make: impl Fn(u64) -> Result<String, Halt>,
) -> Result<Vec<u8>, Halt> {
    loop {
        let page = make(frames)?;
        if page.len() <= most_bytes || frames == FEWEST_FRAMES {
            return Ok(page.into_bytes());
        }
        frames = (frames * most_bytes as u64 / page.len() as u64 * 4 / 5).max(FEWEST_FRAMES);
    }
}

fn tone_name(tone: Tone) -> String {
    format!("{tone:?}").to_lowercase()
}

fn lines(text: &str) -> String {
    text.lines().map(escaped).collect::<Vec<_>>().join("<br>")
}

fn caption(slides: &Slides, frame: Frame, is_answered: bool) -> String {
    let (text, tone) = slides.caption(frame);
    let after = match frame.caption {
        _ if text.is_empty() => return String::new(),
        _ if is_answered => format!("<button class=\"reveal\">{}</button>", t!("page-reveal")),
        Caption::Sentence => {
            format!(
                "<small>{}</small>",
                t!("slide-step", step = frame.step, last = slides.last_step())
            )
        }
        Caption::Question | Caption::Answer => String::new(),
    };
    format!(
        "<p style=\"border-left-color: var(--{})\">{} {after}</p>",
        tone_name(tone),
        lines(&text)
    )
}

fn block(Block { depth, marker, spans }: &Block) -> String {
    let span = |alike: &[(String, Style)]| {
        let Style { face, is_emphasised, level } = alike[0].1;
        let tags = [
            ("strong", face == Face::Bold),
            ("code", face == Face::Mono),
            ("em", is_emphasised),
            ("sup", level > 0),
            ("sub", level < 0),
        ];
        let text = alike.iter().map(|(text, _)| escaped(text)).collect();
        let tags = tags.into_iter().filter(|&(_, applies)| applies);
        tags.fold(text, |text: String, (tag, _)| format!("<{tag}>{text}</{tag}>"))
    };
    let text: String = spans.chunk_by(|a, b| a.1 == b.1).map(span).collect();
    format!("<p style=\"--depth: {depth}\" data-marker=\"{marker}\">{text}</p>")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_thinned_until_it_fits_or_has_few_frames_left() {
        let size = |bytes_a_frame: usize| {
            let page = |frames| Ok("x".repeat(300 + bytes_a_frame * frames as usize));
            thinned_to(10_000, 500, page).unwrap().len()
        };
        assert_eq!((size(10), size(1000)), (5300, 12_300));
        assert!((7000..=10_000).contains(&size(100)));
    }
}
