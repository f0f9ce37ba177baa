//! What the fast solver says about the board on show, while or besides the search.

use std::sync::Arc;

use crate::{
    contract::{Answer, CellVerdicts, FastSolver, Setup},
    document::{Attempt, Wake},
};

/// Each part is worked out when it is first wanted, and goes with its board.
pub struct Forecast {
    setup: Arc<dyn Setup>,
    pub fast_solver: Arc<dyn FastSolver>,
    /// With the piece that it was for.
    glance: Option<(Option<usize>, Option<Glance>)>,
    what_ifs: Option<Attempt<CellVerdicts>>,
}

type Glance = (Answer, CellVerdicts);

impl Forecast {
    /// Keeps `earlier` if that is about the same board. `None` if the game has no fast solver.
    pub fn of(setup: &Arc<dyn Setup>, earlier: Option<Self>) -> Option<Self> {
        earlier.filter(|earlier| Arc::ptr_eq(&earlier.setup, setup)).or_else(|| {
            Some(Self {
                setup: setup.clone(),
                fast_solver: setup.fast_solver()?,
                glance: None,
                what_ifs: None,
            })
        })
    }

    pub fn glance(&mut self, piece: Option<usize>) -> Option<&Glance> {
        let known = self.glance.take().filter(|(own, _)| *own == piece);
        self.glance
            .insert(known.unwrap_or_else(|| (piece, self.fast_solver.glance(piece))))
            .1
            .as_ref()
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.what_ifs, Some(Attempt::Running(_)))
    }

    pub fn drop_what_ifs(&mut self) {
        self.what_ifs = None;
    }

    pub fn what_ifs(&mut self, wake: &Wake) -> &Attempt<CellVerdicts> {
        let fast_solver = self.fast_solver.clone();
        let start = || Attempt::start(wake, move |monitor| fast_solver.what_ifs(monitor));
        let attempt = self.what_ifs.get_or_insert_with(start);
        attempt.poll();
        attempt
    }
}
