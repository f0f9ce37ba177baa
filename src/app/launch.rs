//! Opening the real window, or saying what the machine lacks for one.

use std::{
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering},
};

use anyhow::bail;
use egui::ViewportBuilder;

use super::{
    App, filing,
    scaling::{SMALLEST_SIZE, Scaling, USUAL_SIZE},
};
use crate::games::AnyGame;

pub const ICON_PNG: &[u8] = include_bytes!("../../assets/icon.png");

pub fn open_window(
    file: Option<PathBuf>,
    game: Option<&'static dyn AnyGame>,
) -> anyhow::Result<()> {
    filing::listen_to_log();
    let viewport = ViewportBuilder::default()
        .with_title("Retroscope")
        .with_app_id("retroscope")
        .with_icon(eframe::icon_data::from_png_bytes(ICON_PNG)?)
        .with_inner_size(USUAL_SIZE)
        .with_min_inner_size(SMALLEST_SIZE)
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
    let cause = match catching_missing_library(run) {
        Some(Ok(())) => return Ok(()),
        Some(Err(error)) => explain(&error),
        None => lacking("the keyboard library libxkbcommon is missing", "libxkbcommon-x11-0"),
    };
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

/// The loader of the keyboard library panics where the others return an error.
fn catching_missing_library<T>(run: impl FnOnce() -> T) -> Option<T> {
    static IS_MISSING: AtomicBool = AtomicBool::new(false);
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if panic.payload_as_str().is_some_and(|message| message.contains("libxkbcommon")) {
            IS_MISSING.store(true, Ordering::Relaxed);
        } else {
            usual(panic);
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Err(other) if !IS_MISSING.load(Ordering::Relaxed) => panic::resume_unwind(other),
        outcome => outcome.ok(),
    }
}

fn explain(error: &eframe::Error) -> String {
    // The windowing library tells its errors apart only in their words, after its own source path.
    let message = error.to_string();
    let detail = message.rsplit(": ").next().unwrap_or_default();
    match error {
        eframe::Error::Glutin(_)
        | eframe::Error::NoGlutinConfigs(..)
        | eframe::Error::OpenGL(_) => lacking(
            &format!("there is no working OpenGL 2 driver ({detail})"),
            "libgl1 libgl1-mesa-dri",
        ),
        _ if detail.contains("DISPLAY") => {
            "there is no display, since neither DISPLAY nor WAYLAND_DISPLAY is set".to_owned()
        }
        _ if detail.contains("connection to X") => {
            "the X server that DISPLAY names does not answer".to_owned()
        }
        _ if detail.contains("xlib") => lacking(
            "one of libX11, libX11-xcb, libXcursor and libXi is missing",
            "libx11-xcb1 libxcursor1 libxi6",
        ),
        _ if detail.contains("wayland library") => {
            lacking("libwayland is missing", "libwayland-client0 libwayland-egl1 libegl1")
        }
        _ => detail.to_owned(),
    }
}

fn lacking(what: &str, packages: &str) -> String {
    if cfg!(target_os = "linux") {
        format!("{what}\nOn Debian or Ubuntu: sudo apt install {packages}")
    } else {
        what.to_owned()
    }
}
