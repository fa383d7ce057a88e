//! Piece sets: ours, with any of the user's own drawings laid over it.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::art::{Drawing, inner_markup};
use super::{Art, Rect, Stamp, UNIT};
use crate::board::{Figure, Piece, Side};
use crate::{Error, Result};

/// The most bytes in a piece's SVG, both as given and once simplified.
const MAX_PIECE_BYTES: usize = 1 << 20;
const MAX_PIECE_NESTING: u32 = 64;

/// Starts every id in a [`CustomPiece`], for each document to replace with a prefix of its own.
pub(crate) const ID_PLACEHOLDER: &str = "piece-id-";

/// A figure, its colour, and whether it is upside down.
type Look = (Figure, Option<Side>, bool);

/// The drawings of the pieces. The default is our own set.
#[derive(Clone, Debug, Default)]
pub struct PieceSet {
    custom: Arc<FxHashMap<Look, Arc<CustomPiece>>>,
}

impl PieceSet {
    /// Draws a piece from an SVG file's text from now on.
    ///
    /// Only shapes and paints are kept. Scripts, style sheets, links, text and embedded or
    /// linked images never reach a picture.
    pub fn insert(&mut self, piece: Piece, svg: &str) -> Result<()> {
        let custom = Arc::new(CustomPiece::new(svg)?);
        Arc::make_mut(&mut self.custom).insert((piece.figure, piece.side, piece.inverted), custom);
        Ok(())
    }

    pub(super) fn stamp(&self, piece: Piece, square: Rect) -> Stamp {
        let custom = |inverted| {
            self.custom
                .get(&(piece.figure, piece.side, inverted))
                .cloned()
        };
        if let Some(exact) = custom(piece.inverted) {
            return Stamp::new(Art::Custom(exact), square);
        }
        let ours = Art::Drawing(Drawing::Piece(piece.figure, piece.side));
        let upright = Stamp::new(custom(false).map_or(ours, Art::Custom), square);
        upright.turned(if piece.inverted { 180 } else { 0 })
    }
}

/// A user's drawing, reduced to plain shapes and fitted to a square.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct CustomPiece {
    fingerprint: u64,
    pub markup: String,
}

impl Hash for CustomPiece {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint.hash(state);
    }
}

impl CustomPiece {
    fn new(svg: &str) -> Result<Self> {
        let tree = parse(within_limit(svg)?)?;
        if !tree.root().has_children() {
            return Err(Error::syntax("this SVG has no shapes to draw")
                .help("text and images are left out; convert them to paths"));
        }
        let simplified = tree.to_string(&usvg::WriteOptions {
            id_prefix: Some(ID_PLACEHOLDER.to_owned()),
            coordinates_precision: 4,
            indent: usvg::Indent::None,
            ..Default::default()
        });
        refuse_odd_names(within_limit(&simplified)?)?;
        let (width, height) = (tree.size().width(), tree.size().height());
        // A nested viewport centres the drawing and clips it to its square.
        let markup = format!(
            r#"<svg width="{UNIT}" height="{UNIT}" viewBox="0 0 {width} {height}">{}</svg>"#,
            inner_markup(&simplified)
        );
        Ok(Self {
            fingerprint: FxBuildHasher.hash_one(&markup),
            markup,
        })
    }
}

fn within_limit(svg: &str) -> Result<&str> {
    if svg.len() > MAX_PIECE_BYTES {
        return Err(Error::limit("this piece's SVG is past the limit of 1 MiB"));
    }
    Ok(svg)
}

fn parse(svg: &str) -> Result<usvg::Tree> {
    let no_images = usvg::Resolvers {
        image_href: usvg::ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        },
        ..Default::default()
    };
    let options = usvg::Options {
        max_depth: MAX_PIECE_NESTING,
        ..Default::default()
    };
    usvg::Tree::from_str(svg, &options, &no_images)
        .map_err(|error| Error::syntax(format!("cannot read this SVG: {error}")))
}

/// Ids and filter results are the only text of the user's that usvg writes back, and it does
/// not escape all of it.
fn refuse_odd_names(simplified: &str) -> Result<()> {
    let is_plain = |value: &str| {
        let outside_reference = value.matches("url(").count() != value.matches("url(#").count();
        !outside_reference && !value.contains(['<', '>', '&', '"', '\\'])
    };
    let plain = usvg::roxmltree::Document::parse(simplified).is_ok_and(|document| {
        let mut attributes = document.descendants().flat_map(|node| node.attributes());
        attributes.all(|attribute| is_plain(attribute.value()))
    });
    plain.then_some(()).ok_or_else(|| {
        Error::syntax("this SVG has markup or a link in an id")
            .help("use letters, digits and hyphens in ids")
    })
}
