//! What a class uses: play, exports and worksheets.

pub mod export;
pub mod play;
pub mod worksheet;
