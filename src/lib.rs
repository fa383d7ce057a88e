//! Turns MediaWiki chess diagrams into pictures and plays the variants they show.

pub mod board;
mod error;
pub mod notation;
pub mod rules;
pub mod wiki;

pub use error::{Error, ErrorKind, Result, Warning};
