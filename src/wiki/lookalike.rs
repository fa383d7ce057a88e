//! Templates that hold a board under a name that we do not know.

use super::codes;
use crate::board::Cell;

/// Fewer squares than a 4x4 board has make no board.
const FEWEST_ARGUMENTS: usize = 16;

/// The name, as part of the text, of the first template whose arguments are mostly squares.
pub(crate) fn lookalike(text: &str) -> Option<&str> {
    let is_piece = |value: &str| value.len() <= 4 && matches!(codes::cell(value), Cell::Piece(_));
    text.split("{{").skip(1).find_map(|call| {
        let (name, arguments) = call.split("}}").next()?.split_once('|')?;
        let values = || arguments.split('|').map(str::trim);
        let squares = values()
            .filter(|value| value.is_empty() || is_piece(value))
            .count();
        let is_board =
            squares >= FEWEST_ARGUMENTS && squares * 2 > values().count() && values().any(is_piece);
        Some(name.trim()).filter(|name| is_board && !name.is_empty())
    })
}
