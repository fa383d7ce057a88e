//! FEN, moves and PGN, as people and other programs write them.

mod cluster;
mod examples;
mod fen;
mod limits;
mod moves;
mod pgn;
mod refusals;
#[path = "../rules/support.rs"]
mod support;
