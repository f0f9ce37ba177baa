//! What passes between the program and its worker, over the worker's standard input and output.

use std::io::{self, BufWriter, Read, Write};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::call::Call;
use crate::{games::script::position::ScriptPosition, model::Digraph, text::Message};

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Comes first, with the script.
    Explore(String),
    Grid(ScriptPosition),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Working {
        positions: u64,
        /// The call in progress, if it was so at the last report too. It is to blame for a crash.
        long_call: Option<Call>,
    },
    Printed(String),
    Warning(Message),
    // Each of the rest ends a request.
    Explored(ExploredGame),
    Grid(Vec<String>),
    Refused(Message),
}

#[derive(Serialize, Deserialize)]
pub struct ExploredGame {
    /// By their codes.
    pub positions: Vec<ScriptPosition>,
    pub graph: Digraph,
    pub has_grid: bool,
}

pub fn send(pipe: impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut pipe = BufWriter::new(pipe);
    rmp_serde::encode::write(&mut pipe, message).map_err(io::Error::other)?;
    pipe.flush()
}

/// `None` once the other side has gone.
pub fn receive<T: DeserializeOwned>(pipe: impl Read) -> Option<T> {
    rmp_serde::from_read(pipe).ok()
}

impl Reply {
    /// For the worker, which has nothing left to do once the program has gone.
    pub fn send(&self) {
        if send(io::stdout().lock(), self).is_err() {
            std::process::exit(0);
        }
    }
}
