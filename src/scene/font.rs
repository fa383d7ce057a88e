//! Text as outlines from an embedded font, so that it looks the same on every machine.

use std::fmt::Write;
use std::sync::{Arc, LazyLock, OnceLock};

use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::Color;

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

/// A size, weight and colour to write in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pen {
    /// The em, in pixels.
    pub size: i32,
    pub weight: Weight,
    pub color: Color,
}

/// Text that has been set, in pixels from the origin.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lettering {
    pub pen: Pen,
    /// Each glyph with its x and y in [`EM`] units.
    pub glyphs: Vec<(Glyph, i32, i32)>,
    /// Lines in scripts that we cannot set, each with its middle and baseline in [`EM`] units.
    /// They are left to the viewer's fonts.
    pub unset: Vec<(String, i32, i32)>,
}

impl Pen {
    pub(super) fn line_height(self) -> i32 {
        (self.size * 27 + 10) / 20
    }

    /// The height of digits and capitals.
    pub(super) fn cap_height(self) -> f32 {
        self.size as f32 * 0.73
    }

    /// Sets each line, centred on its x and standing on its y.
    pub(super) fn set<T: AsRef<str>>(
        self,
        lines: impl IntoIterator<Item = (T, f32, f32)>,
    ) -> Arc<Lettering> {
        let mut lettering = Lettering {
            pen: self,
            glyphs: Vec::new(),
            unset: Vec::new(),
        };
        let units = |pixels: f32| (pixels * EM as f32 / self.size as f32).round() as i32;
        for (line, middle, baseline) in lines {
            let (line, middle, y) = (line.as_ref(), units(middle), units(baseline));
            if !line.chars().all(|c| self.glyph(c).is_some()) {
                lettering.unset.push((line.to_owned(), middle, y));
                continue;
            }
            let first = lettering.glyphs.len();
            let mut x = 0.0_f32;
            for (c, id, kerning, advance) in self.walk(line) {
                x += kerning;
                if let Some(GlyphId(id)) = id.filter(|_| !c.is_whitespace()) {
                    lettering.glyphs.push((
                        Glyph {
                            weight: self.weight,
                            id,
                        },
                        x.round() as i32,
                        y,
                    ));
                }
                x += advance;
            }
            for (_, start, _) in &mut lettering.glyphs[first..] {
                *start += middle - (x / 2.0).round() as i32;
            }
        }
        Arc::new(lettering)
    }

    /// Breaks text into lines no wider than `width` pixels, between words where it can.
    pub(super) fn wrap(self, text: &str, width: i32) -> Vec<String> {
        let room = (width * EM) as f32 / self.size as f32;
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut rest = paragraph.trim();
            while !rest.is_empty() {
                let (line, after) = rest.split_at(self.line_end(rest, room));
                lines.push(line.trim_end().to_owned());
                rest = after.trim_start();
            }
        }
        lines
    }

    /// As [`Pen::wrap`], but a sentence that does not fit on the current line starts the next.
    pub(super) fn wrap_sentences(self, sentences: &[String], width: i32) -> Vec<String> {
        let mut lines = Vec::<String>::new();
        for sentence in sentences {
            let joined = lines.last().map(|last| format!("{last} {sentence}"));
            match joined.filter(|joined| self.wrap(joined, width).len() == 1) {
                Some(joined) => *lines.last_mut().expect("it was just joined") = joined,
                None => lines.extend(self.wrap(sentence, width)),
            }
        }
        lines
    }

    fn line_end(self, text: &str, room: f32) -> usize {
        let (mut width, mut end, mut last_break) = (0.0, 0, None);
        for (c, _, kerning, advance) in self.walk(text) {
            if c == ' ' {
                last_break = Some(end);
            }
            width += kerning + advance;
            if width > room && end > 0 {
                return last_break.unwrap_or(end);
            }
            end += c.len_utf8();
        }
        end
    }

    /// Each character with its glyph, the kerning before it and its advance, in [`EM`] units.
    fn walk(self, text: &str) -> impl Iterator<Item = (char, Option<GlyphId>, f32, f32)> {
        let font = self.weight.font();
        let mut previous = None;
        text.chars().map(move |c| {
            let id = font.face.glyph_index(c);
            let kerning = previous
                .zip(id)
                .map_or(0, |(left, right)| font.kerning(left, right));
            previous = id;
            let advance = id.and_then(|id| font.face.glyph_hor_advance(id));
            // What the font lacks is mostly East Asian, and so a full em wide.
            let advance = advance.map_or(EM as f32, |units| f32::from(units) * font.scale());
            (c, id, f32::from(kerning) * font.scale(), advance)
        })
    }

    /// The glyph for a character of a script that runs left to right and needs no shaping.
    fn glyph(self, c: char) -> Option<GlyphId> {
        let needs_shaping = matches!(c, '\u{590}'..='\u{109f}' | '\u{fb1d}'..='\u{fefc}');
        self.weight
            .font()
            .face
            .glyph_index(c)
            .filter(|_| !needs_shaping)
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

#[cfg(test)]
mod tests {
    use super::*;

    const PEN: Pen = Pen {
        size: 13,
        weight: Weight::Regular,
        color: Color::INK,
    };

    #[test]
    fn lines_break_between_words_and_inside_a_word_that_cannot_fit() {
        assert_eq!(
            PEN.wrap("White to move\n\nand win", 70),
            ["White to", "move", "and win"]
        );
        assert_eq!(PEN.wrap("mmmm", 26), ["mm", "mm"]);
        assert_eq!(PEN.wrap("mm", 1), ["m", "m"]);
    }

    #[test]
    fn a_sentence_is_kept_on_one_line_if_it_can_be() {
        let sentences = ["Go.", "Do.", "It is hit."].map(String::from);
        assert_eq!(
            PEN.wrap_sentences(&sentences, 70),
            ["Go. Do.", "It is hit."]
        );
    }

    #[test]
    fn latin_greek_and_cyrillic_become_outlines_and_other_scripts_stay_text() {
        let lettering = PEN.set([
            ("Šach Σκάκι Шахматы ♘", 0.0, 0.0),
            ("체스", 0.0, 0.0),
            ("שאך", 0.0, 0.0),
        ]);
        assert_eq!(lettering.glyphs.len(), 17);
        assert_eq!(lettering.unset.len(), 2);
    }
}
