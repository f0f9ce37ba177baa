//! A game's values over one or two axes, from one solution that all of the cells share.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use crate::{
    contract::{PartLook, PositionValue, Problem, StateLook},
    methods::{GrundyTable, Labelling, Searchable, Solution},
    model::{Halt, Monitor, Nimber, PartId, SplitGame, StateId, Value},
    text::{Message, m, t},
};

/// The codes of the parts that a position is the sum of. A state of a graph is one part.
pub type Codes = SmallVec<[u32; 2]>;
/// With one axis, the second is 0.
pub type Coordinates = [i64; 2];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Axis {
    pub name: String,
    pub from: i64,
    /// It is included.
    pub to: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Shown {
    Grundy,
    Outcome,
    Distance,
}

/// What a formula gives for a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guessed {
    Number(i64),
    Wins(bool),
    /// The cell has no value, as a draw has no distance.
    Nothing,
}

/// The language that guesses are written in.
pub trait Formulas: Send + Sync {
    fn evaluate(
        &self,
        formula: &str,
        axes: &[Axis],
        cells: &[Coordinates],
        monitor: &Monitor,
    ) -> Result<Vec<Guessed>, Halt>;
}

/// Which position of a problem each cell holds.
pub struct Layout {
    pub axes: Vec<Axis>,
    /// Row by row, with a row for each value of the first axis. `None` where there is no position.
    pub cells: Vec<Option<Codes>>,
    pub formulas: Arc<dyn Formulas>,
}

enum Values {
    Graph(Arc<dyn Searchable>, Arc<Solution>, Option<Labelling>, Arc<dyn StateLook>),
    Parts(Arc<dyn SplitGame>, Arc<GrundyTable>, Arc<dyn PartLook>),
}

pub struct Tabulation {
    pub layout: Layout,
    values: Values,
}

impl Axis {
    pub fn count(&self) -> usize {
        self.to.abs_diff(self.from).saturating_add(1).try_into().unwrap_or(usize::MAX)
    }
}

/// The coordinates of the cell with this place among all.
pub fn coordinates(axes: &[Axis], cell: usize) -> Coordinates {
    let along = |axis: &Axis, offset: usize| axis.from.saturating_add_unsigned(offset as u64);
    match axes {
        [rows, columns] => {
            [along(rows, cell / columns.count()), along(columns, cell % columns.count())]
        }
        _ => [along(&axes[0], cell), 0],
    }
}

impl Shown {
    pub fn name(self) -> &'static str {
        match self {
            Self::Grundy => t!("table-grundy"),
            Self::Outcome => t!("table-outcomes"),
            Self::Distance => t!("table-distances"),
        }
    }
}

impl PositionValue {
    /// What an integer is compared with.
    pub fn number(self, shown: Shown) -> Option<u32> {
        if shown == Shown::Distance { self.distance } else { self.grundy.map(|value| value.0) }
    }
}

impl Tabulation {
    pub fn new(problem: &Problem, layout: Layout, monitor: &Monitor) -> Result<Self, Halt> {
        let values = match problem {
            Problem::Reduced(_) => return Err(Halt::Refused(m!("table-no-hook"))),
            Problem::Parts(sum, look) => {
                Values::Parts(sum.game.clone(), sum.table.clone(), look.clone())
            }
            Problem::Graph(problem) => {
                let graph = problem.graph.clone();
                let labelling = problem.labelling(monitor)?;
                Values::Graph(graph, problem.search(monitor)?, labelling, problem.look.clone())
            }
        };
        Ok(Self { layout, values })
    }

    pub fn axes(&self) -> &[Axis] {
        &self.layout.axes
    }

    pub fn coordinates(&self, cell: usize) -> Coordinates {
        coordinates(self.axes(), cell)
    }

    /// Such as `a = 3, b = 5`.
    pub fn place(&self, cell: usize) -> String {
        let named = self.axes().iter().zip(self.coordinates(cell));
        named.map(|(axis, at)| format!("{} = {at}", axis.name)).collect::<Vec<_>>().join(", ")
    }

    /// Such as `a from 0 to 20 and b from 0 to 9`.
    pub fn extent(&self) -> Message {
        let of_axis = |Axis { name, from, to }: &Axis| {
            m!("table-axis-range", name = name, from = from.to_string(), to = to.to_string())
        };
        Message::join(self.axes().iter().map(of_axis), ", ")
    }

    pub fn usual(&self) -> Shown {
        let has_every_grundy = self.cells().all(|(_, value)| value.grundy.is_some());
        if has_every_grundy { Shown::Grundy } else { Shown::Outcome }
    }

    pub fn has(&self, shown: Shown) -> bool {
        match (shown, &self.values) {
            (Shown::Grundy, Values::Graph(_, _, labelling, _)) => labelling.is_some(),
            (Shown::Distance, Values::Parts(..)) => false,
            _ => true,
        }
    }

    pub fn codes(&self, cell: usize) -> Option<&Codes> {
        self.layout.cells.get(cell)?.as_ref()
    }

    pub fn value(&self, cell: usize) -> Option<PositionValue> {
        Some(self.value_of(self.codes(cell)?))
    }

    /// Those that have a position.
    pub fn cells(&self) -> impl Iterator<Item = (usize, PositionValue)> {
        (0..self.layout.cells.len()).filter_map(|cell| Some((cell, self.value(cell)?)))
    }

    /// The whole table as text under a row of headings, with `missing` where there is no value.
    pub fn rows(&self, shown: Shown, missing: &str) -> Vec<Vec<String>> {
        let (heading, width) = match self.axes() {
            [down, across] => {
                let corner = format!("{}\\{}", down.name, across.name);
                let numbers = (across.from..=across.to).map(|at| at.to_string());
                ([corner].into_iter().chain(numbers).collect(), across.count())
            }
            axes => (vec![axes[0].name.clone(), format!("{shown:?}").to_lowercase()], 1),
        };
        let row = |first: usize| {
            let cells =
                (first..first + width).map(|cell| self.text(cell, shown).unwrap_or(missing.into()));
            [self.coordinates(first)[0].to_string()].into_iter().chain(cells).collect()
        };
        [heading].into_iter().chain((0..self.layout.cells.len()).step_by(width).map(row)).collect()
    }

    fn text(&self, cell: usize, shown: Shown) -> Option<String> {
        let value = self.value(cell)?;
        match shown {
            Shown::Outcome => Some(value.outcome.word().to_owned()),
            _ => value.number(shown).map(|number| number.to_string()),
        }
    }

    pub fn value_of(&self, codes: &[u32]) -> PositionValue {
        match &self.values {
            Values::Graph(_, solution, labelling, _) => {
                let state = StateId(codes[0]);
                let value = solution.value(state).unwrap_or(Value::Draw);
                let grundy = labelling.as_ref().and_then(|labelling| labelling.finite(state));
                PositionValue { outcome: value.outcome(), distance: value.distance(), grundy }
            }
            Values::Parts(_, table, _) => {
                let total = Nimber::sum(codes.iter().map(|&code| table.value(PartId(code))));
                PositionValue { outcome: total.outcome(), distance: None, grundy: Some(total) }
            }
        }
    }

    /// The positions one move away.
    pub fn moves(&self, codes: &[u32]) -> Vec<Codes> {
        match &self.values {
            Values::Graph(graph, ..) => {
                let mut targets = Vec::new();
                graph.moves(StateId(codes[0]), &mut targets);
                targets.iter().map(|to| smallvec![to.0]).collect()
            }
            Values::Parts(game, ..) => {
                let in_part = |place: usize| {
                    game.splits(PartId(codes[place])).into_iter().map(move |split| {
                        let others = codes[..place].iter().chain(&codes[place + 1..]).copied();
                        split.leftovers().map(|part| part.0).chain(others).collect()
                    })
                };
                (0..codes.len()).flat_map(in_part).collect()
            }
        }
    }

    pub(super) fn name(&self, codes: &[u32]) -> String {
        let name = |&code: &u32| match &self.values {
            Values::Graph(.., look) => look.name(StateId(code)),
            Values::Parts(.., look) => look.name(PartId(code)),
        };
        codes.iter().map(name).reduce(|sum, name| format!("{sum} + {name}")).unwrap_or("()".into())
    }
}
