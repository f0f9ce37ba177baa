//! Opening the real window.

use std::path::PathBuf;

use anyhow::anyhow;
use egui::ViewportBuilder;

use super::{
    App, filing,
    scaling::{SMALLEST_SIZE, Scaling, USUAL_SIZE},
};
use crate::games::Game;

pub fn open_window(file: Option<PathBuf>, game: Option<&'static dyn Game>) -> anyhow::Result<()> {
    filing::listen_to_log();
    let viewport = ViewportBuilder::default()
        .with_title("Retroscope")
        .with_app_id("retroscope")
        .with_icon(eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"))?)
        .with_inner_size(USUAL_SIZE)
        .with_min_inner_size(SMALLEST_SIZE)
        .with_drag_and_drop(true);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = |creation: &eframe::CreationContext<'_>| {
        creation.egui_ctx.add_plugin(Scaling::default());
        let settings = dirs::config_dir().map(|folder| folder.join("retroscope"));
        let mut app = App::new(&creation.egui_ctx, settings.as_deref());
        if let Some(file) = file {
            app.open_as(&file, game);
        }
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native("Retroscope", options, Box::new(create)).map_err(|error| {
        anyhow!(
            "cannot open a window: {error}\n`retroscope --help` lists the commands that need none"
        )
    })
}
