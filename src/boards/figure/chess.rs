//! Chess pieces as shapes, which need no font and look the same in every export.

use emath::{Rect, Vec2};

use crate::draw::{Canvas, Colour, Hue};

/// In hundredths of a cell, from its top left.
enum Shape {
    Disc([u8; 2], u8),
    Convex(&'static [[u8; 2]]),
}
use Shape::{Convex, Disc};

const BASE: Shape = Convex(&[[28, 76], [72, 76], [76, 86], [24, 86]]);
/// In the order of Unicode's: king, queen, rook, bishop, knight and pawn.
const PIECES: [&[Shape]; 6] = [
    &[
        Convex(&[[46, 12], [54, 12], [54, 42], [46, 42]]),
        Convex(&[[38, 20], [62, 20], [62, 28], [38, 28]]),
        Convex(&[[30, 40], [70, 40], [78, 50], [64, 77], [36, 77], [22, 50]]),
    ],
    &[
        Convex(&[[20, 30], [54, 77], [32, 77]]),
        Convex(&[[50, 20], [64, 77], [36, 77]]),
        Convex(&[[80, 30], [68, 77], [46, 77]]),
        Disc([20, 28], 6),
        Disc([50, 19], 6),
        Disc([80, 28], 6),
    ],
    &[
        Convex(&[[28, 18], [38, 18], [38, 32], [28, 32]]),
        Convex(&[[45, 18], [55, 18], [55, 32], [45, 32]]),
        Convex(&[[62, 18], [72, 18], [72, 32], [62, 32]]),
        Convex(&[[28, 30], [72, 30], [63, 42], [37, 42]]),
        Convex(&[[37, 40], [63, 40], [66, 77], [34, 77]]),
    ],
    &[
        Disc([50, 17], 5),
        Convex(&[[50, 21], [63, 36], [65, 47], [58, 58], [42, 58], [35, 47], [37, 36]]),
        Convex(&[[44, 56], [56, 56], [62, 77], [38, 77]]),
    ],
    &[
        Convex(&[[44, 14], [60, 24], [52, 46], [26, 56], [20, 47]]),
        Convex(&[[52, 22], [68, 32], [74, 52], [72, 77], [32, 77]]),
    ],
    &[Disc([50, 33], 13), Convex(&[[44, 42], [56, 42], [66, 77], [34, 77]])],
];

/// Draws nothing, and returns `None`, unless `symbol` is one of ♔ to ♟.
pub fn draw_piece(canvas: &mut dyn Canvas, cell: Rect, symbol: char) -> Option<()> {
    let index = ('♔'..='♟').position(|piece| piece == symbol)?;
    let mut silhouette = |cell: Rect, colour| {
        let point = |at: [u8; 2]| cell.lerp_inside(at.map(|share| f32::from(share) / 100.0));
        for shape in PIECES[index % PIECES.len()].iter().chain([&BASE]) {
            match *shape {
                Disc(at, radius) => {
                    canvas.disc(point(at), f32::from(radius) / 100.0 * cell.width(), colour);
                }
                Convex(corners) => {
                    canvas.polygon(&corners.iter().copied().map(point).collect::<Vec<_>>(), colour);
                }
            }
        }
    };
    if index >= PIECES.len() {
        silhouette(cell, Colour::BlackPiece);
        return Some(());
    }
    // A white piece's outline is the same shape in black, shifted all round.
    for eighth in 0..8_u8 {
        let way = Vec2::angled(f32::from(eighth) * std::f32::consts::FRAC_PI_4);
        silhouette(cell.translate(way * (cell.width() * 0.03).max(0.8)), Colour::BlackPiece);
    }
    silhouette(cell, Colour::Piece(Hue::White));
    Some(())
}
