//! `n m`, then m lines `u v`. Nodes are 1 to n, or 0 to n − 1 where a 0 appears.

use std::fmt::Write;

use super::sketch::{MAX_MOVES, MAX_NODES, Names, Sketch};
use crate::{
    games::Written,
    model::StateId,
    text::{Line, TextError, data_lines, t},
};

pub fn read(text: &str) -> Result<Sketch, TextError> {
    let mut lines = data_lines(text)?;
    let header = lines.next().ok_or_else(|| TextError::new(1, 1, t!("graph-missing")))?;
    let [(nodes_column, count), (moves_column, promised)] =
        header.two_numbers(|| t!("graph-header"))?;
    if !(1..=MAX_NODES.into()).contains(&count) {
        return Err(header.error(nodes_column, t!("graph-node-range", most = MAX_NODES)));
    }
    if promised > MAX_MOVES as u64 {
        return Err(header.error(moves_column, t!("graph-most-moves", most = MAX_MOVES)));
    }

    // A line takes at least four bytes, so a false header cannot ask for more than the text holds.
    let mut moves = Vec::with_capacity((promised as usize).min(text.len() / 4));
    let (mut has_zero, mut first_n): (bool, Option<(Line<'_>, usize)>) = (false, None);

    for line in lines {
        if moves.len() as u64 == promised {
            return Err(line.exceeds_header(promised, "move"));
        }
        let ends = line.two_numbers(|| t!("graph-move-line"))?;
        for (column, node) in ends {
            if node > count {
                return Err(line.error(
                    column,
                    t!("graph-no-such-node", node = node.to_string(), count = count),
                ));
            }
            has_zero |= node == 0;
            first_n = first_n.or((node == count).then_some((line, column)));
        }
        moves.push(ends.map(|(_, node)| StateId(node as u32)));
    }
    if (moves.len() as u64) < promised {
        return Err(header.promises_too_many(moves_column, promised, "move", moves.len()));
    }
    if let Some((line, column)) = first_n.filter(|_| has_zero) {
        return Err(line.error(column, t!("graph-from-zero", last = (count - 1).to_string())));
    }
    let first = u32::from(!has_zero);
    for node in moves.iter_mut().flatten() {
        node.0 -= first;
    }
    Ok(Sketch::unplaced(Names::From(first), count as u32, moves))
}

pub fn write(sketch: &Sketch) -> Result<Written, String> {
    if sketch.results.iter().any(Option::is_some) {
        return Err(t!("graph-list-cannot-mark").to_owned());
    }
    // Numbering from 0 is only recognised where a move names node 0.
    let is_from_zero =
        sketch.name(StateId(0)) == "0" && sketch.moves.iter().flatten().any(|node| node.0 == 0);
    let first = u32::from(!is_from_zero);
    let mut text = format!("{} {}\n", sketch.results.len(), sketch.moves.len());
    for [from, to] in &sketch.moves {
        writeln!(text, "{} {}", from.0 + first, to.0 + first).map_err(|error| error.to_string())?;
    }
    let keeps_names = sketch.names == Names::From(first)
        || sketch.nodes().all(|node| sketch.name(node) == (node.0 + first).to_string());
    let omitted = [
        (!keeps_names).then_some(t!("graph-omits-names")),
        (sketch.tokens != [StateId(0)]).then_some(t!("graph-omits-start")),
        sketch.places.is_some().then_some(t!("graph-omits-layout")),
    ];
    Ok(Written { text, omitted: omitted.into_iter().flatten().collect(), renames: !keeps_names })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_written_back_as_it_was_numbered() {
        for text in ["3 2\n0 1\n1 1\n", "3 2\n3 1\n3 1\n", "2 0\n"] {
            let written = write(&read(text).unwrap()).unwrap();
            assert_eq!((&*written.text, written.omitted.len()), (text, 0));
        }
    }

    #[test]
    fn each_fault_is_named_with_its_place() {
        for (text, message) in [
            ("2 1\n1 3", "line 2, column 3: there is no node 3 among the header's 2 nodes"),
            ("2 2\n1 2\n0 1", "line 2, column 3: node 0 appears, so the nodes end at 1"),
            ("2 2\n1 2", "line 1, column 3: the header promises 2 moves, but the file has 1"),
            ("2 0\n1 2", "line 2, column 1: more follows the header's 0 moves"),
            ("2 1\n1 2 5", "line 2, column 1: expected two numbers"),
            ("0 4000000000", "line 1, column 1: a graph has from 1 to 5,000,000 nodes"),
            ("9 4000000000", "line 1, column 3: a graph has at most 20,000,000 moves"),
        ] {
            let error = read(text).unwrap_err().to_string();
            assert!(error.starts_with(message), "{text:?} gave {error:?}");
        }
    }
}
