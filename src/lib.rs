//! Retroscope shows how games get solved: a retrograde search or a Grundy table, step by step.
//!
//! The program is the product, and the library is what its binary, tests and benchmark need:
//! [`run`] for the whole program, [`App`] for the window alone, and [`Run`] for a solve alone.

mod app;
mod boards;
mod cli;
mod contract;
mod debug;
mod document;
mod draw;
mod files;
#[cfg(fuzzing)]
pub mod fuzz;
#[cfg(all(test, not(fuzzing)))]
mod fuzz;
mod games;
mod methods;
mod model;
mod playback;
mod run;
mod script;
mod tabulation;
mod teach;
mod text;
mod view;

pub use app::App;
pub use cli::run;
#[cfg(feature = "long-wins")]
#[doc(hidden)]
pub use games::long_wins;
pub use run::{Error, Run};
