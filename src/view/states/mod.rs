//! A graph's states as cards, in rows, in a diagram or in a proof.

mod card;
mod diagram;
mod lineup;
mod neighbourhood;
mod proof;

pub use card::{Card, CardStyle, Label, ring_active};
pub use diagram::{AT_WORK, CROWDED, Diagram};
pub use lineup::{GAP, abridged, draw_cards, draw_title};
pub use neighbourhood::Neighbourhood;
pub use proof::{Proof, Prover};
