//! Places for the nodes of a graph that has none: layers from left to right.

use std::collections::{BTreeSet, VecDeque};

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use rust_sugiyama::configure::{Config, RankingType};

use crate::{draw::PAGE, model::Move};

/// Between layers, and between the nodes of one.
const PITCH: Vec2 = vec2(100.0, 72.0);
/// The layout's time grows steeply with its moves, and it cannot be cancelled. Past this many it
/// is given only the moves by which a breadth-first search first reaches each node.
const MOST_MOVES: usize = 120;

pub fn places(count: usize, moves: &[Move]) -> Vec<Pos2> {
    let pairs: BTreeSet<(u32, u32)> = moves.iter().map(|&[from, to]| (from.0, to.0)).collect();
    // Loops and the second of two opposite moves say nothing about where nodes should be.
    let is_telling =
        |&&(from, to): &&(u32, u32)| from < to || (from > to && !pairs.contains(&(to, from)));
    let mut edges: Vec<_> = pairs.iter().filter(is_telling).copied().collect();
    if edges.len() > MOST_MOVES {
        edges = spanning_forest(count, &pairs);
    }
    let nodes: Vec<_> = (0..count as u32).map(|node| (node, (0.0, 0.0))).collect();
    let config = Config {
        vertex_spacing: 1.0,
        dummy_size: 0.0,
        dummy_vertices: false,
        ranking_type: RankingType::MinimizeEdgeLength,
        ..Config::default()
    };
    let mut islands: Vec<Vec<(usize, Pos2)>> =
        (rust_sugiyama::from_vertices_and_edges(&nodes, &edges, &config).into_iter())
            .map(|(island, ..)| {
                island
                    .into_iter()
                    .map(|(node, (x, y))| (node, pos2(y as f32 * PITCH.x, x as f32 * PITCH.y)))
                    .collect()
            })
            .collect();
    islands.sort_by_key(|island| {
        (usize::MAX - island.len(), island.iter().map(|&(node, _)| node).min())
    });

    let mut places = vec![Pos2::ZERO; count];
    let width = (PITCH.x * (count as f32).sqrt() * 1.5).max(PAGE.width() - PITCH.x);
    let (mut corner, mut bottom) = (Pos2::ZERO, 0.0_f32);
    for mut island in islands {
        fold(&mut island);
        let bounds = Rect::from_points(&island.iter().map(|&(_, at)| at).collect::<Vec<_>>());
        if corner.x > 0.0 && corner.x + bounds.width() > width {
            corner = pos2(0.0, bottom + PITCH.y);
        }
        for (node, at) in island {
            places[node] = corner + (at - bounds.min);
        }
        bottom = bottom.max(corner.y + bounds.height());
        corner.x += bounds.width() + PITCH.x;
    }
    let shift = PAGE.center() - Rect::from_points(&places).center();
    places.into_iter().map(|at| (at + shift).round()).collect()
}

/// Brings a very tall or very long island nearer to the shape of the stage, keeping its order.
fn fold(island: &mut [(usize, Pos2)]) {
    let size =
        Rect::from_points(&island.iter().map(|&(_, at)| at).collect::<Vec<_>>()).size() + PITCH;
    let rows = ((island.len() as f32).sqrt().ceil() as usize).max(5);
    if size.y > PITCH.y * rows as f32 * 1.5 {
        // Each layer wraps into as many columns as it needs.
        island.sort_by(|a, b| a.1.x.total_cmp(&b.1.x).then(a.1.y.total_cmp(&b.1.y)));
        let mut left = 0.0;
        for layer in island.chunk_by_mut(|a, b| (a.1.x - b.1.x).abs() < 1.0) {
            let lanes = layer.len().div_ceil(rows);
            let top = -(layer.len().div_ceil(lanes) as f32) / 2.0;
            for (index, (_, at)) in layer.iter_mut().enumerate() {
                *at = pos2(
                    left + (index % lanes) as f32 * PITCH.y,
                    (top + (index / lanes) as f32) * PITCH.y,
                );
            }
            left += (lanes - 1) as f32 * PITCH.y + PITCH.x * 1.3;
        }
    } else if size.x > PITCH.x * 12.0 {
        // The layers snake to and fro, so that neighbours stay near each other.
        let per_row = ((size.x * (size.y + PITCH.y / 2.0) * 2.0).sqrt() / PITCH.x).ceil().max(8.0);
        for (_, at) in island {
            let layer = (at.x / PITCH.x).round();
            let (row, place) = (layer.div_euclid(per_row), layer.rem_euclid(per_row));
            let place = if row % 2.0 == 0.0 { place } else { per_row - 1.0 - place };
            *at = pos2(place * PITCH.x, at.y + row * (size.y + PITCH.y / 2.0));
        }
    }
}

/// Follows moves either way, so that whatever is connected stays one island.
fn spanning_forest(count: usize, pairs: &BTreeSet<(u32, u32)>) -> Vec<(u32, u32)> {
    let (mut is_reached, mut forest) = (vec![false; count], Vec::new());
    for root in 0..count as u32 {
        let mut queue = VecDeque::from([root]);
        is_reached[root as usize] = true;
        while let Some(node) = queue.pop_front() {
            for &(from, to) in pairs.iter().filter(|&&(from, to)| from == node || to == node) {
                let other = if from == node { to } else { from };
                if !std::mem::replace(&mut is_reached[other as usize], true) {
                    forest.push((node, other));
                    queue.push_back(other);
                }
            }
        }
    }
    forest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{draw::NODE_RADIUS, model::StateId};

    #[test]
    fn no_two_nodes_overlap_whatever_the_graph() {
        let mut rng = fastrand::Rng::with_seed(1981);
        for count in (1..=24).cycle().take(150).chain([40, 60, 90, 300, 500]) {
            let random =
                (0..rng.u32(..count * 3)).map(|_| [rng.u32(..count), rng.u32(..count)]).collect();
            let chain = (1..count).map(|node| [node - 1, node]).collect();
            let star: Vec<_> = (1..count).map(|node| [0, node]).collect();
            for moves in [random, chain, star] {
                let moves: Vec<Move> =
                    moves.into_iter().map(|step: [u32; 2]| step.map(StateId)).collect();
                let places = places(count as usize, &moves);
                assert_eq!(
                    places,
                    super::places(count as usize, &moves),
                    "a file must open the same twice"
                );
                for (index, at) in places.iter().enumerate() {
                    let is_clear =
                        places[..index].iter().all(|other| other.distance(*at) > 2.0 * NODE_RADIUS);
                    assert!(is_clear, "{count} nodes with {moves:?}");
                }
            }
        }
    }

    #[test]
    fn the_moves_of_a_small_graph_with_no_cycle_all_point_right() {
        let moves = [[3, 1], [3, 2], [1, 0], [2, 0], [3, 0], [2, 4]].map(|step| step.map(StateId));
        let places = places(5, &moves);
        assert!(moves.iter().all(|[from, to]| places[from.index()].x < places[to.index()].x));
    }
}
