//! Draws egui's triangles on the CPU, so that picture tests need no graphics driver.

use std::collections::HashMap;

use egui::{
    Color32, Context, FullOutput, ImageData, Pos2, Rect, TextureId, TexturesDelta,
    epaint::{Primitive, Vertex},
    pos2,
};
use image::{Rgba, RgbaImage, imageops};

#[derive(Default)]
pub struct Raster {
    textures: HashMap<TextureId, RgbaImage>,
}

impl egui_kittest::TestRenderer for Raster {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        for (id, changes) in delta.set.drain() {
            for change in changes {
                let ImageData::Color(image) = &change.image;
                let bytes = image.pixels().iter().flat_map(Color32::to_array).collect();
                let patch = RgbaImage::from_raw(image.width() as u32, image.height() as u32, bytes)
                    .unwrap();
                match change.pos.map(|corner| corner.map(|at| i64::try_from(at).unwrap())) {
                    Some([x, y]) => {
                        imageops::replace(self.textures.get_mut(&id).unwrap(), &patch, x, y);
                    }
                    None => drop(self.textures.insert(id, patch)),
                }
            }
        }
        delta.free.clear();
    }

    fn render(&mut self, ctx: &Context, output: &FullOutput) -> Result<RgbaImage, String> {
        let screen = ctx.content_rect();
        let mut picture = RgbaImage::from_pixel(
            screen.width() as u32,
            screen.height() as u32,
            Rgba([0, 0, 0, 255]),
        );
        for clipped in ctx.tessellate(output.shapes.clone(), 1.0) {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            for triangle in mesh.triangles() {
                let corners = triangle.map(|index| mesh.vertices[index as usize]);
                fill(
                    &mut picture,
                    clipped.clip_rect.intersect(screen),
                    corners,
                    &self.textures[&mesh.texture_id],
                );
            }
        }
        Ok(picture)
    }
}

fn fill(picture: &mut RgbaImage, clip: Rect, corners: [Vertex; 3], texture: &RgbaImage) {
    let [a, b, c] = corners.map(|corner| corner.pos);
    let area = |p: Pos2, q: Pos2, r: Pos2| (q - p).rot90().dot(r - p);
    let bounds = Rect::from_points(&[a, b, c]).intersect(clip);
    let whole = area(a, b, c);
    if whole.abs() < 1e-6 {
        return;
    }
    for y in bounds.top().floor() as u32..bounds.bottom().ceil() as u32 {
        for x in bounds.left().floor() as u32..bounds.right().ceil() as u32 {
            // Off centre by a hair, so that no sample lies on an edge that two triangles share.
            let at = pos2(x as f32 + 0.502, y as f32 + 0.505);
            let weights = [area(at, b, c), area(a, at, c), area(a, b, at)].map(|part| part / whole);
            if weights.iter().any(|&weight| weight < 0.0) {
                continue;
            }
            let mix = |of: &dyn Fn(&Vertex) -> f32| {
                corners.iter().zip(weights).map(|(v, w)| of(v) * w).sum::<f32>()
            };
            let [across, down] =
                [mix(&|v| v.uv.x), mix(&|v| v.uv.y)].map(|along| along.clamp(0.0, 1.0));
            let texel = imageops::sample_nearest(texture, across, down).unwrap();
            let source =
                [0, 1, 2, 3].map(|k| mix(&|v| v.color[k].into()) * f32::from(texel[k]) / 255.0);
            let pixel = picture.get_pixel_mut(x, y);
            for k in 0..3 {
                pixel[k] =
                    (source[k] + f32::from(pixel[k]) * (1.0 - source[3] / 255.0)).round() as u8;
            }
        }
    }
}
