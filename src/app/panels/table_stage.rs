//! The table over two coordinates on the stage, and the choice of what it runs over.

use egui::{Button, CursorIcon, Rect, Sense, Ui, WidgetInfo, accesskit::Role};

use super::PanelContext;
use crate::{
    app::widgets::{icon_button, segmented},
    draw::Icon,
    games::{At, Sides},
    playback::TableAxes,
    text::{m, t},
    view::{DrawnTable, Item, RunView, StepView, TableOptions},
};

#[derive(Default)]
pub struct TableStage {
    pub options: TableOptions,
    drawn: DrawnTable,
    /// The selection and the step that the held squares and the page were chosen under.
    selected: Option<Item>,
    step: u64,
    /// Where the pieces were when the drag in progress began.
    grip: Option<Vec<At>>,
}

impl TableStage {
    pub fn forget_run(&mut self) {
        let options = TableOptions {
            axes: self.options.axes,
            lists_losses: self.options.lists_losses,
            ..TableOptions::default()
        };
        *self = Self { options, ..Self::default() };
    }

    pub fn show_controls(&mut self, ui: &mut Ui, cx: &PanelContext<'_>) {
        ui.horizontal_wrapped(|ui| match cx.document.run_view().and_then(RunView::pieces) {
            Some((_, sides)) => self.choose_axes(ui, sides),
            None => self.choose_page(ui),
        });
    }

    fn choose_axes(&mut self, ui: &mut Ui, sides: &dyn Sides) {
        let (TableAxes { piece, outer }, names) = (&mut self.options.axes, sides.pieces());
        *piece = (*piece).min(names.len() - 1);
        ui.spacing_mut().button_padding.x = 5.0;
        ui.weak(t!("table-over"));
        *piece = segmented(ui, *piece, names.iter().cloned().enumerate()).unwrap_or(*piece);
        *outer = outer.filter(|outer| outer != piece);
        if sides.frame(Rect::ZERO).places().count() <= TableOptions::MOST_SQUARES_FOR_TWO {
            ui.weak(t!("table-and"));
            let others = names
                .iter()
                .enumerate()
                .filter(|(own, _)| own != piece)
                .map(|(own, name)| (Some(own), m!("table-also", piece = name)));
            *outer =
                segmented(ui, *outer, [(None, m!("table-no-other"))].into_iter().chain(others))
                    .unwrap_or(*outer);
        }
    }

    fn choose_page(&mut self, ui: &mut Ui) {
        let lists_losses = &mut self.options.lists_losses;
        *lists_losses ^= ui.add(Button::new(t!("table-losses")).selected(*lists_losses)).clicked();
        let DrawnTable { page, pages: pages @ 2.., .. } = self.drawn else { return };
        if icon_button(ui, Icon::Back, 22.0, t!("table-earlier"), page > 0).clicked() {
            self.options.page = Some(page - 1);
        }
        if icon_button(ui, Icon::Forward, 22.0, t!("table-later"), page + 1 < pages).clicked() {
            self.options.page = Some(page + 1);
        }
        ui.weak(t!("table-page", page = page + 1, pages = pages));
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        rect: Rect,
        step_view: &dyn StepView,
        cx: &mut PanelContext<'_>,
    ) {
        // The table goes to what is selected elsewhere, and to the entry at work.
        if std::mem::replace(&mut self.selected, cx.focus.selected) != self.selected
            && self.selected.is_some()
        {
            (self.options.held, self.options.page) = (None, None);
        }
        if std::mem::replace(&mut self.step, cx.document.transport().step()) != self.step {
            self.options.page = None;
        }
        let area = ui.interact(rect, ui.scope_id().with("table"), Sense::CLICK | Sense::DRAG);
        area.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("name-table")));
        let under;
        (self.drawn, under) = cx.draw(ui, rect.expand(4.0), |painter| {
            step_view.draw_table(painter, rect, &self.options)
        });
        cx.select_on_click(&area, under);
        cx.magnify(&area, under.filter(|_| !area.dragged()));
        let held = self.drawn.pieces.as_ref().map(|(_, held)| held.clone());
        if area.clicked() {
            (self.selected, self.options.held, self.options.page) =
                (under, held.clone().or(self.options.held.take()), Some(self.drawn.page));
        }
        self.grip =
            if area.drag_started() { held } else { self.grip.take().filter(|_| area.dragged()) };

        let Some(((frame, held), (_, sides))) =
            self.drawn.pieces.as_ref().zip(cx.document.run_view().and_then(RunView::pieces))
        else {
            return;
        };
        if area
            .hover_pos()
            .and_then(|pointer| frame.cell_under(pointer))
            .is_some_and(|at| held.contains(&at))
        {
            ui.set_cursor_icon(CursorIcon::Grab);
        }
        let ends = ui.input(|input| input.pointer.press_origin().zip(input.pointer.latest_pos()));
        if let Some(moved) = self
            .grip
            .clone()
            .zip(ends)
            .and_then(|(grip, ends)| sides.dragged(*frame, grip, ends.into()))
        {
            self.options.held = Some(moved);
            ui.request_repaint();
        }
    }
}
