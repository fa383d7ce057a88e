//! The real binary, run in a fresh folder.

mod animate;
mod batch;
mod check;
mod files;
mod help;
mod in_place;
mod play;
mod render;
#[cfg(feature = "serve")]
mod serve;
mod support;
