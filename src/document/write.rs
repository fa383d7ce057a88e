//! A game's current position as wikitext or JSON.

use serde::Serialize;

use super::Loaded;
use crate::Result;
use crate::board::{Size, Square};
use crate::notation::{Game, Ply, fen};
use crate::rules::{Event, Position};
use crate::wiki::{self, Rewritten, Template};

/// The page with only the changed cells and the state comment changed.
pub(crate) fn rewritten(template: &Template, position: &Position) -> Result<Rewritten> {
    template.rewrite(&position.diagram(), &state(position))
}

/// A tidy template and its state comment, for input that had no template.
pub(crate) fn fresh_wikitext(loaded: &Loaded) -> (String, Option<crate::Warning>) {
    let (position, diagram) = (loaded.game.position(), loaded.diagram());
    let rocket_chess = position.variant().has_weapon() && diagram.size() == Size::CHESS;
    let marked = diagram.pieces().any(|(_, piece)| piece.hit || piece.stunned);
    let warning = (marked && !rocket_chess).then(|| {
        crate::Error::syntax("a wiki draws this template without its hit and stun marks")
            .help("upload a picture from `rocketchess render` to show them")
    });
    let template = wiki::write(&diagram, rocket_chess);
    (format!("{}{}", template.trim_end(), wiki::state_comment(&state(position))), warning)
}

fn state(position: &Position) -> String {
    format!("{} {}", position.variant(), fen::write_state(position))
}

#[derive(Serialize)]
struct GameRecord<'a> {
    variant: String,
    fen: String,
    status: String,
    plies: Vec<PlyRecord<'a>>,
}

#[derive(Serialize)]
struct PlyRecord<'a> {
    uci: &'a str,
    san: &'a str,
    fen: String,
    status: String,
    legal: usize,
    hit: Vec<String>,
    stunned: Vec<String>,
    destroyed: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cluster: Option<Strike>,
}

#[derive(Serialize)]
struct Strike {
    sum: u8,
    squares: Vec<String>,
}

pub(crate) fn game_json(game: &Game) -> String {
    let position = game.position();
    let record = GameRecord {
        variant: position.variant().to_string(),
        fen: fen::write(position),
        status: position.status().to_string(),
        plies: game.plies().iter().map(ply_record).collect(),
    };
    serde_json::to_string(&record).expect("the record holds only strings and numbers")
}

fn ply_record(ply: &Ply) -> PlyRecord<'_> {
    let (mut hit, mut stunned, mut destroyed, mut cluster) = (Vec::new(), Vec::new(), Vec::new(), None);
    let names = |squares: &[Square]| squares.iter().map(Square::to_string).collect();
    for event in &ply.events {
        match event {
            Event::Hit { at } => hit.push(*at),
            Event::Stunned { at } => stunned.push(*at),
            Event::Destroyed { at, .. } => destroyed.push(*at),
            Event::Rolled { sum, targets, .. } => cluster = Some(Strike { sum: *sum, squares: names(targets) }),
            _ => {}
        }
    }
    let [hit, stunned, destroyed] = [hit, stunned, destroyed].map(|mut squares| {
        squares.sort();
        names(&squares)
    });
    PlyRecord {
        uci: &ply.uci,
        san: &ply.san,
        fen: fen::write(&ply.position),
        status: ply.status.to_string(),
        legal: ply.position.legal_moves().len(),
        hit,
        stunned,
        destroyed,
        cluster,
    }
}
