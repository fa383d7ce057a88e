//! Cluster strikes: read from a `[%cluster]` command or rolled from a seed, and written back.

use std::ops::Range;

use super::{Word, fen, list, spelling};
use crate::board::{Size, Square};
use crate::rules::{Move, Position, Strike};
use crate::{Error, ErrorKind, Result};

/// A strike, and the span of the command that gave it.
pub(super) type Written = (Strike, Range<usize>);

/// The strike of the move that `word` names: the one written after it, or else a roll.
pub(super) fn strike(
    before: &Position,
    mv: Option<Move>,
    word: Word<'_>,
    written: Option<Written>,
    seed: Option<u64>,
) -> Result<Option<Strike>> {
    let (variant, text) = (before.variant(), word.text);
    let capture = mv.filter(|&mv| variant.rolls_dice() && before.victim(mv).is_some());
    match (written, capture, seed) {
        (None, None, _) => Ok(None),
        (Some((strike, _)), Some(_), _) => Ok(Some(strike)),
        (None, Some(mv), Some(seed)) => {
            Ok(Some(Strike::roll(before, mv, &mut dice(seed, before, mv))))
        }
        (None, Some(_), None) => {
            let message = format!("the capture `{text}` needs a cluster strike");
            Err(wrong(message, word.span()).help(format!(
                "give a seed to roll the dice, or write the sum and the squares: \
                 `{text} {{[%cluster 4 a1,h8]}}`"
            )))
        }
        (Some((_, span)), None, _) if variant.rolls_dice() => {
            let message = format!("`{text}` captures nothing, so it has no cluster strike");
            Err(wrong(message, span).help("remove the comment, or move it to its capture"))
        }
        (Some((_, span)), None, _) => {
            let message = format!("`{variant}` has no cluster strikes");
            Err(wrong(message, span).help("play the variant `cluster`"))
        }
    }
}

/// Dice that depend on nothing but the seed, the position and the move.
fn dice(seed: u64, position: &Position, mv: Move) -> fastrand::Rng {
    let text = fen::write(position) + &spelling::legal_uci(position, mv);
    let mix = |state: u64, byte: u8| fastrand::Rng::with_seed(state ^ u64::from(byte)).u64(..);
    fastrand::Rng::with_seed(text.bytes().fold(seed, mix))
}

fn wrong(message: impl Into<String>, span: Range<usize>) -> Error {
    Error::new(ErrorKind::Move, message).at(span)
}

/// Reads the words that follow `[%cluster`.
pub(super) fn read<'a>(
    mut words: impl Iterator<Item = Word<'a>>,
    span: Range<usize>,
    size: Size,
) -> Result<Written> {
    let sum = words
        .next()
        .and_then(|word| word.text.parse().ok())
        .unwrap_or(0);
    let allowed = Strike::allowance(sum).ok_or_else(|| {
        wrong(
            "a cluster strike starts with the sum of two dice",
            span.clone(),
        )
        .help("write a number from 2 to 12 and then the squares, as in `[%cluster 5 d5,f7,g7]`")
    })?;
    let mut targets = Vec::new();
    for word in words {
        let square = word.square()?;
        let (fault, help) = if !size.contains(square) {
            (
                format!("{square} is not on the {size} board"),
                "name a square of the board",
            )
        } else if targets.contains(&square) {
            (
                format!("{square} is named twice"),
                "a strike names different squares",
            )
        } else if targets.len() == allowed {
            let squares = if allowed == 1 { "square" } else { "squares" };
            (
                format!("a roll of {sum} allows {allowed} {squares}, and {square} is one more"),
                "2 and 12 allow none; any other sum allows 2 less than itself, up to 8",
            )
        } else {
            targets.push(square);
            continue;
        };
        return Err(wrong(fault, word.span()).help(help));
    }
    Ok((Strike { sum, targets }, span))
}

pub(super) fn write(sum: u8, targets: &[Square]) -> String {
    let space = if targets.is_empty() { "" } else { " " };
    format!("{{[%cluster {sum}{space}{}]}}", list(targets))
}
