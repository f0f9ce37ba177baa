//! egui's widgets in the canvas's colours and typefaces.

use std::sync::Arc;

use egui::{
    Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, Style, TextStyle,
    ThemePreference, style::ScrollStyle, vec2,
};

use super::preferences::Theme;
use crate::draw::{Colour, FONT_FILES, Face, Font, Palette, Tone};

pub fn install(ctx: &Context) {
    install_fonts(ctx);
    ctx.style_mut_of(egui::Theme::Dark, |style| dress(style, Palette::Dark));
    // A projector shows dark text on light best.
    ctx.options_mut(|options| options.fallback_theme = egui::Theme::Light);
}

pub fn choose(ctx: &Context, theme: Theme) {
    let light = if theme == Theme::HighContrast { Palette::HighContrast } else { Palette::Light };
    ctx.style_mut_of(egui::Theme::Light, |style| dress(style, light));
    ctx.set_theme(match theme {
        Theme::System => ThemePreference::System,
        Theme::Light | Theme::HighContrast => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    });
}

fn dress(style: &mut Style, palette: Palette) {
    style.text_styles = [
        (TextStyle::Small, Font::regular(12.0)),
        (TextStyle::Body, Font::regular(14.0)),
        (TextStyle::Button, Font::regular(14.0)),
        (TextStyle::Heading, Font::bold(18.0)),
        (TextStyle::Monospace, Font::mono(14.0)),
    ]
    .map(|(name, font)| (name, font.into()))
    .into();
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(8.0, 3.0);
    style.spacing.interact_size.y = 22.0;
    style.spacing.scroll = ScrollStyle { dormant_handle_opacity: 0.35, ..ScrollStyle::thin() };

    let rgb = |colour| palette.colour(colour);
    let accent = rgb(Colour::Strong(Tone::Active));
    let visuals = &mut style.visuals;
    visuals.panel_fill = rgb(Colour::Panel);
    visuals.window_fill = rgb(Colour::Panel);
    visuals.window_stroke = Stroke::new(1.0, rgb(Colour::Line));
    visuals.extreme_bg_color = rgb(Colour::Stage);
    visuals.weak_text_color = Some(rgb(Colour::Muted));
    visuals.hyperlink_color = accent;
    visuals.error_fg_color = rgb(Colour::Error);
    visuals.selection.bg_fill = rgb(Colour::Wash(Tone::Active));
    visuals.selection.stroke = Stroke::new(1.0, accent);

    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, Colour::Panel, Some(Colour::Line)),
        (&mut widgets.inactive, Colour::Control, None),
        (&mut widgets.hovered, Colour::Line, None),
        (&mut widgets.active, Colour::Line, Some(Colour::Strong(Tone::Active))),
        (&mut widgets.open, Colour::Control, None),
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (rgb(fill), rgb(fill));
        let edge = edge.or((palette == Palette::HighContrast).then_some(Colour::Edge));
        widget.bg_stroke = edge.map_or(Stroke::NONE, |colour| Stroke::new(1.0, rgb(colour)));
        widget.fg_stroke.color = rgb(Colour::Text);
        widget.corner_radius = CornerRadius::same(5);
        widget.expansion = 0.0;
    }
}

pub fn install_fonts(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    for (name, bytes) in FONT_FILES {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
    }
    let fallbacks = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    for (face, name) in [(Face::Regular, "regular"), (Face::Bold, "bold"), (Face::Mono, "mono")] {
        let ours = [name, "symbols"].map(str::to_owned);
        fonts.families.insert(family(face), ours.into_iter().chain(fallbacks.clone()).collect());
    }
    ctx.set_fonts(fonts);
}

fn family(face: Face) -> FontFamily {
    match face {
        Face::Regular => FontFamily::Proportional,
        Face::Bold => FontFamily::Name("bold".into()),
        Face::Mono => FontFamily::Monospace,
    }
}

impl From<Font> for FontId {
    fn from(font: Font) -> Self {
        // Every size has its own glyphs in the atlas, which a smooth zoom would soon fill.
        Self::new(font.size.round().clamp(1.0, 96.0), family(font.face))
    }
}
