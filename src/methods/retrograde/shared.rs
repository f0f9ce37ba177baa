//! The solution of a graph that many positions share, such as a chess ending.

use std::sync::{Arc, Mutex};

use super::{Solution, search::search};
use crate::model::{Cancelled, GameGraph, Monitor, locked};

/// Only one is kept, since it may take hundreds of megabytes.
static LATEST: Mutex<Option<(String, Arc<Solution>)>> = Mutex::new(None);

/// Searches `graph`, unless the latest search with a name had this one.
pub fn search_once(
    graph: &dyn GameGraph,
    name: Option<&str>,
    monitor: &Monitor,
) -> Result<Arc<Solution>, Cancelled> {
    let Some(name) = name else { return search(graph, monitor).map(Arc::new) };
    {
        let mut latest = locked(&LATEST);
        latest.take_if(|(own, _)| own != name);
        if let Some((_, solution)) = &*latest {
            return Ok(solution.clone());
        }
    }
    let solution = Arc::new(search(graph, monitor)?);
    *locked(&LATEST) = Some((name.to_owned(), solution.clone()));
    Ok(solution)
}
