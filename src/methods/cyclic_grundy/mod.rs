//! TODO

mod answered_moves;
mod labelling;
pub mod playback;
mod tokens;
mod view;

pub use labelling::Labelling;
pub use tokens::TokenSum;
pub use view::LabelView;
