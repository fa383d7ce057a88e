//! FEN, moves and PGN, in and out.
