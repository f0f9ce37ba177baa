//! Finding a state by its name, by its code, or by setting up its pieces.

use egui::{
    Align, Button, Context, CursorIcon, Key, Layout, Pos2, Sense, TextEdit, Ui, WidgetInfo,
    accesskit::Role, vec2,
};

use crate::{
    app::{
        panels::context::{PanelContext, Wanted},
        widgets::{complaint, dialog, focus_and_select, primary_button},
    },
    document::Command,
    playback::Mark,
    text::{Message, t},
    view::{Item, RunView},
};

pub struct Finder {
    typed: String,
    /// The last state that made sense.
    item: Item,
    fault: Option<Message>,
    /// Where a drag began, and the state then.
    grip: Option<(Pos2, Item)>,
    is_new: bool,
}

impl Finder {
    pub fn new(run_view: &dyn RunView, item: Item) -> Self {
        Self { typed: run_view.name(item), item, fault: None, grip: None, is_new: true }
    }

    /// Returns whether it is still open.
    pub fn show(&mut self, ctx: &Context, cx: &mut PanelContext<'_>) -> bool {
        let Some(run_view) = cx.document.run_view() else {
            return false;
        };
        dialog(ctx, t!("finder-heading"), 400.0, |ui| {
            let has_pieces = run_view.pieces().is_some();
            ui.label(if has_pieces { t!("finder-drag") } else { t!("finder-type") });
            self.field(ui, run_view);
            match &self.fault {
                Some(cause) => ui.label(complaint(ui, cause)),
                None if run_view.covers(self.item) => ui.label(""),
                None => ui.weak(t!("finder-unreachable")),
            };
            ui.vertical_centered(|ui| {
                if has_pieces {
                    self.board(ui, run_view, cx);
                } else if run_view.covers(self.item) && self.fault.is_none() {
                    cx.portrait(ui, self.item, vec2(200.0, 130.0));
                }
            });
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.buttons(ui, run_view, cx)
                })
                .inner
            })
            .inner
        })
    }

    fn field(&mut self, ui: &mut Ui, run_view: &dyn RunView) {
        let field =
            ui.add(TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY).margin(6));
        // Enter gives up the keyboard, even if there is still a fault to mend.
        if std::mem::take(&mut self.is_new) || (field.lost_focus() && self.fault.is_some()) {
            focus_and_select(&field, &self.typed);
        }
        if field.accessible_name(t!("finder-field")).changed() {
            let found = run_view.find(&self.typed);
            self.item = *found.as_ref().unwrap_or(&self.item);
            self.fault = found.err();
        }
    }

    fn board(&mut self, ui: &mut Ui, run_view: &dyn RunView, cx: &mut PanelContext<'_>) {
        let Some((look, _)) = run_view.pieces() else { return };
        let (rect, area) = ui.allocate_exact_size(vec2(400.0, 280.0), Sense::DRAG);
        area.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("finder-pieces")));
        let pointer = area.on_hover_cursor(CursorIcon::Grab).interact_pointer_pos();
        let origin = ui.input(|input| input.pointer.press_origin());
        self.grip = pointer.and(self.grip.or(origin.map(|origin| (origin, self.item))));
        if let Some(item) = self
            .grip
            .zip(pointer)
            .and_then(|((origin, item), now)| {
                let sides = look.sides_at(item.state())?;
                sides.state_with(&sides.dragged(
                    sides.frame(rect),
                    sides.squares(item.state()),
                    [origin, now],
                )?)
            })
            .map(Item::from)
        {
            (self.item, self.typed, self.fault) = (item, run_view.name(item), None);
        }
        cx.draw(ui, rect, |painter| look.draw_state(painter.canvas, rect, self.item.state(), None));
    }

    /// Returns whether the finder has done its job.
    fn buttons(&self, ui: &mut Ui, run_view: &dyn RunView, cx: &mut PanelContext<'_>) -> bool {
        let is_found = self.fault.is_none();
        let is_entered = is_found && ui.input(|input| input.key_pressed(Key::Enter));
        let inspects = ui.add_enabled(is_found, primary_button(ui, t!("finder-inspect"))).clicked()
            || is_entered;
        let [seeks, watches] = [t!("finder-go"), t!("finder-watch")]
            .map(|name| ui.add_enabled(is_found, Button::new(name)).clicked());
        let mark = Mark::Watch(run_view.name(self.item));
        if watches && !cx.document.marks().has(&mark) {
            cx.request(Command::ToggleMark(mark));
        }
        let is_chosen = inspects || seeks || watches;
        cx.wanted = is_chosen
            .then_some(if seeks { Wanted::Decided(self.item) } else { Wanted::Selected(self.item) })
            .or(cx.wanted);
        ui.button(t!("cancel")).clicked() || is_chosen
    }
}
