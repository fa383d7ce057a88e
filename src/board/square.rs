use std::fmt;
use std::str::FromStr;

use crate::Error;

/// A square on a board of any size. Squares sort by file and then by rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The file, from 0 for `a`.
    pub file: u8,
    /// The rank, from 0 for `1`.
    pub rank: u8,
}

impl Square {
    /// The square on a file and a rank, both counted from 0.
    pub const fn new(file: u8, rank: u8) -> Self {
        Self { file, rank }
    }

    /// `a` to `z`, then `aa`, `ab` and so on, as wikis name them.
    pub(crate) fn file_name(file: u8) -> String {
        let letter = |index: u8| char::from(b'a' + index);
        let first = (file / 26).checked_sub(1).map(letter);
        first.into_iter().chain([letter(file % 26)]).collect()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            Self::file_name(self.file),
            u16::from(self.rank) + 1
        )
    }
}

impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let read = || {
            let (letters, digits) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
            let file = match *letters.to_ascii_lowercase().as_bytes() {
                [only @ b'a'..=b'z'] => only - b'a',
                [first @ b'a'..=b'b', last @ b'a'..=b'z'] => (first - b'a' + 1) * 26 + last - b'a',
                _ => return None,
            };
            let rank = digits.parse::<u8>().ok()?.checked_sub(1)?;
            (file < Size::MAX && rank < Size::MAX).then_some(Self::new(file, rank))
        };
        read().ok_or_else(|| {
            Error::syntax(format!("`{text}` is not a square"))
                .help("write a file and a rank, as in `e4`")
        })
    }
}

/// The number of files and ranks of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    files: u8,
    ranks: u8,
}

impl Size {
    /// The most files, and the most ranks, that can be drawn.
    pub const MAX: u8 = 64;

    /// The ordinary board.
    pub const CHESS: Self = Self { files: 8, ranks: 8 };

    /// A size, if both numbers are from 1 to [`Size::MAX`].
    pub fn new(files: usize, ranks: usize) -> Result<Self, Error> {
        let fit = |count| {
            u8::try_from(count)
                .ok()
                .filter(|count| (1..=Self::MAX).contains(count))
        };
        match (fit(files), fit(ranks)) {
            (Some(files), Some(ranks)) => Ok(Self { files, ranks }),
            _ => Err(Error::limit(format!(
                "cannot draw a board of {files} files and {ranks} ranks"
            ))
            .help(format!("a board has from 1 to {} of each", Self::MAX))),
        }
    }

    /// The board's width in squares.
    pub const fn files(self) -> u8 {
        self.files
    }

    /// The board's height in squares.
    pub const fn ranks(self) -> u8 {
        self.ranks
    }

    /// Whether the square is on the board.
    pub const fn contains(self, square: Square) -> bool {
        square.file < self.files && square.rank < self.ranks
    }

    /// Every square in reading order: row by row from the top left.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.ranks)
            .rev()
            .flat_map(move |rank| (0..self.files).map(move |file| Square::new(file, rank)))
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.files) * usize::from(self.ranks)
    }

    /// A square's place in reading order.
    pub(crate) fn index(self, square: Square) -> usize {
        assert!(
            self.contains(square),
            "{square} is not on a board of {self}"
        );
        usize::from(self.ranks - 1 - square.rank) * usize::from(self.files)
            + usize::from(square.file)
    }
}

/// Files by ranks, as in `10x8`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.files, self.ranks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_square_of_the_largest_board_reads_back() {
        for square in Size::new(64, 64).unwrap().squares() {
            assert_eq!(square.to_string().parse(), Ok(square));
        }
        assert_eq!(Square::new(27, 9).to_string(), "ab10");
    }

    #[test]
    fn other_text_is_not_a_square() {
        for text in ["", "e", "4", "e0", "e65", "é4", "e4x", "zz1"] {
            assert!(text.parse::<Square>().is_err(), "{text}");
        }
    }
}
