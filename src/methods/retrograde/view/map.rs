//! The whole graph, in columns by distance, so that the search sweeps from left to right.

use std::collections::BTreeMap;

use emath::{Align2, Pos2, Rect, Vec2, vec2};

use crate::{
    draw::{Colour, Font, Pen, Tone, curve},
    methods::retrograde::playback::SearchRun,
    model::{Move, Role, StateId},
    playback::StageView,
    text::t,
    view::{AT_WORK, CROWDED, Card, CardStyle, Painter, ring_active},
};

/// The most states that are drawn as one graph.
pub const MOST_STATES: u32 = 500;
// In card widths.
const CARD_GAP: f32 = 0.2;
const COLUMN_GAP: f32 = 0.3;

/// For the moves that curve round the outer columns.
const SIDE_ROOM: f32 = 24.0;
const MOST_WITH_FAINT_MOVES: usize = 40;
/// Among narrower cards, a tag would hide the next one.
const NARROWEST_TAGGED: f32 = 46.0;
const WIDEST_CARD: f32 = 130.0;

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

pub struct Map<'a> {
    /// Gives the states their columns.
    pub run: &'a SearchRun,
    pub style: CardStyle<'a>,
    pub card: &'a dyn Fn(StateId) -> Card<'a>,
    /// The pen of a move that stands out.
    pub pen: &'a dyn Fn(Move) -> Option<Pen>,
    /// The states that this step works on, each with its tag, which may be empty. The last is ringed.
    pub at_work: Vec<(StateId, String)>,
    /// The distance being worked through.
    pub frontier: Option<u32>,
    pub is_known: &'a dyn Fn(StateId) -> bool,
}

/// The states of one distance, or those that have none.
struct Column {
    states: Vec<StateId>,
    distance: Option<u32>,
}

struct Layout {
    cards: BTreeMap<StateId, Rect>,
    bands: Vec<Rect>,
    card_width: f32,
    /// The height of a band's name.
    header: f32,
}

impl Map<'_> {
    pub fn draw(&self, painter: &mut Painter<'_>, rect: Rect) {
        let columns = self.columns();
        let layout = Layout::new(&columns, self.style, rect, painter.canvas.visible().width());
        for (column, &band) in columns.iter().zip(&layout.bands) {
            self.draw_band(painter, column, band, layout.header);
        }

        let (mut lit, mut plain) = (Vec::new(), Vec::new());
        let is_crowded = layout.cards.len() >= CROWDED || move_count(self.run) > CROWDED * 3 / 2;
        // Among many cards even faint moves are only a blur.
        let has_faint =
            layout.cards.len() <= MOST_WITH_FAINT_MOVES && usual_view(self.run) == StageView::Graph;
        for &from in layout.cards.keys() {
            let targets =
                if has_faint { self.run.moves(from) } else { self.chosen_targets(from, painter) };
            for to in targets {
                match (self.pen)([from, to]).filter(|_| painter.shows_work()) {
                    Some(pen) if pen.colour == Colour::Strong(Tone::Active) => {
                        lit.push((from, to, pen));
                    }
                    pen if painter.focus.holds(from) => {
                        lit.push((
                            from,
                            to,
                            Pen::new(1.7, pen.map_or(Colour::Text, |pen| pen.colour)),
                        ));
                    }
                    _ if is_crowded => plain.push((from, to, Pen::new(1.0, Colour::Line))),
                    pen => plain.push((from, to, pen.unwrap_or(Pen::new(1.2, Colour::Edge)))),
                }
            }
        }
        layout.draw_moves(painter, plain);
        // Only the move at work may cross a card.
        let (at_work, lit) = lit.into_iter().partition(|(_, _, pen)| pen.width >= AT_WORK);
        layout.draw_moves(painter, lit);
        for (&state, &rect) in &layout.cards {
            (self.card)(state).draw(painter, rect);
        }
        layout.draw_moves(painter, at_work);

        let at_work = if painter.shows_work() { &self.at_work[..] } else { &[] };
        if let Some((state, _)) = at_work.last() {
            ring_active(painter, layout.cards[state]);
        }
        let start = self.run.start();
        let has_tags = layout.card_width >= NARROWEST_TAGGED;
        if has_tags && at_work.iter().all(|(own, _)| *own != start) {
            painter.tag(
                layout.cards[&start],
                Align2::CENTER_BOTTOM,
                t!("stage-start-tag"),
                Tone::Unknown,
            );
        }
        if has_tags {
            painter.tag_at_work(at_work.iter().map(|(state, tag)| (layout.cards[state], &**tag)));
        }
    }

    /// Where there are too many moves to draw: those in focus, and those at work, each once.
    fn chosen_targets(&self, from: StateId, painter: &Painter<'_>) -> Vec<StateId> {
        let is_in_focus = painter.focus.holds(from);
        let mut targets = self.run.moves(from);
        targets.retain(|to| is_in_focus || self.at_work.iter().any(|(own, _)| own == to));
        targets.sort_unstable();
        targets.dedup();
        targets
    }

    fn columns(&self) -> Vec<Column> {
        let solution = self.run.solution();
        let layers = (0..).zip(solution.layers()).map(|(distance, ranks)| Column {
            states: solution.queue()[ranks.start as usize..ranks.end as usize].to_vec(),
            distance: Some(distance),
        });
        let terminal_draws = solution.terminal_draws().iter().map(|&(_, state)| state);
        let states = terminal_draws.chain(solution.leftovers().iter().copied()).collect();
        let columns = layers.chain([Column { states, distance: None }]);
        columns.filter(|column| !column.states.is_empty()).collect()
    }

    /// A column is named only once the search has put a state in it.
    fn draw_band(&self, painter: &mut Painter<'_>, column: &Column, band: Rect, header: f32) {
        let is_frontier =
            painter.shows_work() && self.frontier.is_some() && self.frontier == column.distance;
        let colour = if is_frontier { Colour::Wash(Tone::Active) } else { Colour::Panel };
        painter.canvas.fill(band, header * 0.3, colour);
        if (self.is_known)(column.states[0]) {
            let name = match column.distance {
                Some(distance)
                    if band.width() < (header * 3.2).max(painter.canvas.least_text() * 6.5) =>
                {
                    distance.to_string()
                }
                Some(distance) => t!("stage-distance", distance = distance.to_string()),
                None => t!("stage-draws-column").to_owned(),
            };
            let rect = band.with_max_y(band.top() + header).shrink2(vec2(2.0, 0.0));
            let font = Font::bold(header * 0.62);
            painter.canvas.centred(rect, &name, font, Colour::Muted);
        }
    }
}

impl Layout {
    /// Wraps long columns at whichever height gives the largest cards. Cards may grow past their
    /// usual limit as far as `space` is zoomed beyond the `visible_width`.
    fn new(columns: &[Column], style: CardStyle<'_>, space: Rect, visible_width: f32) -> Self {
        let shape = style.card_size(vec2(1.0, f32::INFINITY));
        let pitch = shape + Vec2::splat(CARD_GAP);
        let lanes = |column: &Column, rows: usize| column.states.len().div_ceil(rows);
        let extent = |rows: usize| {
            let all_lanes: usize = columns.iter().map(|column| lanes(column, rows)).sum();
            let gaps = (columns.len() - 1) as f32 * COLUMN_GAP;
            vec2(all_lanes as f32 * pitch.x + gaps, rows as f32 * pitch.y)
        };
        let header = (space.height() * 0.06).clamp(17.0, 26.0);
        let room = space.size() - vec2(SIDE_ROOM, header);
        let widest = WIDEST_CARD * (space.width() / visible_width).max(1.0);
        let unit = |rows: usize| (room / extent(rows)).min_elem().min(widest);
        let tallest = columns.iter().map(|column| column.states.len()).max().unwrap_or(1);
        let best = (1..=tallest).max_by(|&a, &b| unit(a).total_cmp(&unit(b))).unwrap_or(1);
        // Moves are far easier to follow between columns that do not wrap.
        let rows = if unit(tallest) >= (unit(best) * 0.7).max(56.0) { tallest } else { best };
        let (unit, size) = (unit(rows), extent(rows) * unit(rows) + vec2(0.0, header));

        let mut layout =
            Self { cards: BTreeMap::new(), bands: Vec::new(), card_width: unit, header };
        // Spare width goes between the columns, where the moves are.
        let gaps = (columns.len() - 1).max(1) as f32;
        let spread = if columns.len() > 1 {
            ((space.width() * 0.95 - size.x) / gaps).clamp(0.0, unit * 0.6)
        } else {
            0.0
        };
        let mut corner = space.center() - (size + vec2(spread * gaps, 0.0)) / 2.0;
        for column in columns {
            let lanes = lanes(column, rows);
            let band = Rect::from_min_size(corner, vec2(lanes as f32 * pitch.x * unit, size.y));
            let height = column.states.len().div_ceil(lanes);
            let top = header / unit + (rows - height) as f32 * pitch.y / 2.0;
            for (index, &state) in column.states.iter().enumerate() {
                let place = vec2((index % lanes) as f32, (index / lanes) as f32) * pitch;
                let offset = place + vec2(CARD_GAP / 2.0, top + CARD_GAP / 2.0);
                layout
                    .cards
                    .insert(state, Rect::from_min_size(corner + offset * unit, shape * unit));
            }
            layout.bands.push(band);
            corner.x = band.right() + COLUMN_GAP * unit + spread;
        }
        layout
    }

    fn draw_moves(&self, painter: &mut Painter<'_>, moves: Vec<(StateId, StateId, Pen)>) {
        for (from, to, pen) in moves {
            let points = route(self.cards[&from], self.cards[&to]);
            if Rect::from_points(&points).expand(4.0).intersects(painter.canvas.visible()) {
                let head = (self.card_width * 0.09).min(7.0) + pen.width * 1.8;
                painter.canvas.arrow(&points, pen, head);
            }
        }
    }
}

/// A curve between the facing sides of two cards. Moves to the left and to the right run at
/// different heights, so that a pair of them can be told apart.
fn route(from: Rect, to: Rect) -> Vec<Pos2> {
    let across = to.center().x - from.center().x;
    let (start, end, out, back) = if across.abs() < 1.0 {
        let (side, way) = if to.top() > from.top() { (1.0, 1.0) } else { (0.0, -1.0) };
        let bulge = vec2(way * from.width() * 0.3, 0.0);
        (from.lerp_inside([side, 0.6]), to.lerp_inside([side, 0.25]), bulge, bulge)
    } else {
        let (side, height) = if across < 0.0 { (0.0, 0.4) } else { (1.0, 0.62) };
        let (start, end) = (from.lerp_inside([side, height]), to.lerp_inside([1.0 - side, height]));
        let reach = (end.x - start.x) * 0.45;
        // A level move that passes other cards would hide behind them.
        let is_hidden =
            (end.y - start.y).abs() < from.height() * 0.6 && reach.abs() > from.width() * 0.5;
        let lift = if is_hidden { across.signum() * from.height() * 0.66 } else { 0.0 };
        let reach = if is_hidden { across.signum() * from.width() * 0.3 } else { reach };
        (start, end, vec2(reach, lift), vec2(-reach, lift))
    };
    curve([start, start + out, end + back, end])
}
