//! Turns MediaWiki chess diagrams into pictures and plays the variants they show.
//!
//! Drawing needs no rules. Any diagram becomes a [`Picture`]:
//!
//! ```
//! use rocketchess::{Picture, Style, wiki};
//!
//! let page = "{{Chess diagram|fen=8/8/4k3/8/8/4K3/4P3/8|footer=White wins}}";
//! for template in wiki::templates(page) {
//!     let svg = Picture::new(template?.diagram(), &Style::default())?.to_svg();
//!     assert!(svg.contains("<title>White wins</title>"));
//! }
//! # Ok::<(), rocketchess::Error>(())
//! ```
//!
//! Playing starts from a [`Position`](rules::Position). Each move of a [`Game`](notation::Game)
//! lists the [`Event`](rules::Event)s that it caused, and an [`Animation`] acts them out:
//!
//! ```
//! use rocketchess::notation::{Game, fen};
//! use rocketchess::rules::Position;
//! use rocketchess::{Animation, Style};
//!
//! let mut game = Game::new(Position::start(&"rocket".parse()?));
//! game.play("1. e4 d5 2. Nc3 Bf5 3. exf5")?;
//! assert!(fen::write(game.position()).ends_with("hit=d5,f2,f7"));
//!
//! let html = Animation::new(&game, &Style::default())?.to_html();
//! assert!(html.contains("Rockets hit d5, f2 and f7."));
//! # Ok::<(), rocketchess::Error>(())
//! ```
//!
//! # Cargo features
//!
//! | Feature | Adds | Default |
//! |---|---|---|
//! | `raster` | PNG, APNG and GIF | yes |
//! | `cli` | the `rocketchess` binary, and `raster` | yes |
//! | `serve` | the binary's `serve` command, and `cli` | yes |

// Some internals serve only the binary. The default build still reports what nothing uses.
#![cfg_attr(not(feature = "serve"), allow(dead_code, unused_imports))]

mod animation;
pub mod board;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod document;
mod error;
pub mod notation;
mod picture;
mod render;
pub mod rules;
mod scene;
#[cfg(feature = "serve")]
mod web;
pub mod wiki;

pub use animation::{Animation, Pace};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command_line;
pub use error::{Error, ErrorKind, Result, Warning};
pub use picture::Picture;
#[cfg(feature = "raster")]
pub use picture::Rasterizer;
pub use scene::{Motion, PieceSet, Style, Symbols, Theme};
