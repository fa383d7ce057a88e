//! A small block of finished pixels.

use rustc_hash::FxHashMap;

use super::sprite::Sprite;
use crate::scene::{Color, Rect};

/// A colour as little-endian RGBA, always opaque.
pub(super) type Pixel = u32;

/// Pixels as indices into the tile's own colours, so that a palette is matched against a few
/// hundred colours and not against every pixel.
pub(super) struct Tile {
    pub width: usize,
    /// Each distinct colour, with its number of pixels.
    pub colors: Vec<(Pixel, u32)>,
    pub indices: Vec<u16>,
    /// Whether a user's drawing, which may have gradients, is in it.
    pub shaded: bool,
}

/// A tile while it is being blended.
pub(super) struct Canvas {
    bounds: Rect,
    pixels: Vec<Pixel>,
    pub shaded: bool,
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        let pixels = vec![Pixel::MAX; (width * height) as usize];
        Self {
            bounds: Rect::new(0, 0, width, height),
            pixels,
            shaded: false,
        }
    }

    fn rows(&mut self, part: Rect) -> impl Iterator<Item = &mut [Pixel]> {
        let rows = self.pixels.chunks_exact_mut(self.bounds.width as usize);
        rows.skip(part.y as usize)
            .take(part.height as usize)
            .map(move |row| &mut row[part.x as usize..part.right() as usize])
    }

    /// `rect` lies within the tile.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        let [red, green, blue] = color.rgb;
        let paint = scale(
            Pixel::from_le_bytes([red, green, blue, u8::MAX]),
            color.alpha,
        );
        for row in self.rows(rect) {
            row.iter_mut()
                .for_each(|pixel| *pixel = paint + scale(*pixel, !color.alpha));
        }
    }

    pub fn blend(&mut self, sprite: &Sprite, x: i32, y: i32, opacity: u8) {
        let placed = sprite.bounds.moved(x, y);
        let Some(part) = placed.intersection(self.bounds) else {
            return;
        };
        let source = sprite
            .pixmap
            .data()
            .as_chunks::<4>()
            .0
            .chunks_exact(placed.width as usize);
        for (row, source) in self
            .rows(part)
            .zip(source.skip((part.y - placed.y) as usize))
        {
            for (pixel, source) in row.iter_mut().zip(&source[(part.x - placed.x) as usize..]) {
                let paint = scale(Pixel::from_le_bytes(*source), opacity);
                *pixel = paint + scale(*pixel, !(paint >> 24) as u8);
            }
        }
    }

    pub fn finish(self) -> Tile {
        let mut colors: Vec<(Pixel, u32)> = Vec::new();
        let mut places = FxHashMap::with_capacity_and_hasher(200, Default::default());
        let mut indices = Vec::with_capacity(self.pixels.len());
        for run in self.pixels.chunk_by(|a, b| a == b) {
            let place = *places.entry(run[0]).or_insert_with(|| {
                colors.push((run[0], 0));
                (colors.len() - 1) as u16
            });
            colors[usize::from(place)].1 += run.len() as u32;
            indices.resize(indices.len() + run.len(), place);
        }
        Tile {
            width: self.bounds.width as usize,
            colors,
            indices,
            shaded: self.shaded,
        }
    }
}

/// Multiplies each channel by `factor / 255` and rounds, two channels at a time.
fn scale(pixel: Pixel, factor: u8) -> Pixel {
    const ALTERNATE: u32 = 0x00ff_00ff;
    let pair = |channels: u32| {
        let product = (channels & ALTERNATE) * u32::from(factor) + 0x0080_0080;
        ((product + ((product >> 8) & ALTERNATE)) >> 8) & ALTERNATE
    };
    pair(pixel) | pair(pixel >> 8) << 8
}

impl Tile {
    pub fn rows(&self) -> impl Iterator<Item = &[u16]> {
        self.indices.chunks_exact(self.width)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.indices.as_slice()) + size_of_val(self.colors.as_slice()) + 256
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scaling_rounds_every_channel_to_the_nearest() {
        for channel in 0..=u8::MAX {
            for factor in 0..=u8::MAX {
                let exact =
                    |value: u8| (f64::from(value) * f64::from(factor) / 255.0).round() as u8;
                let channels = [channel, !channel, channel, u8::MAX];
                assert_eq!(
                    scale(Pixel::from_le_bytes(channels), factor).to_le_bytes(),
                    channels.map(exact)
                );
            }
        }
    }
}
