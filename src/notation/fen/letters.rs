//! What a FEN's letters stand for when no variant is named.

use crate::board::{Cell, Diagram, Figure, Piece};
use crate::rules::{Army, Letter, Placement};

/// What `A` to `Z` draw, and whether upside down. A letter that is a kind in a wiki's lower-case
/// square codes means the same here; the others go to the remaining figures.
const LETTERS: [(Figure, bool); 26] = [
    (Figure::Archbishop, false),
    (Figure::Bishop, false),
    (Figure::Chancellor, false),
    (Figure::Dragon, false),
    (Figure::Elephant, false),
    (Figure::King, true),
    (Figure::Queen, true),
    (Figure::Pawn, true),
    (Figure::Giraffe, false),
    (Figure::Archbishop, false),
    (Figure::King, false),
    (Figure::Mann, false),
    (Figure::Rook, true),
    (Figure::Knight, false),
    (Figure::Bishop, true),
    (Figure::Pawn, false),
    (Figure::Queen, false),
    (Figure::Rook, false),
    (Figure::Boat, false),
    (Figure::Fool, false),
    (Figure::Unicorn, false),
    (Figure::Knight, true),
    (Figure::Wizard, false),
    (Figure::Maharaja, false),
    (Figure::Zebra, false),
    (Figure::Champion, false),
];

pub(super) fn draw(placement: &Placement) -> Diagram {
    let army = army_of(placement);
    let piece = |letter: Letter| {
        let symbol = army.and_then(|army| army.symbol_of(letter));
        let usual = LETTERS[usize::from(letter.upper as u8 - b'A')];
        let (figure, inverted) = symbol.map_or(usual, |symbol| (symbol, false));
        let mut piece = Piece::new(letter.side, figure);
        piece.inverted = inverted;
        piece
    };
    let mut diagram = Diagram::new(placement.size);
    for &(square, letter) in &placement.pieces {
        diagram[square] = Cell::Piece(piece(letter));
    }
    diagram.hand = placement
        .hand
        .as_ref()
        .map(|hand| hand.iter().copied().map(piece).collect());
    diagram
}

/// The built-in army that explains a board's unusual letters.
fn army_of(placement: &Placement) -> Option<&'static Army> {
    // These mean the same everywhere, so most boards need no army to be read.
    if placement
        .letters()
        .all(|letter| "KQRBNPAC".contains(letter.upper))
    {
        return None;
    }
    Army::builtin().find(|army| {
        army.size() == placement.size
            && army.has_hand() == placement.hand.is_some()
            && placement
                .letters()
                .all(|letter| army.symbol_of(letter).is_some())
    })
}

/// The letter of a piece. An upside-down fairy piece gets that of the upright one.
pub(super) fn letter(piece: Piece) -> Option<char> {
    let find = |inverted| {
        ('A'..='Z')
            .zip(LETTERS)
            .find(|(_, drawn)| *drawn == (piece.figure, inverted))
    };
    let (letter, _) = find(piece.inverted).or_else(|| find(false))?;
    Some(piece.side?.cased(letter))
}
