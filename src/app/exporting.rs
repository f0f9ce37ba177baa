//! The Export box: what to take out of the window, and the progress of making it.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use egui::{Context, DragValue, ProgressBar, Ui};

use super::{
    filing::Purpose,
    request::Request,
    widgets::{complaint, dialog, panel_choices, primary_button, segmented},
};
use crate::{
    document::{Job, Wake},
    export::{ExportRequest, Kind, MOST_FRAMES},
    files::{self, FileError},
    playback::StageView,
    solve::Halt,
    text::{Message, m, t},
    view::RunView,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    View,
    Run,
    Chart(usize),
    Graph,
}

enum Stage {
    Choosing,
    /// With the frames done, and all of them.
    Making(Job<Result<Message, Message>>, Arc<[AtomicUsize; 2]>),
    Over(Result<Message, Message>),
}

pub struct Exporter {
    export: ExportRequest,
    subject: Subject,
    charts: Vec<&'static str>,
    /// Whether the view is a table, which has numbers of its own to export.
    is_table: bool,
    step: u64,
    range: [u64; 2],
    last: u64,
    stage: Stage,
}

impl Exporter {
    /// `export` describes what is on show.
    pub fn new(export: ExportRequest, run_view: &dyn RunView, step: u64) -> Self {
        let (last, charts) = (
            run_view.timeline().last_step(),
            run_view.at(step).charts().iter().map(|chart| chart.title).collect(),
        );
        Self {
            is_table: run_view.tabulated().is_some()
                && run_view.stage_view(export.view) == StageView::Table,
            export,
            subject: Subject::View,
            charts,
            step,
            range: [0, last],
            last,
            stage: Stage::Choosing,
        }
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.stage, Stage::Making(..))
    }

    pub fn start(&mut self, path: PathBuf, wake: &Wake) {
        let steps = if self.subject == Subject::Run {
            self.range.map(Some)
        } else {
            [None, Some(self.step)]
        };
        let chart = if let Subject::Chart(place) = self.subject { Some(place) } else { None };
        let (export, frames) = (
            ExportRequest { steps, chart, ..self.export.clone() },
            Arc::<[AtomicUsize; 2]>::default(),
        );
        let (shared, show) = (frames.clone(), wake.clone());
        let job = Job::attempt(wake, move |monitor| {
            let bytes = export.make(monitor, &|done, all| {
                shared
                    .iter()
                    .zip([done, all])
                    .for_each(|(slot, count)| slot.store(count, Ordering::Relaxed));
                show();
            })?;
            monitor.check()?;
            files::replace(&path, bytes)
                .map_err(|error| Halt::Refused(FileError::from(error).message()))?;
            Ok(m!("export-done", path = path.display().to_string()))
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
        dialog(ctx, t!("export-heading"), 470.0, |ui| match &self.stage {
            Stage::Choosing => self.choose(ui, requests),
            Stage::Making(_, frames) => {
                let [done, all] = [0, 1].map(|place| frames[place].load(Ordering::Relaxed));
                ui.label(if all > 0 {
                    t!("export-frame", done = done, all = all)
                } else {
                    t!("export-working").to_owned()
                });
                ui.add(ProgressBar::new(done as f32 / all.max(1) as f32).desired_height(8.0));
                ui.button(t!("cancel")).clicked()
            }
            Stage::Over(result) => {
                ui.label(
                    result
                        .as_ref()
                        .map_or_else(|cause| complaint(ui, cause), |done| done.to_string().into()),
                );
                ui.add(primary_button(ui, t!("ok"))).clicked()
            }
        })
    }

    fn choose(&mut self, ui: &mut Ui, requests: &mut Vec<Request>) -> bool {
        let charts = self
            .charts
            .iter()
            .enumerate()
            .map(|(place, &title)| (Subject::Chart(place), t!("export-chart", title = title)));
        let first = [
            (
                Subject::View,
                if self.is_table { t!("export-table") } else { t!("export-view") }.to_owned(),
            ),
            (Subject::Run, t!("export-run").to_owned()),
        ];
        for (subject, name) in
            first.into_iter().chain(charts).chain([(Subject::Graph, t!("export-graph").to_owned())])
        {
            ui.radio_value(&mut self.subject, subject, name);
        }
        ui.separator();
        let kinds: &[Kind] = match self.subject {
            Subject::View if !self.is_table => &[Kind::Png, Kind::Svg],
            Subject::Run => &[Kind::Gif],
            Subject::View | Subject::Chart(_) => &[Kind::Png, Kind::Svg, Kind::Csv],
            Subject::Graph => &[Kind::Dot],
        };
        let kind = Some(self.export.kind).filter(|kind| kinds.contains(kind)).unwrap_or(kinds[0]);
        ui.horizontal(|ui| {
            ui.label(t!("export-format"));
            self.export.kind = segmented(
                ui,
                kind,
                kinds.iter().map(|&kind| (kind, kind.extension().to_uppercase())),
            )
            .unwrap_or(kind);
        });
        if matches!(self.subject, Subject::View | Subject::Run) && self.export.kind != Kind::Csv {
            panel_choices(ui, &mut self.export.panels);
        }
        if self.subject == Subject::Run {
            ui.horizontal(|ui| {
                for (place, name) in [t!("export-from"), t!("export-to")].into_iter().enumerate() {
                    let range =
                        if place == 0 { 0..=self.range[1] } else { self.range[0]..=self.last };
                    ui.label(name);
                    ui.add(DragValue::new(&mut self.range[place]).range(range))
                        .accessible_name(name);
                }
            });
            ui.weak(t!("export-frame-limit", limit = MOST_FRAMES));
        }
        let buttons = |ui: &mut Ui| {
            if ui.add(primary_button(ui, t!("export-choose-file"))).clicked() {
                requests.push(Request::Pick(Purpose::Export(self.export.kind.extension())));
            }
            if ui.button(t!("export-type-path")).clicked() {
                requests.push(Request::Type(Purpose::Export(self.export.kind.extension())));
            }
            ui.button(t!("cancel")).clicked()
        };
        ui.horizontal(buttons).inner
    }
}
