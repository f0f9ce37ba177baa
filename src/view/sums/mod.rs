//! Pictures of Grundy values: sets, the mex and the xor.

mod mex_proof;
pub mod nimbers;
mod xor;

pub use mex_proof::MexProver;
pub use nimbers::{draw_conclusion, draw_set, set_text, tone};
pub use xor::{RowLabels, XorColumns};
