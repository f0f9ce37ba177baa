//! After a step, cards fly between the stage and the queue, so that the eye can follow them.

use egui::{Id, LayerId, Order, Rect, Ui, UiBuilder, emath::easing};

use super::PanelContext;
use crate::{
    app::screen::Screen,
    playback::Trigger,
    view::{Focus, Item, Painter},
};

const SECONDS: f64 = 0.45;
/// More than this at once would be a blur.
const MOST_CARDS: usize = 8;

#[derive(Default)]
pub struct Flights {
    /// The step of the last frame, and the cards that were on the work panel.
    before: Option<(u64, Vec<(Rect, Item)>)>,
    began: f64,
    cards: Vec<(Item, [Rect; 2])>,
}

impl Flights {
    pub fn show(&mut self, ui: &mut Ui, work_panel: Rect, cx: &mut PanelContext<'_>) {
        let Some((run_view, items)) =
            cx.document.run_view().zip(cx.items()).filter(|_| cx.choices.animates)
        else {
            return;
        };
        let (step, time) = (cx.document.transport().step(), ui.input(|input| input.time));
        let (queued, mut staged): (Vec<_>, Vec<_>) = std::mem::take(&mut cx.drawn)
            .into_iter()
            .partition(|(rect, _)| work_panel.contains(rect.center()));
        staged.retain(|(rect, _)| work_panel.x_range().contains(rect.center().x));
        if let Some((earlier, was_queued)) =
            self.before.as_ref().filter(|(earlier, _)| *earlier != step)
        {
            let has = |item, trigger| {
                let mut history = run_view.history(item).take(64);
                history.any(|record| {
                    (earlier + 1..=step).contains(&record.step)
                        && record.triggers.contains(&trigger)
                })
            };
            let on_stage =
                |item| staged.iter().rfind(|&&(_, own)| own == item).map(|&(rect, _)| rect);
            let is_new = |item| !was_queued.iter().any(|&(_, own)| own == item);
            let pushed = queued
                .iter()
                .filter(|&&(_, item)| is_new(item))
                .filter_map(|&(to, item)| Some((item, [on_stage(item)?, to], Trigger::Decided)));
            let popped = was_queued
                .iter()
                .filter_map(|&(from, item)| Some((item, [from, on_stage(item)?], Trigger::Popped)));
            let is_queue = run_view.triggers().contains(&Trigger::Popped);
            let moved =
                pushed.chain(popped).filter(|&(item, _, trigger)| is_queue && has(item, trigger));
            self.cards = moved.map(|(item, path, _)| (item, path)).take(MOST_CARDS + 1).collect();
            self.began = time;
        }
        self.before = Some((step, queued));

        let share = (time - self.began) / SECONDS;
        let is_racing =
            cx.document.transport().is_playing() && cx.document.transport().speed() > 1.0 / SECONDS;
        if share >= 1.0 || self.cards.len() > MOST_CARDS || is_racing {
            self.cards.clear();
        }
        let above = ui.new_child(
            UiBuilder::new().layer_id(LayerId::new(Order::Middle, Id::unique("flights"))),
        );
        for &(item, [from, to]) in &self.cards {
            let rect = from.lerp_towards(&to, easing::cubic_in_out(share as f32));
            let rect =
                Rect::from_center_size(rect.center(), items.portrait_size(rect.size() * 1.02));
            items.draw_portrait(
                &mut Painter::new(&mut Screen::new(&above, ui.content_rect()), Focus::default()),
                rect,
                item,
            );
            ui.request_repaint();
        }
    }
}
