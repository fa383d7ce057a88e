//! One picture as a list of things to draw, and a game as a sequence of such pictures.
//!
//! Every output format is made from a [`Scene`], so none of them knows about chess.

mod art;
mod color;
mod description;
pub(crate) mod dice;
mod effects;
mod font;
mod item;
mod layout;
mod narration;
mod pieces;
mod stage;
mod style;
mod theme;
mod timeline;

pub(crate) use art::{Art, UNIT};
pub(crate) use color::Color;
pub(crate) use description::{Namer, describe};
pub(crate) use font::{EM, Glyph, Lettering, Weight};
pub(crate) use item::{Item, Rect, Scene, Shape, Stamp};
pub(crate) use layout::printable;
pub(crate) use narration::narrate;
pub use pieces::PieceSet;
pub(crate) use pieces::{CustomPiece, ID_PLACEHOLDER};
pub(crate) use stage::{Stage, cell_tile};
pub use style::{Style, Symbols};
pub use theme::Theme;
pub use timeline::Motion;
pub(crate) use timeline::{Step, Timeline};
