//! A finished solution seen as a sequence of steps.
//!
//! Nothing is replayed: the view at any step is worked out from the solution's arrays, so going
//! back or jumping costs the same as going forward.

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

/// A way of solving a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// The retrograde search
    Search,
    /// Sprague-Grundy values
    Grundy,
    /// The retrograde search, where whoever cannot move wins
    Misere,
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

/// How to solve a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub method: Method,
    pub scope: Scope,
    /// The id of one of the game's usual bugs, whose run is to be shown instead of the method's.
    pub bug: Option<&'static str>,
    /// The table over coordinates whose cells the run covers, as well as the start.
    pub table: Option<Extent>,
    /// A derivation to show instead of the method's run.
    pub topic: Option<Topic>,
}

impl Plan {
    pub fn new(method: Method, scope: Scope) -> Self {
        Self { method, scope, bug: None, table: None, topic: None }
    }
}
