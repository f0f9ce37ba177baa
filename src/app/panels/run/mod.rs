//! The panels that follow a run: its sentence, pseudocode, charts and transport.

mod charts;
pub mod inspector;
pub mod pseudocode;
mod scrubber;
pub mod sentence;
mod transport;
pub mod work_panel;

pub use charts::Charts;
pub use transport::TransportBar;
pub use work_panel::WorkPanel;
