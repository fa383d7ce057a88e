//! A game as JSON.

use serde::Serialize;

use crate::board::Square;
use crate::notation::{Game, Ply, fen};
use crate::rules::Event;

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
    let (mut hit, mut stunned, mut destroyed) = (Vec::new(), Vec::new(), Vec::new());
    let names = |squares: &[Square]| squares.iter().map(Square::to_string).collect();
    for event in &ply.events {
        match event {
            Event::Hit { at } => hit.push(*at),
            Event::Stunned { at } => stunned.push(*at),
            Event::Destroyed { at, .. } => destroyed.push(*at),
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
        cluster: ply.strike().map(|(sum, targets)| Strike {
            sum,
            squares: names(targets),
        }),
    }
}
