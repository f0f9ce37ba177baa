//! The heap editor: a line for each heap, with its rule, its counters and its size.

use egui::{
    Align, Button, CursorIcon, DragValue, Key, Layout, PopupCloseBehavior, ScrollArea, Sense,
    TextEdit, Ui, WidgetInfo,
    containers::menu::{MenuButton, MenuConfig},
    vec2,
};

use super::continues_gesture;
use crate::{
    app::{screen::Screen, widgets::icon_button},
    boards::{
        Edit,
        heaps::{Heap, Rule, Sum, draw_counter},
    },
    contract::Setup,
    document::Change,
    draw::{Canvas, Colour, Font, Icon, Pen},
    text::{capitalised, shortened, t},
};

const PITCH: f32 = 16.0;
/// A heap that would need more lines of counters than this is only a number.
const MOST_LINES: u32 = 3;

pub fn show(
    before: &Sum,
    setup: &dyn Setup,
    ui: &mut Ui,
    height: f32,
    has_tools: bool,
) -> Option<Change> {
    let mut sum = before.clone();
    if has_tools {
        ui.horizontal(|ui| tools(&mut sum, ui));
    }
    ScrollArea::vertical()
        .id_salt("heaps")
        .max_height(height + 30.0)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            let (count, mut removed) = (sum.heaps.len(), None);
            for (index, heap) in sum.heaps.iter_mut().enumerate() {
                ui.push_id(index, |ui| {
                    if !has_tools {
                        let line = t!("heaps-line", size = heap.size);
                        ui.weak(if before.rules().0.len() > 1 {
                            format!("{}: {line}", shortened(&heap.rule.title(), 20))
                        } else {
                            line
                        });
                    } else if ui.horizontal(|ui| heap_line(ui, heap, index + 1, count > 1)).inner {
                        removed = Some(index);
                    }
                    let mut size = heap.counters();
                    counters(ui, &mut size, index + 1);
                    heap.size = size.into();
                });
            }
            removed.map(|index| sum.heaps.remove(index));
        });

    let is_changed = sum != *before && sum.rules().0.len() <= Sum::MAX_RULES;
    let continues = continues_gesture(ui, "heaps", is_changed);
    Some(Change::new(setup.editable()?.edited(is_changed.then_some(Edit::Heaps(sum))?)?, continues))
}

fn tools(sum: &mut Sum, ui: &mut Ui) {
    if ui.add_enabled(sum.heaps.len() < Sum::MAX_HEAPS, Button::new(t!("heaps-add"))).clicked() {
        sum.heaps.extend(sum.heaps.last().cloned());
    }
    let label = ui.label(t!("heaps-up-to")).on_hover_text(t!("heaps-up-to-hint"));
    let mut up_to = sum.columns();
    let field = DragValue::new(&mut up_to)
        .range(sum.largest().max(1)..=Sum::MAX_SIZE)
        .update_while_editing(false);
    if ui.add(field).labelled_by(label.id).changed() {
        sum.up_to = if up_to > sum.largest() { up_to } else { 0 };
    }
}

/// Returns whether the heap is to be removed.
fn heap_line(ui: &mut Ui, heap: &mut Heap, number: usize, is_removable: bool) -> bool {
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.label(t!("heaps-heap", number = number.to_string()));
    let field = DragValue::new(&mut heap.size)
        .range(0..=Sum::MAX_SIZE)
        .speed(0.1)
        .update_while_editing(false);
    ui.add(field).accessible_name(t!("heaps-size-of", number = number.to_string()));
    let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let (button, _) = MenuButton::new(shortened(&heap.rule.title(), 14))
        .config(config)
        .ui(ui, |ui| rule_menu(ui, &mut heap.rule));
    button.accessible_name(t!("heaps-rule-of", number = number.to_string()));
    ui.add_space(ui.available_width() - 24.0);
    icon_button(
        ui,
        Icon::Minus,
        22.0,
        &t!("heaps-remove", number = number.to_string()),
        is_removable,
    )
    .clicked()
}

fn rule_menu(ui: &mut Ui, rule: &mut Rule) {
    ui.set_max_width(250.0);
    let presets = [
        "nim",
        "subtract:1,2,3",
        "subtract:1,3,4",
        "grundy",
        "kayles",
        "lasker",
        "dawson",
        "treblecross",
    ];
    let mut chosen = None;
    for preset in presets.into_iter().filter_map(|text| text.parse::<Rule>().ok()) {
        if ui.selectable_label(preset == *rule, preset.title()).clicked() {
            chosen = Some(preset);
        }
    }
    ui.separator();
    let id = ui.scope_id().with("typed rule");
    let mut typed: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let field = ui
        .add(TextEdit::singleline(&mut typed).hint_text(t!("heaps-rule-hint")))
        .accessible_name(t!("heaps-another-rule"));
    match typed.parse() {
        Ok(other) if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) => {
            chosen = Some(other);
        }
        Err(fault) if !typed.is_empty() => {
            ui.with_layout(Layout::top_down(Align::Min), |ui| ui.weak(capitalised(&fault)));
        }
        _ => {}
    }
    ui.data_mut(|data| data.insert_temp(id, typed));
    if let Some(chosen) = chosen {
        *rule = chosen;
        ui.close();
    }
}

/// The heap's counters, then empty places. A press on any of them makes it the last.
fn counters(ui: &mut Ui, size: &mut u32, number: usize) {
    let per_line = ((ui.available_width() / PITCH) as u32).max(1);
    let lines =
        if *size > per_line * MOST_LINES { 1 } else { (*size / per_line + 1).min(MOST_LINES) };
    ui.add_space(-3.0);
    let (rect, area) = ui.allocate_exact_size(
        vec2(per_line as f32, lines as f32) * PITCH,
        Sense::CLICK | Sense::DRAG,
    );
    area.widget_info(|| {
        WidgetInfo::slider(
            true,
            (*size).into(),
            t!("heaps-counters-of", number = number.to_string()),
        )
    });
    let canvas: &mut dyn Canvas = &mut Screen::new(ui, rect);
    if *size > per_line * MOST_LINES {
        canvas.fill(rect, PITCH / 2.0, Colour::Counter);
        return canvas.centred(
            rect,
            &t!("heaps-counters", size = size.to_string()),
            Font::bold(12.0),
            Colour::OnStrong,
        );
    }
    if let Some(pointer) = area.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos() {
        let place = (pointer.min(rect.max - vec2(1.0, 1.0)) - rect.min) / PITCH;
        *size = place.y as u32 * per_line + place.x.ceil() as u32;
    }
    for counter in 0..lines * per_line {
        let centre = rect.min
            + vec2((counter % per_line) as f32 + 0.5, (counter / per_line) as f32 + 0.5) * PITCH;
        if counter < *size {
            draw_counter(canvas, centre, PITCH, None);
        } else {
            canvas.ring(centre, PITCH * 0.36, Pen::new(1.0, Colour::Line));
        }
    }
}
