//! Opening the real window, or saying what the machine lacks for one.

use std::path::PathBuf;

use anyhow::bail;
use egui::ViewportBuilder;

use super::{
    App,
    scaling::{SMALLEST_SIZE, Scaling, USUAL_SIZE},
};
use crate::contract::Game;

pub const ICON_PNG: &[u8] = include_bytes!("../../assets/icon.png");

pub fn open_window(file: Option<PathBuf>, game: Option<&'static dyn Game>) -> anyhow::Result<()> {
    let viewport = ViewportBuilder::default()
        .with_title("Retroscope")
        .with_app_id("retroscope")
        .with_icon(eframe::icon_data::from_png_bytes(ICON_PNG)?)
        .with_inner_size(USUAL_SIZE)
        // The interface shrinks a little where a screen of that size has borders to fit in too.
        .with_min_inner_size(SMALLEST_SIZE * 0.9)
        .with_drag_and_drop(true);
    let options = eframe::NativeOptions {
        viewport,
        event_loop_builder: Some(Box::new(without_system_menu)),
        ..Default::default()
    };
    let create = |creation: &eframe::CreationContext<'_>| {
        creation.egui_ctx.add_plugin(Scaling::default());
        let settings = dirs::config_dir().map(|folder| folder.join("retroscope"));
        let mut app = App::new(&creation.egui_ctx, settings.as_deref());
        if let Some(file) = file {
            app.open_as(&file, game);
        }
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    let run = || eframe::run_native("Retroscope", options, Box::new(create));
    let Some(cause) = missing_beforehand().or_else(|| run().err().map(|error| explain(&error)))
    else {
        return Ok(());
    };
    // After a double click there is no console to read the cause in.
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Retroscope cannot open its window").set_description(&cause).show();
    }
    bail!(
        "cannot open a window: {cause}\nThe other commands need none: try `retroscope solve FILE` or `retroscope --help`."
    )
}

/// The menu that winit makes on macOS takes Cmd+Q and ends the program with no question about
/// unsaved work. Without it, the key reaches the window's own Quit.
#[cfg(target_os = "macos")]
fn without_system_menu(builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
}

#[cfg(not(target_os = "macos"))]
fn without_system_menu(_builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {}

/// The loader of the keyboard library would panic, where the others return an error.
#[cfg(target_os = "linux")]
fn missing_beforehand() -> Option<String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    if !is_wayland && !is_set("DISPLAY") {
        return Some(
            "there is no display, since neither DISPLAY nor WAYLAND_DISPLAY is set".into(),
        );
    }
    let has_keyboard = xkbcommon_dl::xkbcommon_option().is_some()
        && (is_wayland || xkbcommon_dl::x11::xkbcommon_x11_option().is_some());
    (!has_keyboard)
        .then(|| lacking("the keyboard library libxkbcommon is missing", "libxkbcommon-x11-0"))
}

#[cfg(not(target_os = "linux"))]
fn missing_beforehand() -> Option<String> {
    None
}

fn explain(error: &eframe::Error) -> String {
    // The windowing library begins its messages with its own source path.
    let message = error.to_string();
    let detail = message.rsplit(": ").next().unwrap_or_default();
    match error {
        eframe::Error::Glutin(_)
        | eframe::Error::NoGlutinConfigs(..)
        | eframe::Error::OpenGL(_) => lacking(
            &format!("there is no working OpenGL 2 driver ({detail})"),
            "libgl1 libgl1-mesa-dri",
        ),
        _ => lacking(
            &format!("the display does not answer, or one of its libraries is missing ({detail})"),
            "libx11-xcb1 libxcursor1 libxi6 libwayland-client0 libwayland-egl1 libegl1",
        ),
    }
}

fn lacking(what: &str, packages: &str) -> String {
    if cfg!(target_os = "linux") {
        format!("{what}\nOn Debian or Ubuntu: sudo apt install {packages}")
    } else {
        what.to_owned()
    }
}
