//! The bar at the bottom: play, step, stride, speed and the step's number.

use egui::{
    Align, Button, DragValue, Layout, PopupCloseBehavior, Slider, Ui,
    containers::menu::{MenuButton, MenuConfig},
    vec2,
};

use super::scrubber;
use crate::{
    app::{
        action::Action,
        panels::context::PanelContext,
        screen::Screen,
        widgets::{focus_and_select, icon_button, primary_button, segmented},
    },
    draw::{Colour, Icon},
    playback::{Motion, Stride, Timeline, Transport},
    text::{grouped, t},
    view::RunView,
};

const HEIGHT: f32 = 32.0;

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

        ui.add_enabled_ui(timeline.is_some(), |ui| {
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), HEIGHT),
                Layout::left_to_right(Align::Center),
                |ui| {
                    buttons(ui, cx);
                    let stride = cx.labels.strides[transport.stride() as usize].to_lowercase();
                    let button = Button::new(t!("transport-by", stride = stride))
                        .min_size(vec2(96.0, HEIGHT));
                    let config =
                        MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
                    let (button, _) =
                        MenuButton::from_button(button).config(config).ui(ui, |ui| pace(ui, cx));
                    button
                        .accessible_name(t!("transport-pace"))
                        .on_hover_text(t!("transport-pace"));

                    let last = timeline.map_or(0, Timeline::last_step);
                    let number_width = 84.0 + 19.0 * grouped(last).len().max(3) as f32;
                    let width = ui.available_width() - number_width;
                    if let Some(step) =
                        scrubber::show(ui, width, timeline, transport.step(), cx.document.stops())
                    {
                        cx.request(Motion::Seek(step));
                    }
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        self.step_number(ui, last, cx);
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
}

fn pace(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    let stride = cx.document.transport().stride();
    let mut strides: Vec<_> = Stride::ALL.into_iter().zip(cx.labels.strides).collect();
    // Where all strides are the same, there is one to show.
    if strides.iter().all(|&(_, name)| name == cx.labels.strides[0]) {
        strides.retain(|&(own, _)| own == stride);
    }
    ui.horizontal(|ui| {
        ui.label(t!("transport-step-by"));
        if let Some(stride) = segmented(ui, stride, strides) {
            cx.request(Motion::SetStride(stride));
        }
    });
    ui.horizontal(|ui| speed(ui, cx));
    if ui.button(t!("transport-decided")).on_hover_text(t!("transport-decided-hint")).clicked() {
        cx.request(Action::ToAnswer);
        ui.close();
    }
}

fn speed(ui: &mut Ui, cx: &mut PanelContext<'_>) {
    let mut speed = cx.document.transport().speed();
    ui.label(t!("transport-speed"));
    ui.spacing_mut().slider_width = 150.0;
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
