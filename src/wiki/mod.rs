//! Diagram templates in wikitext, read as MediaWiki reads them.
//!
//! ```
//! use rocketchess::wiki;
//!
//! let page = "Mate. {{Chess diagram|fen=7k/6Q1/6K1/8/8/8/8/8|footer=[[Queen (chess)|Queen]] mate}}";
//! let template = wiki::templates(page).next().unwrap()?;
//! assert_eq!(template.diagram().pieces().count(), 3);
//! assert_eq!(template.diagram().caption, "Queen mate");
//! # Ok::<(), rocketchess::Error>(())
//! ```

mod arguments;
mod bare;
mod codes;
mod dialect;
mod edit;
mod export;
mod fen_argument;
mod install;
mod lookalike;
mod name;
mod plain;
mod reader;
mod rewrite;
mod rows;
mod scan;
mod settings;
mod squares;
mod state;
mod template;
mod token;
mod write;

pub(crate) use codes::{cell, code};
pub use export::{Export, Page};
pub(crate) use install::{template_source, tiles};
pub use reader::{Reader, templates};
pub(crate) use reader::{fix, looks_like_wikitext};
pub(crate) use rewrite::{Rewritten, unshown_marks};
pub(crate) use state::state_comment;
pub use template::Template;
pub(crate) use write::{file_link, write};
