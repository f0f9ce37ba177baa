//! Pictures of Grundy values: sets, the mex and the xor.

mod binary;
mod mex_proof;
pub mod nimbers;

pub use binary::BinaryTable;
pub use mex_proof::MexProver;
pub use nimbers::{Columns, draw_conclusion, draw_set, set_text, tone};
