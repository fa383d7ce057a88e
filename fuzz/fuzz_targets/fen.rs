//! The input is a game's name, a line feed and a FEN.

#![no_main]

use rocketchess::notation::fen;
use rocketchess_fuzz::{accepted, check_message, check_pgn_reads_back, draw, wander};

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (name, text) = input.split_once('\n').unwrap_or(("chess", input));
    if let Some(diagram) = accepted(fen::diagram(text), text) {
        draw(&diagram);
    }
    let variant = accepted(name.parse(), name).unwrap_or_default();
    if let Some((position, warnings)) = accepted(fen::parse(text, &variant), text) {
        for warning in &warnings {
            check_message(warning, text);
        }
        check_pgn_reads_back(&wander(position, input.len()));
    }
});
