//! The whole run as a bar to click or drag along.

use egui::{CursorIcon, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::{
    app::screen::Screen,
    document::Stops,
    draw::{Canvas, Colour, Pen, Tone},
    playback::{Stride, Timeline},
    text::t,
};

const KNOB: f32 = 7.0;
/// More marks than this would run together.
const MOST_MARKS: u64 = 80;

/// Marks each coarse stop, the step that decides the start, and each breakpoint. Returns the step
/// to go to.
pub fn show(
    ui: &mut Ui,
    width: f32,
    timeline: Option<&dyn Timeline>,
    step: u64,
    breaks: &Stops,
) -> Option<u64> {
    let (rect, area) =
        ui.allocate_exact_size(vec2(width, 2.0 * KNOB + 4.0), Sense::CLICK | Sense::DRAG);
    area.widget_info(|| WidgetInfo::slider(timeline.is_some(), step as f64, t!("name-scrubber")));
    let rail = rect.shrink2(vec2(KNOB, KNOB - 1.0));
    let mut screen = Screen::new(ui, rect);
    screen.fill(rail, 3.0, Colour::Line);
    let timeline = timeline?;

    let last = timeline.last_step().max(1) as f64;
    let x = |step: u64| rail.left() + (step as f64 / last) as f32 * rail.width();
    screen.fill(rail.with_max_x(x(step)), 3.0, Colour::Strong(Tone::Active));
    let stops = timeline.strides_within(Stride::Coarse, timeline.last_step());
    for stop in (1..stops)
        .filter(|_| stops <= MOST_MARKS)
        .map(|stop| x(timeline.stop(Stride::Coarse, stop)))
    {
        screen.line(
            &[pos2(stop, rail.top()), pos2(stop, rail.bottom())],
            Pen::new(2.0, Colour::Panel),
        );
    }
    let answer = pos2(x(timeline.answer_step()), rail.center().y);
    let diamond = [vec2(0.0, -KNOB), vec2(5.0, 0.0), vec2(0.0, KNOB), vec2(-5.0, 0.0)];
    screen.polygon(&diamond.map(|corner| answer + corner), Colour::Text);
    // One for each few pixels, however many steps those hold.
    let spacing = (last / f64::from(rail.width() / 4.0)) as u64;
    for stop in std::iter::successors(breaks.after(0), |&stop| breaks.after(stop + spacing)) {
        let tip = pos2(x(stop), rail.center().y + 1.0);
        screen.polygon(&[tip, tip + vec2(-5.0, -10.0), tip + vec2(5.0, -10.0)], Colour::Error);
    }
    screen.disc(pos2(x(step), answer.y), KNOB + 1.5, Colour::Panel);
    screen.disc(pos2(x(step), answer.y), KNOB, Colour::Strong(Tone::Active));

    let pointer = area.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()?;
    let wanted = (f64::from(((pointer.x - rail.left()) / rail.width()).clamp(0.0, 1.0)) * last)
        .round() as u64;
    (wanted != step).then_some(wanted)
}
