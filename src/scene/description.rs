//! A diagram in words, for people who cannot see it.

use std::fmt::{Display, Write};

use crate::board::{Annotation, Cell, Diagram, Piece, Side, Size, Square};

/// What a game calls its pieces.
pub(crate) type Namer<'a> = &'a dyn Fn(Piece) -> &'a str;

/// The colour and the name: `black hawk`.
pub(super) fn full_name(piece: Piece, name: Namer) -> String {
    let colour = piece.side.map_or("grey", Side::adjective);
    [colour, " ", posture(piece), name(piece)].concat()
}

fn posture(piece: Piece) -> &'static str {
    if piece.inverted { "upside-down " } else { "" }
}

/// `a`, `a and b`, `a, b and c`.
pub(super) fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut text = String::new();
    let mut items = items.into_iter().peekable();
    while let Some(item) = items.next() {
        if !text.is_empty() {
            text.push_str(if items.peek().is_some() {
                ", "
            } else {
                " and "
            });
        }
        let _ = write!(text, "{item}");
    }
    text
}

/// `rook on a1`, or `rooks on a1 and h1`, for each kind of piece.
pub(super) fn by_kind(mut pieces: Vec<(Square, Piece)>, name: Namer) -> Vec<String> {
    let kind = |piece: &Piece| (piece.figure, piece.inverted);
    pieces.sort_unstable_by_key(|(square, piece)| (kind(piece), *square));
    let phrase = |group: &[(Square, Piece)]| {
        let piece = group[0].1;
        let plural = match group.len() {
            1 => "",
            _ if name(piece).ends_with('s') => "es",
            _ => "s",
        };
        [
            posture(piece),
            name(piece),
            plural,
            " on ",
            &list(group.iter().map(|(square, _)| square)),
        ]
        .concat()
    };
    pieces
        .chunk_by(|(_, a), (_, b)| kind(a) == kind(b))
        .map(phrase)
        .collect()
}

/// Every piece, mark and annotation, in sentences.
pub(crate) fn describe(diagram: &Diagram, name: Namer) -> String {
    let size = diagram.size();
    let mut text = match size {
        Size::CHESS => "Chess board.".to_owned(),
        _ => format!(
            "Board of {} files and {} ranks.",
            size.files(),
            size.ranks()
        ),
    };
    let mut say = |topic: &str, parts: Vec<String>| {
        if !parts.is_empty() {
            let _ = write!(text, " {topic}: {}.", parts.join("; "));
        }
    };
    let pieces: Vec<_> = diagram.pieces().collect();
    for (topic, side) in [
        ("White", Some(Side::White)),
        ("Black", Some(Side::Black)),
        ("Unknown colour", None),
    ] {
        say(
            topic,
            by_kind(
                pieces
                    .iter()
                    .copied()
                    .filter(|(_, piece)| piece.side == side)
                    .collect(),
                name,
            ),
        );
    }
    let those = |keep: &dyn Fn(Square, Piece) -> bool| {
        let kept = pieces
            .iter()
            .filter(|(square, piece)| keep(*square, *piece));
        kept.map(|(square, piece)| format!("{} on {square}", full_name(*piece, name)))
            .collect()
    };
    say("Hit", those(&|_, piece| piece.hit));
    say("Stunned", those(&|_, piece| piece.stunned));
    say(
        "In check",
        those(&|square, _| diagram.check == Some(square)),
    );
    say(
        "In hand",
        diagram
            .hand
            .iter()
            .flatten()
            .map(|piece| full_name(*piece, name))
            .collect(),
    );
    say("Marks", marks(diagram));
    say(
        "Last move",
        diagram
            .last_move
            .iter()
            .map(|(from, to)| format!("{from} to {to}"))
            .collect(),
    );
    text
}

fn marks(diagram: &Diagram) -> Vec<String> {
    let in_cells = diagram.cells().filter_map(|(square, cell)| match cell {
        Cell::Mark(mark) => Some(format!("{mark} on {square}")),
        Cell::Unknown([first, second]) => Some(format!("{first} {second} on {square}")),
        Cell::Empty | Cell::Piece(_) => None,
    });
    let over_board = diagram
        .annotations
        .iter()
        .map(|annotation| match annotation {
            Annotation::Arrow(from, to, _) => format!("arrow from {from} to {to}"),
            Annotation::Highlight(square, _) => format!("highlight on {square}"),
        });
    in_cells.chain(over_board).collect()
}
