//! Writing a game.

use crate::board::Side;
use crate::notation::{Game, comment, fen};
use crate::rules::{Position, Status, Variant};

const LINE_WIDTH: usize = 79;

/// The first six of the seven tags that every PGN game has, each with its value for "unknown".
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];

/// Tags that are worked out from the game itself.
const DERIVED: [&str; 4] = ["Result", "Variant", "SetUp", "FEN"];

/// A game as PGN that reads back to the same game: its tags, main line and comments.
pub fn write(game: &Game) -> String {
    let (start, variant) = (game.start(), game.start().variant());
    let mut text = String::new();
    let mut add = |name: &str, value: &str| {
        let value = value.replace('\\', r"\\").replace('"', r#"\""#);
        text += &format!("[{name} \"{value}\"]\n");
    };
    for (name, unknown) in ROSTER {
        add(name, game.tag(name).unwrap_or(unknown));
    }
    add("Result", result(game));
    if *variant != Variant::default() {
        add("Variant", &variant.to_string());
    }
    if start.army().shuffles() || *start != Position::start(variant) {
        add("SetUp", "1");
        add("FEN", &fen::write(start));
    }
    let written = || ROSTER.iter().map(|tag| tag.0).chain(DERIVED);
    for (name, value) in game.tags() {
        if !written().any(|other| other.eq_ignore_ascii_case(name)) {
            add(name, value);
        }
    }
    let mut words = words(game);
    words.push(result(game).into());
    format!("{text}\n{}\n", wrap(&words))
}

/// The numbered moves with their comments, on one line and without a result.
pub(crate) fn movetext(game: &Game) -> String {
    words(game).join(" ")
}

/// The movetext, in pieces that a line break must not split.
fn words(game: &Game) -> Vec<String> {
    let mut words = Vec::from_iter(comment::write(
        &game.preface.annotations,
        &game.preface.text,
    ));
    let mut before = game.start();
    let mut interrupted = true;
    for ply in game.plies() {
        words.push(match (before.turn(), interrupted) {
            (Side::White, _) => format!("{}. {}", before.fullmove(), ply.san),
            (Side::Black, true) => format!("{}... {}", before.fullmove(), ply.san),
            (Side::Black, false) => ply.san.clone(),
        });
        let uncommented = words.len();
        words.extend(ply.strike_comment());
        words.extend(comment::write(&ply.annotations, &ply.comment));
        interrupted = words.len() > uncommented;
        before = &ply.position;
    }
    words
}

fn result(game: &Game) -> &str {
    match (game.position().status(), game.position().turn()) {
        (Status::Checkmate, Side::White) => "0-1",
        (Status::Checkmate, Side::Black) => "1-0",
        (Status::Stalemate, _) => "1/2-1/2",
        _ => game
            .tag("Result")
            .filter(|tag| ["1-0", "0-1", "1/2-1/2"].contains(tag))
            .unwrap_or("*"),
    }
}

fn wrap(words: &[String]) -> String {
    let mut text = String::new();
    let mut line_start = 0;
    for word in words {
        if text.len() > line_start && text.len() - line_start + 1 + word.len() > LINE_WIDTH {
            text.push('\n');
            line_start = text.len();
        } else if !text.is_empty() {
            text.push(' ');
        }
        text.push_str(word);
    }
    text
}
