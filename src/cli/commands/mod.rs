//! One module for each command: its own flags, and what it does.

pub mod about;
pub mod animate;
pub mod check;
pub mod moves;
pub mod play;
pub mod render;
#[cfg(feature = "serve")]
pub mod serve;
pub mod tiles;
