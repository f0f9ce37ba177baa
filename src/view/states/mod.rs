//! A graph's states as cards, in rows, in the whole graph or in a proof.

mod card;
mod graph;
mod lineup;
mod neighbourhood;
mod proof;

pub use card::{Card, CardStyle, Label, ring_active};
pub use graph::{AT_WORK, Bands, Column, GraphPainter, Nodes, Placement};
pub use lineup::{GAP, abridged, draw_cards, draw_title};
pub use neighbourhood::Neighbourhood;
pub use proof::{Proof, Prover};
