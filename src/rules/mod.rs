//! Armies, weapons, legal moves, and the events that a move causes.
//!
//! A [`Variant`] is an [`Army`], at most one weapon, and any modifiers. A [`Position`] is a board
//! that its variant accepts. To play moves, put one in a [`Game`](crate::notation::Game).
//!
//! ```
//! use rocketchess::rules::{Position, Variant};
//!
//! let variant: Variant = "capablanca+rocket".parse()?;
//! assert_eq!(Position::start(&variant).legal_moves().len(), 28);
//! # Ok::<(), rocketchess::Error>(())
//! ```

mod army;
mod attack;
mod catalogue;
mod event;
mod explain;
mod generate;
mod inspect;
mod moves;
mod names;
mod placement;
mod play;
mod position;
mod rights;
mod setup;
mod shuffle;
mod squares;
mod state;
mod variant;
mod weapon;

pub use army::Army;
pub use event::{Event, Impact};
pub use moves::Move;
pub use position::{Position, Status};
pub use variant::Variant;

pub(crate) use army::{Kind, Wing};
pub(crate) use explain::Objection;
pub(crate) use placement::{Letter, Placement};
pub(crate) use setup::Setup;
pub(crate) use weapon::Strike;
