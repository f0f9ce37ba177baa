//! The text that a frame has painted, whether by a widget or on the canvas.

use egui::{Rect, Shape};

use crate::driver::Driver;

#[derive(Debug)]
pub struct Painted {
    pub text: String,
    /// Of its ink.
    pub rect: Rect,
    pub clip: Rect,
    pub size: f32,
    /// Whether egui has cut it short.
    pub is_elided: bool,
}

impl Driver {
    /// Leaves out whatever is wholly scrolled away or painted over.
    pub fn texts(&self) -> Vec<Painted> {
        fn collect(shape: &Shape, clip: Rect, texts: &mut Vec<Painted>) {
            match shape {
                Shape::Vec(shapes) => shapes.iter().for_each(|shape| collect(shape, clip, texts)),
                Shape::Text(shape) if !shape.galley.text().trim().is_empty() => {
                    texts.push(Painted {
                        text: shape.galley.text().to_owned(),
                        rect: shape.visual_bounding_rect(),
                        clip,
                        size: shape.galley.job.sections[0].format.font_id.size,
                        is_elided: shape.galley.elided,
                    });
                }
                // A badge may take the place of a label.
                Shape::Rect(patch) if patch.fill.is_opaque() => texts.retain(|text| {
                    !patch.rect.intersect(clip).expand(1.0).contains_rect(text.rect)
                }),
                _ => {}
            }
        }
        let (mut texts, window) = (Vec::new(), self.harness.ctx.content_rect());
        for clipped in &self.harness.output().shapes {
            collect(&clipped.shape, clipped.clip_rect.intersect(window), &mut texts);
        }
        texts.retain(|text| text.clip.shrink(1.0).intersects(text.rect));
        texts
    }

    pub fn paints(&self, wanted: &str) -> bool {
        self.texts().iter().any(|text| text.text.contains(wanted))
    }
}
