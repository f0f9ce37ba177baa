//! What every panel is given for one frame.

use egui::{CursorIcon, Rect, Response, Sense, Ui, vec2};

use crate::{
    app::request::Request,
    document::Document,
    draw::Screen,
    scene::{Focus, Item, Sheet, Shot, Words},
};

pub struct PanelContext<'frame> {
    pub document: &'frame Document,
    /// `None` while there is no solution to show.
    pub shot: Option<&'frame dyn Shot>,
    pub words: Words,
    pub focus: Focus,
    /// What the pointer does in this frame is drawn in the next, when every panel can know of it.
    next_focus: Focus,
    requests: &'frame mut Vec<Request>,
}

impl<'frame> PanelContext<'frame> {
    pub fn new(
        document: &'frame Document,
        shot: Option<&'frame dyn Shot>,
        words: Words,
        focus: Focus,
        requests: &'frame mut Vec<Request>,
    ) -> Self {
        let next_focus = Focus { hovered: None, ..focus };
        Self { document, shot, words, focus, next_focus, requests }
    }

    pub fn next_focus(&self) -> Focus {
        self.next_focus
    }

    pub fn request(&mut self, request: impl Into<Request>) {
        self.requests.push(request.into());
    }

    pub fn select(&mut self, item: Option<Item>) {
        self.next_focus.selected = item;
    }

    /// Draws within `clip`. Returns what `draw` does, and the item under the pointer.
    pub fn draw<T>(
        &mut self,
        ui: &Ui,
        clip: Rect,
        draw: impl FnOnce(&mut Sheet<'_>) -> T,
    ) -> (T, Option<Item>) {
        let mut screen = Screen::new(ui, clip);
        let mut sheet = Sheet::new(&mut screen, self.focus);
        let drawn = draw(&mut sheet);
        let pointer =
            ui.input(|input| input.pointer.hover_pos()).filter(|_| ui.rect_contains_pointer(clip));
        let under = pointer.and_then(|pointer| sheet.item_at(pointer));
        self.next_focus.hovered = under.or(self.next_focus.hovered);
        (drawn, under)
    }

    /// Lets a click on `area` select the item `under` the pointer, or clear the selection.
    pub fn select_on_click(&mut self, area: &Response, under: Option<Item>) {
        if under.is_some() && !area.dragged() {
            area.ctx.set_cursor_icon(CursorIcon::PointingHand);
        }
        if area.clicked() {
            self.select(under);
        }
    }

    /// Shows the item `under` the pointer at a size that can be read.
    pub fn magnify(&self, area: &Response, under: Option<Item>) {
        let Some((shot, item)) = self.shot.zip(under) else { return };
        area.clone().on_hover_ui_at_pointer(|ui| {
            let size = shot.portrait_size(vec2(170.0, 200.0));
            let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
            let mut screen = Screen::new(ui, rect);
            shot.draw_portrait(&mut Sheet::new(&mut screen, Focus::default()), rect, item);
        });
    }
}
