//! What must hold of anything that a reader accepts or refuses.

use rocketchess::board::Diagram;
use rocketchess::notation::{Game, fen, pgn, san};
use rocketchess::rules::Position;
use rocketchess::{Error, Picture, Result, Style};

/// A message must point at whole characters of its text.
pub fn check_message(error: &Error, text: &str) {
    if let Some(span) = &error.span {
        assert!(text.get(span.clone()).is_some(), "{error:?}");
    }
}

pub fn accepted<T>(result: Result<T>, text: &str) -> Option<T> {
    result.inspect_err(|error| check_message(error, text)).ok()
}

pub fn draw(diagram: &Diagram) {
    thread_local!(static STYLE: Style = Style::default());
    if let Ok(picture) = STYLE.with(|style| Picture::new(diagram, style)) {
        assert!(!picture.to_svg().contains("<script"));
    }
}

/// Plays a few legal moves through their SAN. Each position must read back from its FEN.
pub fn wander(start: Position, seed: usize) -> Game {
    let mut game = Game::new(start);
    game.seed(seed as u64);
    for ply in 1..=4 {
        let position = game.position();
        let text = fen::write(position);
        let (again, _) = fen::parse(&text, position.variant()).expect(&text);
        assert_eq!(fen::write(&again), text);
        let moves = position.legal_moves();
        if moves.is_empty() {
            break;
        }
        let typed = san(position, moves[seed * ply % moves.len()]);
        game.play(&typed).expect(&text);
    }
    game
}

pub fn check_pgn_reads_back(game: &Game) {
    let text = pgn::write(game);
    let record = pgn::records(&text).next().expect(&text).expect(&text);
    let (again, _) = record
        .game(Some(game.start().variant()), None)
        .expect(&text);
    assert_eq!(fen::write(again.position()), fen::write(game.position()));
}
