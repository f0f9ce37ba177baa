//! The bar at the bottom: play, step, stride, speed and the step's number.

use egui::{Align, Button, DragValue, Layout, Slider, Ui, vec2};

use super::{PanelContext, scrubber};
use crate::{
    app::{
        action::Action,
        screen::Screen,
        widgets::{focus_and_select, icon_button, primary_button, segmented},
    },
    draw::{Colour, Icon},
    playback::{Motion, Stride, Timeline, Transport},
    text::{grouped, t},
    view::RunView,
};

const HEIGHT: f32 = 32.0;
/// Enough for `Step 191,781,695 of 191,781,695`.
const STEP_NUMBER_WIDTH: f32 = 255.0;

#[derive(Default)]
pub struct TransportBar {
    is_step_wanted: bool,
}

impl TransportBar {
    /// Puts the keyboard in the step's number.
    pub fn ask_for_step(&mut self) {
        self.is_step_wanted = true;
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext<'_>) {
        let timeline = cx.document.run_view().map(RunView::timeline);
        let transport = cx.document.transport();

        if let Some(step) = scrubber::show(ui, timeline, transport.step(), cx.document.stops()) {
            cx.request(Motion::Seek(step));
        }
        ui.add_enabled_ui(timeline.is_some(), |ui| {
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), HEIGHT),
                Layout::left_to_right(Align::Center),
                |ui| {
                    let gap = if ui.available_width() > 1150.0 { 18.0 } else { 0.0 };
                    buttons(ui, cx);
                    ui.add_space(gap);
                    if gap > 0.0 {
                        ui.label(t!("transport-step-by"));
                    }
                    let mut strides: Vec<_> =
                        Stride::ALL.into_iter().zip(cx.labels.strides).collect();
                    // Where all strides are the same, there is one to show.
                    if strides.iter().all(|&(_, name)| name == cx.labels.strides[0]) {
                        strides.retain(|&(stride, _)| stride == transport.stride());
                    }
                    if let Some(stride) = segmented(ui, transport.stride(), strides) {
                        cx.request(Motion::SetStride(stride));
                    }
                    ui.add_space(gap);
                    speed(ui, cx);
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        self.step_number(ui, timeline.map_or(0, Timeline::last_step), cx);
                    });
                },
            );
        });
    }

    fn step_number(&mut self, ui: &mut Ui, last: u64, cx: &mut PanelContext<'_>) {
        let mut step = cx.document.transport().step();
        ui.label(t!("transport-of", last = last));
        let field = DragValue::new(&mut step)
            .range(0..=last)
            .update_while_editing(false)
            .custom_formatter(|step, _| grouped(step as u64))
            .custom_parser(|text| text.replace([',', ' ', '_'], "").parse().ok());
        let field = ui
            .add(field)
            .accessible_name(t!("transport-number"))
            .on_hover_text(t!("transport-number-hint"));
        ui.label(t!("transport-step"));
        if std::mem::take(&mut self.is_step_wanted) {
            focus_and_select(&field, &grouped(step));
        }
        if field.changed() {
            cx.request(Motion::Seek(step));
        }
    }
}

fn buttons(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    let step_button = |ui: &mut Ui, cx: &mut PanelContext<'_>, icon, action: Action| {
        if icon_button(ui, icon, HEIGHT, &action.label(&cx.labels), action.is_enabled(cx.document))
            .clicked()
        {
            cx.request(action);
        }
    };
    let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 4.0);
    step_button(ui, cx, Icon::ToStart, Action::ToStart);
    step_button(ui, cx, Icon::Back, Action::Back);

    let is_playing = cx.document.transport().is_playing();
    let (icon, name) = if is_playing {
        (Icon::Pause, t!("transport-pause"))
    } else {
        (Icon::Play, t!("transport-play"))
    };
    // The spaces leave room for the icon.
    let play = ui
        .add_sized([112.0, HEIGHT], primary_button(ui, &format!("      {name}")))
        .accessible_name(name);
    icon.draw(
        &mut Screen::new(ui, play.rect),
        play.rect.left_center() + vec2(31.0, 0.0),
        7.0,
        Colour::OnStrong,
    );
    if play.on_hover_text(t!("transport-space")).clicked() {
        cx.request(Action::PlayOrPause);
    }

    step_button(ui, cx, Icon::Forward, Action::Forward);
    step_button(ui, cx, Icon::ToEnd, Action::ToEnd);
    ui.spacing_mut().item_spacing.x = spacing;
    let to_answer = ui.add(Button::new(t!("transport-decided")).min_size(vec2(0.0, HEIGHT)));
    if to_answer.on_hover_text(t!("transport-decided-hint")).clicked() {
        cx.request(Action::ToAnswer);
    }
}

fn speed(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    let mut speed = cx.document.transport().speed();
    let room = ui.available_width() - STEP_NUMBER_WIDTH;
    if room > 190.0 {
        ui.label(t!("transport-speed"));
    }
    ui.spacing_mut().slider_width = (room - 130.0).clamp(56.0, 170.0);
    let slider = Slider::new(&mut speed, Transport::SPEEDS).logarithmic(true).show_value(false);
    if ui
        .add(slider)
        .accessible_name(t!("transport-speed"))
        .on_hover_text(t!("transport-speed-hint"))
        .changed()
    {
        cx.request(Motion::SetSpeed(speed));
    }
    ui.weak(if speed < 10.0 {
        format!("{speed:.1}/s")
    } else {
        format!("{}/s", grouped(speed as u64))
    });
}
