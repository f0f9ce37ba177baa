//! The words round a picture: captions, prose, pseudocode, legends and verdicts.

mod caption;
mod legend;
mod listing;
mod prose;
mod quoting;
mod verdict;

pub use caption::draw_caption;
pub use legend::draw_legend;
pub use prose::{Block, Style, blocks, draw_prose, prose_height};
pub use verdict::draw_verdict;
