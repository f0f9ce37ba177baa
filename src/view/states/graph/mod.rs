mod nodes;

pub use nodes::{AT_WORK, CROWDED, Diagram};
