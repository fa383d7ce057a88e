//! Reading wikitext, through the public API.

mod arguments;
mod bare_rows;
mod captions;
mod codes;
mod exports;
mod family;
mod fen_and_pgn;
mod finding;
mod robustness;
mod slips;
mod support;
