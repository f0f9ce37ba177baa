//! Why the xor decides a sum, and why products decide a tartan game.

pub mod products;
pub mod sum_theorem;
