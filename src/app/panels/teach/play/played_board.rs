//! The position in play, on which moves are made by clicking or dragging.

use std::collections::HashMap;

use egui::{CursorIcon, Pos2, Rect, Sense, Ui, WidgetInfo, accesskit::Role, vec2};

use super::controls::badge;
use crate::{
    app::screen::Screen,
    draw::{Canvas, Colour, Pen, Tone},
    teach::play::Match,
    text::t,
};

/// With more moves than this, they are made from the list.
const MOST_MOVES: usize = 2000;

#[derive(Default)]
pub struct Board {
    /// The moves that fit what has been clicked so far.
    candidates: Vec<usize>,
    ply: usize,
    /// Where the drag in progress began.
    grip: Option<Pos2>,
    /// When the last move was made, in seconds.
    moved_at: Option<f64>,
}

impl Board {
    pub fn candidates(&self) -> &[usize] {
        &self.candidates
    }

    /// Once a move is begun, any place that tells the candidates apart will do, as either of two
    /// coins does.
    fn ending_at(&self, areas: &[Vec<Rect>], pointer: Pos2) -> Vec<usize> {
        let [ending, touched] =
            [true, false].map(|must_end| touching(areas, pointer, &self.candidates, must_end));
        if ending.is_empty() && touched.len() < self.candidates.len() { touched } else { ending }
    }

    /// `pointed` is the move under the pointer in the list. Returns the move that is made.
    pub fn show(
        &mut self,
        ui: &Ui,
        rect: Rect,
        current_match: &Match,
        pointed: Option<usize>,
        shows_values: bool,
    ) -> Option<usize> {
        let (turn, area) = (
            current_match.now(),
            ui.interact(rect, ui.scope_id().with("play"), Sense::CLICK | Sense::DRAG),
        );
        area.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("play-board")));
        let count = turn.choices().len();
        let mut areas: Vec<_> = (0..if count <= MOST_MOVES { count } else { 0 })
            .map(|choice| turn.areas(rect, choice))
            .collect();
        end_where_smallest(&mut areas);
        let is_shared = divide_equal(&mut areas);
        let (before, now) =
            (std::mem::replace(&mut self.ply, current_match.ply()), ui.input(|input| input.time));
        let is_same_turn = before == self.ply;
        if !is_same_turn {
            self.moved_at = (before < self.ply).then_some(now);
        }
        self.candidates.retain(|&choice| is_same_turn && choice < areas.len());

        if area.drag_started() {
            self.grip = ui.input(|input| input.pointer.press_origin());
            self.candidates =
                self.grip.map(|grip| touching(&areas, grip, &[], false)).unwrap_or_default();
        }
        let pointer = area.interact_pointer_pos().or(area.hover_pos());
        let under = |pointer| match turn.choice_at(rect, pointer) {
            Some(choice) => vec![choice],
            None => self.ending_at(&areas, pointer),
        };
        let ending = pointer.map(under).unwrap_or_default();
        let fewest = ending.iter().map(|&choice| areas[choice].len()).min();
        let mut smallest =
            ending.iter().copied().filter(|&choice| Some(areas[choice].len()) == fewest);
        let only = smallest.next().filter(|_| smallest.next().is_none());

        let canvas: &mut dyn Canvas = &mut Screen::new(ui, rect.expand(10.0));
        turn.draw(canvas, rect, pointed.filter(|&choice| choice < count).or(only));
        self.moved_at =
            self.moved_at.filter(|&since| turn.draw_falling(canvas, rect, (now - since) as f32));
        if self.moved_at.is_some() {
            ui.request_repaint();
        }
        if let Some(choice) = only.filter(|&choice| is_shared[choice]) {
            canvas.badge(areas[choice][0].shrink(2.0), &turn.name(choice), Tone::Active);
        }
        for end in self.candidates.iter().filter_map(|&choice| areas[choice].last()) {
            canvas.outline(*end, end.width() * 0.1, Pen::new(3.0, Colour::Strong(Tone::Active)));
        }
        for (choice, places) in areas.iter().enumerate().filter(|_| shows_values) {
            let Some((end, start)) = places.last().zip(places.first()) else { continue };
            // Towards where the move comes from, so that two moves to one place can both be read.
            let centre = end.center() + (start.center() - end.center()) * 0.3;
            let height = end.height().min(end.width() * 0.55).min(28.0) * 0.85;
            let (text, tone) = badge(turn.choices()[choice].worth);
            canvas.badge(
                Rect::from_center_size(
                    centre,
                    vec2(height * if text.chars().count() > 1 { 2.0 } else { 1.2 }, height),
                ),
                &text,
                tone,
            );
        }
        if !ending.is_empty() {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        if !area.clicked() && !area.drag_stopped() {
            return None;
        }
        let starting = || {
            pointer.filter(|_| area.clicked()).map(|pointer| touching(&areas, pointer, &[], false))
        };
        self.candidates = if only.is_some() {
            Vec::new()
        } else {
            Some(ending).filter(|ending| !ending.is_empty()).or_else(starting).unwrap_or_default()
        };
        only
    }
}

/// Makes each move end where no smaller move reaches, as a bite does in its own square.
fn end_where_smallest(areas: &mut [Vec<Rect>]) {
    let key = |area: &Rect| [area.min.x, area.min.y, area.max.x, area.max.y].map(f32::to_bits);
    let mut smallest = HashMap::new();
    for own in &*areas {
        for area in own {
            smallest
                .entry(key(area))
                .and_modify(|size| *size = own.len().min(*size))
                .or_insert(own.len());
        }
    }
    for own in areas {
        if let Some(end) = own.iter().rposition(|area| smallest[&key(area)] == own.len()) {
            own[end..].rotate_left(1);
        }
    }
}

/// Moves that change the same one place, such as two letters for a square, each get a band of it.
/// Returns which have.
fn divide_equal(areas: &mut [Vec<Rect>]) -> Vec<bool> {
    let (mut is_shared, mut first) = (vec![false; areas.len()], 0);
    for alike in areas.chunk_by_mut(|a, b| a == b && a.len() == 1 && a[0].is_positive()) {
        let count = alike.len();
        for (index, own) in alike.iter_mut().enumerate().filter(|_| count > 1) {
            let height = own[0].height() / count as f32;
            own[0].min.y += height * index as f32;
            own[0].set_height(height);
            is_shared[first + index] = true;
        }
        first += count;
    }
    is_shared
}

/// The moves, of `among` if that has any, that end at `pointer`, or that touch it at all.
fn touching(areas: &[Vec<Rect>], pointer: Pos2, among: &[usize], must_end: bool) -> Vec<usize> {
    let touches = |choice: &usize| {
        let mut places = areas[*choice].iter().rev().take(if must_end { 1 } else { usize::MAX });
        places.any(|place| place.contains(pointer)) && (among.is_empty() || among.contains(choice))
    };
    (0..areas.len()).filter(touches).collect()
}
