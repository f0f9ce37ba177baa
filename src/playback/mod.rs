//! What all runs share as sequences of steps: timelines, strides, breakpoints and the play button.
//!
//! Nothing is replayed: each method works the view at any step out from its solution, so going back or
//! jumping costs the same as going forward.

mod breakpoint;
mod extent;
mod showing;
mod timeline;
mod transport;

pub use breakpoint::{Breakpoint, Mark, Marks, Trigger};
pub use extent::Extent;
pub use showing::{Panel, PanelSet, StageView, TableAxes};
pub use timeline::{Stride, Timeline};
pub use transport::{Motion, Transport};

use serde::{Deserialize, Serialize};

/// How much of a game a run covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    #[default]
    All,
    /// Only what can arise from the start.
    Reachable,
}

/// What a derivation is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// Why the xor decides a sum
    SumTheorem,
    /// The heads of a tartan game, as nim products
    NimProducts,
    /// How a state becomes one integer
    Encoding,
    /// The values of an octal game, for a heap too large for the usual table
    LongTable,
}
