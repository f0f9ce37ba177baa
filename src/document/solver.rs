//! Solving the current case, and the verdicts of the others, in the background.

use std::{sync::Arc, time::Duration};

use super::{Job, Wake, draft::Case};
use crate::{
    games::Unfinished,
    playback::Scope,
    scene::{self, Scene},
};

/// A small board is solved within this, so its stage never flashes "Solving".
const GRACE: Duration = Duration::from_millis(5);

pub enum Status {
    Unfinished(Unfinished),
    Solving(Job<Box<dyn Scene>>),
    Ready(Box<dyn Scene>),
    Failed(String),
}

/// Replacing a solver cancels its work.
pub(super) struct Solver {
    pub case: Arc<Case>,
    pub scope: Scope,
    pub status: Status,
    patience: Duration,
}

impl Solver {
    pub fn start(case: Arc<Case>, scope: Scope, wake: &Wake) -> Self {
        let status = match case.setup.position() {
            Ok(position) => Status::Solving(Job::spawn(wake, move |cancel| {
                position.solve(scope, cancel).map(scene::stage)
            })),
            Err(fault) => {
                case.verdict.get_or_init(|| None);
                Status::Unfinished(fault)
            }
        };
        Self { case, scope, status, patience: GRACE }
    }

    /// Returns whether the solve has just ended.
    pub fn poll(&mut self) -> bool {
        let Status::Solving(job) = &self.status else { return false };
        self.status = match job.poll(std::mem::take(&mut self.patience)) {
            None => return false,
            Some(Err(failure)) => Status::Failed(failure.to_string()),
            Some(Ok(scene)) => {
                self.case.verdict.get_or_init(|| Some(scene.answer().verdict));
                Status::Ready(scene)
            }
        };
        true
    }

    pub fn scene(&self) -> Option<&dyn Scene> {
        if let Status::Ready(scene) = &self.status { Some(&**scene) } else { None }
    }
}

/// Fills in the verdicts that `cases` lack, if there are any.
pub(super) fn judge(cases: &[Arc<Case>], wake: &Wake) -> Option<Job<()>> {
    let open: Vec<_> = cases.iter().filter(|case| case.verdict.get().is_none()).cloned().collect();
    let show_progress = wake.clone();
    (!open.is_empty()).then(|| {
        Job::spawn(wake, move |cancel| {
            for case in open {
                cancel.check()?;
                let verdict = case.setup.position().ok().map(|position| position.verdict(cancel));
                let verdict = verdict.transpose()?;
                case.verdict.get_or_init(|| verdict);
                show_progress();
            }
            Ok(())
        })
    })
}
