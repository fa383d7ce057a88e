use std::fmt;
use std::ops::Not;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The light pieces.
    White,
    /// The dark pieces.
    Black,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// A letter as a FEN writes it for this side: upper case for White.
    pub(crate) const fn cased(self, letter: char) -> char {
        match self {
            Self::White => letter.to_ascii_uppercase(),
            Self::Black => letter.to_ascii_lowercase(),
        }
    }

    /// `w` or `b`, as a FEN names the side to move.
    pub(crate) const fn letter(self) -> char {
        match self {
            Self::White => 'w',
            Self::Black => 'b',
        }
    }

    /// `white` or `black`.
    pub(crate) const fn adjective(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Black => "black",
        }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::White => "White",
            Self::Black => "Black",
        })
    }
}

/// The symbol that stands for a piece. It says nothing of how the piece moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Figure {
    /// The king.
    King,
    /// The queen.
    Queen,
    /// The rook.
    Rook,
    /// The bishop.
    Bishop,
    /// The knight.
    Knight,
    /// The pawn.
    Pawn,
    /// Bishop and knight in one.
    Archbishop,
    /// Rook and knight in one.
    Chancellor,
    /// Rook and king in one.
    Dragon,
    /// Queen and knight in one.
    Maharaja,
    /// The champion of Omega Chess.
    Champion,
    /// The wizard of Omega Chess.
    Wizard,
    /// The fool of Omega Chess.
    Fool,
    /// An elephant.
    Elephant,
    /// A boat.
    Boat,
    /// The mann, or commoner.
    Mann,
    /// A giraffe.
    Giraffe,
    /// A unicorn.
    Unicorn,
    /// A zebra.
    Zebra,
}

impl Figure {
    pub(crate) const ALL: [Self; 19] = [
        Self::King,
        Self::Queen,
        Self::Rook,
        Self::Bishop,
        Self::Knight,
        Self::Pawn,
        Self::Archbishop,
        Self::Chancellor,
        Self::Dragon,
        Self::Maharaja,
        Self::Champion,
        Self::Wizard,
        Self::Fool,
        Self::Elephant,
        Self::Boat,
        Self::Mann,
        Self::Giraffe,
        Self::Unicorn,
        Self::Zebra,
    ];

    /// Its name in English, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::King => "king",
            Self::Queen => "queen",
            Self::Rook => "rook",
            Self::Bishop => "bishop",
            Self::Knight => "knight",
            Self::Pawn => "pawn",
            Self::Archbishop => "archbishop",
            Self::Chancellor => "chancellor",
            Self::Dragon => "dragon",
            Self::Maharaja => "maharaja",
            Self::Champion => "champion",
            Self::Wizard => "wizard",
            Self::Fool => "fool",
            Self::Elephant => "elephant",
            Self::Boat => "boat",
            Self::Mann => "mann",
            Self::Giraffe => "giraffe",
            Self::Unicorn => "unicorn",
            Self::Zebra => "zebra",
        }
    }
}

/// A piece as a diagram shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Piece {
    /// Its symbol.
    pub figure: Figure,
    /// Its owner, or `None` for a piece of unknown colour.
    pub side: Option<Side>,
    /// Whether it is drawn upside down.
    pub inverted: bool,
    /// Whether a weapon has hit it.
    pub hit: bool,
    /// Whether it is stunned.
    pub stunned: bool,
}

impl Piece {
    /// An upright piece with no marks. `None` gives a piece of unknown colour.
    pub fn new(side: impl Into<Option<Side>>, figure: Figure) -> Self {
        Self {
            figure,
            side: side.into(),
            inverted: false,
            hit: false,
            stunned: false,
        }
    }
}

/// The colour and the name, without marks: `black upside-down rook`.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colour = self.side.map_or("grey", Side::adjective);
        let inverted = if self.inverted { "upside-down " } else { "" };
        write!(f, "{colour} {inverted}{}", self.figure.name())
    }
}
