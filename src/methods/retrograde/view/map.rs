//! A search's whole graph. Without a drawing of its own it goes in columns by distance, so that the
//! search sweeps from left to right.

use emath::{Align2, Rect};

use super::{
    history::{Moment, RightPictures},
    stage::card_at_work,
};
use crate::{
    draw::Tone,
    methods::retrograde::{flawed::Operation, playback::SearchRun},
    model::{Move, Role, StateId},
    playback::StageView,
    text::t,
    view::{Bands, Column, GraphPainter, Nodes, Painter, Placement},
};

/// The most states that are drawn as one graph.
pub const MOST_STATES: u32 = 500;
/// Among more cards, even faint moves are only a blur.
const MOST_WITH_ALL_MOVES: u32 = 40;

/// A game with too many states is not drawn whole, so not all of its moves need be counted.
fn move_count(run: &SearchRun) -> usize {
    let counted =
        run.solution().queue().iter().chain(run.solution().leftovers()).take(MOST_STATES as usize);
    let moves = counted.map(|&state| match run.graph().role(state) {
        Role::Inner { moves } => moves as usize,
        _ => 0,
    });
    moves.sum()
}

pub fn usual_view(run: &SearchRun) -> StageView {
    StageView::usual(run.solution().state_count() as usize, move_count(run))
}

pub fn draw_map<'view>(now: &impl Moment<'view>, painter: &mut Painter<'_>, rect: Rect) {
    let (run, style) = (now.layout(), now.style());
    let pen = |step, repeat| now.pen(step, repeat);
    let graph = GraphPainter { pen: &pen, at_work: states_at_work(now, painter) };
    if let Some(network) = style.look.network() {
        let label = |state| run.solution().outcome(state).map(|_| now.label(state));
        let nodes = Nodes::new(painter, rect, network, label);
        return graph.draw(painter, &nodes);
    }

    let is_at_work = |state| graph.at_work.iter().any(|&(own, _)| own == state);
    let columns = columns(run, now.right());
    let moves =
        moves_to_draw(run, &columns, |[from, to]| painter.focus.holds(from) || is_at_work(to));
    let card = |state| card_at_work(now, state);
    let bands = Bands::new(painter, rect, columns, moves, style, &card);
    graph.draw(painter, &bands);
    if let Some(area) = bands.tag_area(run.start())
        && !(painter.shows_work() && is_at_work(run.start()))
    {
        painter.tag(area, Align2::CENTER_BOTTOM, t!("stage-start-tag"), Tone::Unknown);
    }
}

fn states_at_work<'view>(
    now: &impl Moment<'view>,
    painter: &Painter<'_>,
) -> Vec<(StateId, String)> {
    let tag =
        if painter.shows_queue { t!("stage-popped-tag") } else { t!("stage-looked-back-tag") };
    match now.work() {
        None => Vec::new(),
        Some((Operation::Edge { to, .. }, from)) => {
            vec![(to, tag.to_owned()), (from, String::new())]
        }
        Some((Operation::Pop, state)) => vec![(state, tag.to_owned())],
        Some((_, state)) => vec![(state, String::new())],
    }
}

/// One for each distance, and a last one for the states that have none. A column is named once the
/// `right` search has put a state in it. A flawed search finds other distances, so it names none.
fn columns(run: &SearchRun, right: Option<&dyn RightPictures>) -> Vec<Column> {
    let solution = run.solution();
    let column = |states: Vec<StateId>, names, is_at_work| {
        let first = *states.first()?;
        let is_named = right.is_some_and(|right| right.is_decided(first));
        Some(Column {
            states,
            names: if is_named { names } else { [const { String::new() }; 2] },
            is_at_work,
        })
    };
    let frontier = right.and_then(RightPictures::frontier);
    let layers = (0_u32..).zip(solution.layers()).map(|(distance, ranks)| {
        let states = solution.queue()[ranks.start as usize..ranks.end as usize].to_vec();
        let names = [t!("stage-distance", distance = distance.to_string()), distance.to_string()];
        column(states, names, frontier == Some(distance))
    });
    let terminal_draws = solution.terminal_draws().iter().map(|&(_, state)| state);
    let draws = terminal_draws.chain(solution.leftovers().iter().copied()).collect();
    let draws = column(draws, [t!("stage-draws-column"); 2].map(str::to_owned), false);
    layers.chain([draws]).flatten().collect()
}

/// Every move of a small graph. Of a larger one, only those that `matter`, each once.
fn moves_to_draw(run: &SearchRun, columns: &[Column], matter: impl Fn(Move) -> bool) -> Vec<Move> {
    let states = columns.iter().flat_map(|column| &column.states);
    let moves = states.flat_map(|&from| run.moves(from).into_iter().map(move |to| [from, to]));
    let is_small =
        run.solution().state_count() <= MOST_WITH_ALL_MOVES && usual_view(run) == StageView::Graph;
    let mut moves: Vec<_> = moves.filter(|&step| is_small || matter(step)).collect();
    moves.sort_unstable();
    if !is_small {
        moves.dedup();
    }
    moves
}
