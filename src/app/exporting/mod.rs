//! The Export box: what to take out of the window, and the progress of making it.

mod order;

pub use order::Order;

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use egui::{Context, ProgressBar, Ui};

use super::{
    filing::Purpose,
    request::Request,
    widgets::{complaint, dialog, primary_button},
};
use crate::{
    document::{Job, Wake},
    files::{self, FileError},
    model::Halt,
    teach::export::Kind,
    text::{Message, m, t},
};

/// A file that has been written, and the key that is still to be, if it is a worksheet.
struct Saved {
    path: PathBuf,
    key: Option<Vec<u8>>,
    /// Why the key has not been saved under the last name that it was given.
    fault: Option<Message>,
}

enum Stage {
    Choosing,
    /// With the frames done, and all of them.
    Making(Job<Result<Saved, Message>>, Arc<[AtomicUsize; 2]>),
    Over(Result<Saved, Message>),
}

pub struct Exporter {
    order: Order,
    stage: Stage,
}

fn save(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    files::replace(path, bytes).map_err(|error| {
        let cause = FileError::from(error).message();
        m!("export-not-written", path = path.display().to_string(), cause = cause)
    })
}

impl Exporter {
    pub fn new(mut order: Order, earlier: Option<&Order>) -> Self {
        if let Some(earlier) = earlier {
            order.choose_like(earlier);
        }
        Self { order, stage: Stage::Choosing }
    }

    pub fn into_order(self) -> Order {
        self.order
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.stage, Stage::Making(..))
    }

    pub fn start(&mut self, path: PathBuf, wake: &Wake) {
        if let Stage::Over(Ok(Saved { path: sheet, key: Some(key), fault })) = &mut self.stage {
            let is_taken = files::is_same_file(sheet, &path);
            *fault =
                if is_taken { Some(m!("export-key-is-sheet")) } else { save(&path, key).err() };
            if fault.is_none() {
                self.stage = Stage::Over(Ok(Saved { path, key: None, fault: None }));
            }
            return;
        }
        self.order.suit(&path);
        let (order, frames) = (self.order.clone(), Arc::<[AtomicUsize; 2]>::default());
        let (shared, show) = (frames.clone(), wake.clone());
        let job = Job::attempt(wake, move |monitor| {
            let (bytes, key) = order.make(monitor, &|done, all| {
                shared
                    .iter()
                    .zip([done, all])
                    .for_each(|(slot, count)| slot.store(count, Ordering::Relaxed));
                show();
            })?;
            monitor.check()?;
            save(&path, &bytes).map_err(Halt::Refused)?;
            Ok(Saved { path, key, fault: None })
        });
        self.stage = Stage::Making(job, frames);
    }

    /// Returns whether it is still open.
    pub fn show(&mut self, ctx: &Context, requests: &mut Vec<Request>) -> bool {
        if let Stage::Making(job, _) = &self.stage
            && let Some(result) = job.outcome(Duration::ZERO)
        {
            self.stage = Stage::Over(result);
        }
        dialog(ctx, t!("export-heading"), 560.0, |ui| match &self.stage {
            Stage::Choosing => {
                self.order.show(ui);
                file_buttons(
                    ui,
                    Purpose::Export(self.order.kind(), self.order.kinds()),
                    t!("cancel"),
                    requests,
                )
            }
            Stage::Making(_, frames) => {
                let [done, all] = [0, 1].map(|place| frames[place].load(Ordering::Relaxed));
                ui.label(if all > 1 {
                    t!("export-progress", done = done, all = all)
                } else {
                    t!("export-working").to_owned()
                });
                ui.add(ProgressBar::new(done as f32 / all.max(1) as f32).desired_height(8.0));
                ui.button(t!("cancel")).clicked()
            }
            Stage::Over(Ok(Saved { path, key, fault })) => {
                ui.label(t!("export-done", path = path.display().to_string()));
                if key.is_none() {
                    return ui.add(primary_button(ui, t!("ok"))).clicked();
                }
                ui.strong(t!("export-now-key"));
                if let Some(cause) = fault {
                    ui.label(complaint(ui, cause));
                }
                file_buttons(
                    ui,
                    Purpose::Export(Kind::Pdf, &[Kind::Pdf]),
                    t!("export-no-key"),
                    requests,
                )
            }
            Stage::Over(Err(cause)) => {
                ui.label(complaint(ui, cause));
                let buttons = |ui: &mut Ui| {
                    if ui.add(primary_button(ui, t!("export-change"))).clicked() {
                        self.stage = Stage::Choosing;
                    }
                    ui.button(t!("cancel")).clicked()
                };
                ui.horizontal(buttons).inner
            }
        })
    }
}

/// Returns whether the last button, which gives up, has been clicked.
fn file_buttons(ui: &mut Ui, purpose: Purpose, give_up: &str, requests: &mut Vec<Request>) -> bool {
    let buttons = |ui: &mut Ui| {
        if ui.add(primary_button(ui, t!("export-choose-file"))).clicked() {
            requests.push(Request::Pick(purpose));
        }
        if ui.button(t!("export-type-path")).clicked() {
            requests.push(Request::Type(purpose));
        }
        ui.button(give_up).clicked()
    };
    ui.horizontal(buttons).inner
}
