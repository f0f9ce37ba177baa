use std::collections::BTreeSet;

use super::{look::Look, squares::Board, *};
use crate::{
    contract::StateLook,
    model::{GameGraph, Outcome, Role, StateId},
};

fn look_of(fen: &str) -> Look {
    let fen = Fen::read(fen).unwrap();
    let position = fen.position().unwrap();
    let ending = Arc::new(Ending::new(fen.board(), &position));
    Look { start: ending.encode(&position).unwrap(), ending }
}

fn moves(ending: &Ending, state: StateId) -> Vec<StateId> {
    let mut moves = Vec::new();
    ending.moves(state, &mut moves);
    moves
}

/// A smaller board is the corner of a full one, with the moves that stay in it.
#[test]
fn moves_and_their_names_are_those_of_an_independent_generator() {
    let mut rng = fastrand::Rng::with_seed(18);
    let pieces = ["P1", "p1", "QR", "Qr", "RR", "nn", "Bn", "BN", "qQ", "rB", "bb", "R1"];
    let boards = [("2k5/8/8/8/8/8/", "6/7K w"), ("2k2/5/", "3/4K w")];
    for (pieces, (above, below)) in pieces.iter().flat_map(|own| boards.map(|board| (own, board))) {
        if pieces.contains(['P', 'p']) && !above.contains('8') {
            continue;
        }
        let fen = Fen::read(&format!("{above}{pieces}{below}")).unwrap();
        let ending = Arc::new(Ending::new(fen.board(), &position::Position::new(fen.men(), WHITE)));
        let look = Look { ending: ending.clone(), start: StateId(0) };
        for _ in 0..1500 {
            let set = &ending.sets[rng.usize(..ending.sets.len())];
            let state = StateId(rng.u32(set.codes.clone()));
            let (role, position) = (ending.role(state), ending.decode(state));
            if role == Role::Absent || position.is_dead() {
                continue;
            }
            let fen = format!("{} - - 0 1", Fen::of(Board::new(8, 8), &position));
            // It refuses some checks that no game can lead to.
            let Ok(theirs) = fen.parse::<cozy_chess::Board>() else { continue };
            let is_full = ending.board.ranks == 8;
            let plain = |name: String| if is_full { name } else { name.replace('#', "+") };
            let mut expected = BTreeSet::new();
            theirs.generate_moves(|steps| {
                let inside =
                    steps.into_iter().filter(|step| ending.board.squares >> step.to as u8 & 1 == 1);
                expected.extend(inside.map(|step| {
                    plain(cozy_chess::util::display_san_move(&theirs, step).to_string())
                }));
                false
            });
            let ours = moves(&ending, state);
            let names = ours.iter().map(|&next| plain(look.describe_move(state, next).unwrap()));
            assert_eq!(names.collect::<BTreeSet<_>>(), expected, "{fen}");
            let expected = match expected.len() as u32 {
                0 if theirs.checkers().is_empty() => Role::Terminal(Outcome::Draw),
                0 => Role::Terminal(Outcome::Loss),
                moves => Role::Inner { moves },
            };
            assert_eq!(role, expected, "{fen}");
        }
    }
}

#[test]
fn predecessors_are_the_moves_reversed() {
    for fen in [
        "k2/3/3/3/3/3/1P1/2K w",
        "k2/1p1/3/3/3/3/3/2K w",
        "k3/2P1/3K w",
        "k2r/4/1Q2/3K w",
        "k3/4/2RR/3K w",
        "k2n/4/4/BK2 b",
        "k1nn/4/K3 w",
        "k2/3/1BK w",
    ] {
        let ending = look_of(fen).ending;
        let (mut forward, mut backward, mut before) = (Vec::new(), Vec::new(), Vec::new());
        for state in (0..ending.code_count()).map(StateId) {
            let count = match ending.role(state) {
                Role::Absent => continue,
                Role::Terminal(_) => 0,
                Role::Inner { moves } => moves as usize,
            };
            let next = moves(&ending, state);
            assert_eq!(next.len(), count, "{fen}");
            forward.extend(next.into_iter().map(|next| (state, next)));
            ending.predecessors(state, &mut before);
            backward.extend(before.iter().map(|&before| (before, state)));
        }
        forward.sort_unstable();
        backward.sort_unstable();
        assert!(forward == backward, "{fen}");
    }
}

#[test]
fn an_illegal_position_says_why_and_where() {
    for (text, message) in [
        ("k2/3/2K w\nk2/3/1xK w", "line 2, column 7: `x` is not one of"),
        ("k2/4/2K w", "line 1, column 4: this rank has 4 squares, and the first has 3"),
        ("k8/9/8K w", "line 1, column 2: a board has from 3 to 8 ranks and files"),
        ("k2/2K w", "a board has from 3 to 8"),
        ("k2/3/2K", "line 1, column 8: expected the side to move"),
        ("k2/3/3 w", "White has no king"),
        ("k1k/3/2K w", "Black has more than one king"),
        ("k2/1K1/3 w", "the kings cannot stand next to each other"),
        ("k2/3/R1K w", "Black is in check, so it cannot be White to move"),
        ("k1P/3/2K w", "a pawn cannot stand on c3"),
        ("k2/2P/1RK w", "a pawn can be solved only alone"),
        ("3k4/8/8/8/8/8/1r6/R3K3 w Q - 0 1", "the right `Q` lets a king castle"),
        ("4k2r/8/8/8/8/8/8/K7 w KQkq", "the right `k` lets a king castle"),
        ("3k4/8/8/8/8/8/8/1R1K4 b B -", "the right `B` lets a king castle"),
        ("k3/4/1RRR/3K w", "there are 5 pieces"),
    ] {
        let error = Fen::read_all(text).err().unwrap().to_string();
        assert!(error.contains(message), "{text:?} gave {error:?}");
    }
}
