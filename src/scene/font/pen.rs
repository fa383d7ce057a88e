//! Setting and wrapping lines of text.

use std::sync::Arc;

use ttf_parser::GlyphId;

use super::{EM, Glyph, Weight};
use crate::scene::Color;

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
    pub fn line_height(self) -> i32 {
        (self.size * 27 + 10) / 20
    }

    /// The height of digits and capitals.
    pub fn cap_height(self) -> f32 {
        self.size as f32 * 0.73
    }

    /// Sets each line, centred on its x and standing on its y.
    pub fn set<T: AsRef<str>>(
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
    pub fn wrap(self, text: &str, width: i32) -> Vec<String> {
        let room = (width * EM) as f32 / self.size as f32;
        let mut lines = Vec::new();
        // The font lacks these two judgements, which have another usual spelling.
        for paragraph in text.replace('⩲', "+/=").replace('⩱', "=/+").lines() {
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
    pub fn wrap_sentences(self, sentences: &[String], width: i32) -> Vec<String> {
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
    fn judgements_are_spelt_with_signs_that_the_font_has() {
        let lines = PEN.wrap("⩲ ⩱ ± ∓ ∞", 200);
        assert_eq!(lines, ["+/= =/+ ± ∓ ∞"]);
        assert_eq!(PEN.set([(&lines[0], 0.0, 0.0)]).unset, []);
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
