//! Armies, weapons, legal moves, and the events that a move causes.

mod event;

pub use event::{Event, Impact};
