//! A board from `fen=` or `pgn=`.

use super::arguments::Value;
use super::codes;
use super::edit::Faults;
use crate::board::{Cell, Diagram, Size};
use crate::notation::{fen, pgn};
use crate::rules::{Position, Variant};
use crate::{Error, Result};

/// Reads real FEN. Anything less is placed as the wiki places it, with a warning.
pub(super) fn from_fen(value: &Value, stated: Option<Size>, faults: &mut Faults) -> Diagram {
    let (text, span) = (value.text(), value.core());
    let size = stated.unwrap_or(Size::CHESS);
    let fault = match fen::diagram(&text) {
        _ if text.is_empty() => Error::syntax("`fen=` is blank, so the wiki draws an empty board")
            .help("fill it in, or remove it"),
        Ok(diagram) if stated.is_none_or(|size| size == diagram.size()) => return diagram,
        Ok(diagram) if diagram.size().files() != size.files() => {
            let warning = Error::syntax(format!(
                "this FEN is of a {} board, but a wiki draws this template as {size}",
                diagram.size()
            ));
            faults
                .warnings
                .push(warning.at(span).help("use the template for that size"));
            return diagram;
        }
        Ok(diagram) => Error::syntax(format!(
            "this FEN has {} ranks, not {}",
            diagram.size().ranks(),
            size.ranks()
        ))
        .help("put a `/` between ranks"),
        Err(error) => error,
    };
    faults.misaligned(place(fault, value));
    let mut diagram = Diagram::new(size);
    size.squares()
        .zip(loose_cells(&text))
        .for_each(|(square, cell)| diagram[square] = cell);
    diagram
}

/// Each rank up to its first odd character, with no count of its length.
fn loose_cells(text: &str) -> impl Iterator<Item = Cell> {
    let symbols = text
        .split('/')
        .flat_map(|rank| rank.chars().take_while(char::is_ascii_alphanumeric));
    symbols.flat_map(|symbol| match symbol.to_digit(10) {
        Some(gap) => std::iter::repeat_n(Cell::Empty, gap as usize),
        None => {
            let colour = if symbol.is_ascii_uppercase() {
                'l'
            } else {
                'd'
            };
            std::iter::repeat_n(
                codes::cell(&String::from_iter([symbol.to_ascii_lowercase(), colour])),
                1,
            )
        }
    })
}

/// The final position, and the number of plies that lead to it.
pub(super) fn from_pgn(value: &Value) -> Result<(Diagram, usize)> {
    let text = value.text();
    let Some(record) = pgn::records(&text).next() else {
        return Ok((Position::start(&Variant::default()).diagram(), 0));
    };
    let (game, _) = record
        .and_then(|record| record.game(None, None))
        .map_err(|error| place(error, value))?;
    Ok((game.position().diagram(), game.plies().len()))
}

/// Comments shift the text, so with any inside it the whole value is blamed.
fn place(error: Error, value: &Value) -> Error {
    if value.text().len() == value.core().len() {
        error.within(value.core())
    } else {
        error.at(value.core())
    }
}
