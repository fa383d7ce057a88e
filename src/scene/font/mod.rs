//! Text as outlines from an embedded font, so that it looks the same on every machine.

mod pen;

use std::fmt::Write;
use std::sync::{LazyLock, OnceLock};

use ttf_parser::{Face, GlyphId, OutlineBuilder};

pub(crate) use pen::{Lettering, Pen};

/// The units of an em in outlines and glyph positions: whole numbers keep an SVG small.
pub(crate) const EM: i32 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

struct Font {
    face: Face<'static>,
    /// Path data for the first glyphs, which cover ASCII, kept once made.
    outlines: [OnceLock<String>; 128],
}

impl Font {
    fn new(data: &'static [u8]) -> Self {
        let face = Face::parse(data, 0).expect("the embedded font is valid");
        Self {
            face,
            outlines: [const { OnceLock::new() }; 128],
        }
    }

    fn scale(&self) -> f32 {
        EM as f32 / f32::from(self.face.units_per_em())
    }

    fn kerning(&self, left: GlyphId, right: GlyphId) -> i16 {
        let tables = self
            .face
            .tables()
            .kern
            .into_iter()
            .flat_map(|kern| kern.subtables);
        let mut horizontal = tables.filter(|table| table.horizontal);
        horizontal
            .find_map(|table| table.glyphs_kerning(left, right))
            .unwrap_or(0)
    }
}

impl Weight {
    fn font(self) -> &'static Font {
        static REGULAR: LazyLock<Font> = LazyLock::new(|| Font::new(dejavu::sans::regular()));
        static BOLD: LazyLock<Font> = LazyLock::new(|| Font::new(dejavu::sans::bold()));
        match self {
            Self::Regular => &REGULAR,
            Self::Bold => &BOLD,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    weight: Weight,
    id: u16,
}

impl Glyph {
    /// Appends SVG path data, with the baseline at zero and y downwards.
    pub fn write_outline(self, out: &mut String) {
        let font = self.weight.font();
        let make = || {
            let mut path = PathData {
                data: String::new(),
                scale: font.scale(),
                at: (0, 0),
                command: ' ',
            };
            font.face.outline_glyph(GlyphId(self.id), &mut path);
            path.data
        };
        match font.outlines.get(usize::from(self.id)) {
            Some(kept) => out.push_str(kept.get_or_init(make)),
            None => out.push_str(&make()),
        }
    }
}

/// Writes the shortest relative path data for an outline.
struct PathData {
    data: String,
    scale: f32,
    at: (i32, i32),
    command: char,
}

impl PathData {
    fn offset(&self, x: f32, y: f32) -> [i32; 2] {
        [
            (x * self.scale).round() as i32 - self.at.0,
            (-y * self.scale).round() as i32 - self.at.1,
        ]
    }

    fn push(&mut self, command: char, numbers: &[i32], [x, y]: [i32; 2]) {
        if std::mem::replace(&mut self.command, command) != command {
            self.data.push(command);
        }
        for number in numbers {
            if *number >= 0 && self.data.ends_with(|c: char| c.is_ascii_digit()) {
                self.data.push(' ');
            }
            let _ = write!(self.data, "{number}");
        }
        self.at = (self.at.0 + x, self.at.1 + y);
    }
}

impl OutlineBuilder for PathData {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.offset(x, y);
        self.push('m', &to, to);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        match self.offset(x, y) {
            to @ [x, 0] => self.push('h', &[x], to),
            to @ [0, y] => self.push('v', &[y], to),
            to => self.push('l', &to, to),
        }
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let to = self.offset(x, y);
        self.push('q', [self.offset(x1, y1), to].as_flattened(), to);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let to = self.offset(x, y);
        self.push(
            'c',
            [self.offset(x1, y1), self.offset(x2, y2), to].as_flattened(),
            to,
        );
    }

    // A TrueType contour has already come back to its start, so the position is unchanged.
    fn close(&mut self) {
        self.push('z', &[], [0, 0]);
    }
}
