//! A diagram as plain text, for a terminal.

use std::fmt::Write;

use crate::board::{Cell, Diagram, Direction, Figure, Mark, Piece, Side, Square};
use crate::scene::{Style, printable};

pub(crate) fn board_as_text(diagram: &Diagram, style: &Style) -> String {
    let flipped = diagram.flipped != style.flip;
    let in_view = |count: u8, reversed: bool| {
        (0..count).map(move |index| if reversed { count - 1 - index } else { index })
    };
    let files = || in_view(diagram.size().files(), flipped);
    let mut lines = vec![if style.caption {
        printable(&diagram.header)
    } else {
        String::new()
    }];
    let row = |label: String, cells: Vec<String>| {
        let mut line = if style.coordinates {
            format!("{label:>2}  ")
        } else {
            String::new()
        };
        for cell in cells {
            let _ = write!(line, "{cell:<3}");
        }
        line.trim_end().to_owned()
    };
    for rank in in_view(diagram.size().ranks(), !flipped) {
        let cells = files().map(|file| cell(diagram[Square::new(file, rank)], flipped));
        lines.push(row((rank + 1).to_string(), cells.collect()));
    }
    if style.coordinates {
        lines.push(row(String::new(), files().map(Square::file_name).collect()));
    }
    if let Some(hand) = diagram.hand.as_ref().filter(|hand| !hand.is_empty()) {
        lines.push(format!(
            "In hand: {}",
            String::from_iter(hand.iter().map(|piece| letter(*piece)))
        ));
    }
    if style.caption {
        lines.push(printable(&diagram.caption));
        if diagram
            .pieces()
            .any(|(_, piece)| piece.hit || piece.stunned)
        {
            lines.push("(* hit, ~ stunned)".to_owned());
        }
    }
    lines
        .into_iter()
        .filter(|line| !line.is_empty())
        .map(|line| line + "\n")
        .collect()
}

fn cell(cell: Cell, flipped: bool) -> String {
    let pointing = |arrows: [char; 8], direction: Direction| {
        arrows[(direction as usize + 4 * usize::from(flipped)) % 8]
    };
    match cell {
        Cell::Empty => '.'.into(),
        Cell::Piece(piece) => {
            let marks = [
                (piece.inverted, '^'),
                (piece.hit, '*'),
                (piece.stunned, '~'),
            ];
            let marks = marks
                .into_iter()
                .filter_map(|(shown, mark)| shown.then_some(mark));
            [letter(piece)].into_iter().chain(marks).collect()
        }
        Cell::Mark(Mark::Cross(_)) => '×'.into(),
        Cell::Mark(Mark::Dot(Side::White)) => '○'.into(),
        Cell::Mark(Mark::Dot(Side::Black)) => '●'.into(),
        Cell::Mark(Mark::Digit(digit)) => digit.to_string(),
        Cell::Mark(Mark::Arrow(way)) => {
            pointing(['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'], way).into()
        }
        Cell::Mark(Mark::TwoHeadedArrow(way)) => {
            pointing(['↕', '⤢', '↔', '⤡', '↕', '⤢', '↔', '⤡'], way).into()
        }
        Cell::Unknown(code) => code.iter().collect(),
    }
}

/// The first letter of the figure's name, and `n` for the knight; in upper case for White.
fn letter(piece: Piece) -> char {
    let name = if piece.figure == Figure::Knight {
        "n"
    } else {
        piece.figure.name()
    };
    let letter = char::from(name.as_bytes()[0]);
    if piece.side == Some(Side::White) {
        letter.to_ascii_uppercase()
    } else {
        letter
    }
}
