//! Retroscope shows how games get solved.

pub mod model;
pub mod playback;
pub mod solve;
pub mod text;
