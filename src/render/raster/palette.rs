//! Palettes with a bound on the error of every pixel.
//!
//! General quantisers shift flat colours and promise nothing of the worst pixel. Here flat colours
//! are exact, and only the blends along edges share entries.

use rustc_hash::FxHashMap;

use super::tile::{Pixel, Tile};

/// How far a channel of an edge pixel may move. It cannot be seen, and it halves the palette.
const EDGE_TOLERANCE: u8 = 8;
/// The same for pictures that may hold gradients, where larger steps would show as bands.
const SHADED_TOLERANCE: u8 = 1;
/// One entry is left for GIF's transparent index.
const MAX_COLORS: usize = 255;
/// A colour is flat if it covers one part in so many of some tile.
const FLAT_SHARE: usize = 40;

pub(super) struct Palette {
    /// Red, green and blue, apart so that the search compares many entries at once.
    channels: [Vec<u8>; 3],
    indices: FxHashMap<Pixel, u8>,
}

impl Palette {
    /// A palette within the tolerance, if there is one.
    pub fn faithful(tiles: &[&Tile]) -> Option<Self> {
        Self::fit(&by_importance(tiles), tolerance(tiles))
    }

    /// The palette with the smallest tolerance that fits.
    pub fn best(tiles: &[&Tile]) -> Self {
        let colors = by_importance(tiles);
        let mut wider = std::iter::successors(Some(tolerance(tiles)), |tolerance| {
            tolerance.checked_add(1 + tolerance / 4)
        });
        wider
            .find_map(|tolerance| Self::fit(&colors, tolerance))
            .expect("27 entries reach every colour at the widest tolerance")
    }

    /// Gives each colour in turn its nearest entry, or a new one if none is near enough.
    fn fit(colors: &[(Pixel, bool)], tolerance: u8) -> Option<Self> {
        let indices = FxHashMap::with_capacity_and_hasher(colors.len(), Default::default());
        let mut palette = Self {
            channels: Default::default(),
            indices,
        };
        for &(color, flat) in colors {
            let exact = flat && palette.len() < MAX_COLORS / 2;
            let index = match palette.nearest(color, if exact { 0 } else { tolerance }) {
                Some(index) => index,
                None if palette.len() == MAX_COLORS => return None,
                None => {
                    let channels = palette.channels.iter_mut().zip(color.to_le_bytes());
                    channels.for_each(|(all, value)| all.push(value));
                    palette.len() as u8 - 1
                }
            };
            palette.indices.insert(color, index);
        }
        Some(palette)
    }

    /// Finds entries for further tiles, and tells whether those are as true as any would be.
    pub fn extend_to(&mut self, tiles: &[&Tile]) -> bool {
        let tolerance = tolerance(tiles);
        by_importance(tiles).into_iter().all(|(color, flat)| {
            let index = self.nearest(color, if flat { 0 } else { tolerance });
            self.indices.extend(index.map(|index| (color, index)));
            index.is_some()
        })
    }

    fn nearest(&self, color: Pixel, tolerance: u8) -> Option<u8> {
        let [red, green, blue, _] = color.to_le_bytes();
        let [reds, greens, blues] = &self.channels;
        let distances = &mut [0; MAX_COLORS][..self.len()];
        for (distance, ((r, g), b)) in distances.iter_mut().zip(reds.iter().zip(greens).zip(blues))
        {
            *distance = r.abs_diff(red).max(g.abs_diff(green)).max(b.abs_diff(blue));
        }
        let least = distances.iter().copied().fold(u8::MAX, u8::min);
        Some(memchr::memchr(least, distances).filter(|_| least <= tolerance)? as u8)
    }

    pub fn index(&self, color: Pixel) -> u8 {
        self.indices[&color]
    }

    pub fn len(&self) -> usize {
        self.channels[0].len()
    }

    pub fn to_rgb(&self) -> Vec<u8> {
        (0..self.len())
            .flat_map(|index| self.channels.each_ref().map(|all| all[index]))
            .collect()
    }
}

fn tolerance(tiles: &[&Tile]) -> u8 {
    if tiles.iter().any(|tile| tile.shaded) {
        SHADED_TOLERANCE
    } else {
        EDGE_TOLERANCE
    }
}

/// Every colour once, with whether it is flat: flat ones first, and then the commonest.
/// The order depends only on the pixels, and not on which tiles happen to be shared.
fn by_importance(tiles: &[&Tile]) -> Vec<(Pixel, bool)> {
    const FLAT: u32 = 1 << 31;
    let mut weights = FxHashMap::with_capacity_and_hasher(
        tiles.iter().map(|tile| tile.colors.len()).sum(),
        Default::default(),
    );
    for tile in tiles {
        for &(color, count) in &tile.colors {
            let flat = if count as usize * FLAT_SHARE >= tile.indices.len() {
                FLAT
            } else {
                0
            };
            let weight = weights.entry(color).or_insert(0);
            *weight = (flat | count).max(*weight);
        }
    }
    let mut keys: Vec<u64> = weights
        .into_iter()
        .map(|(color, weight)| u64::from(weight) << 32 | u64::from(color))
        .collect();
    keys.sort_unstable();
    keys.into_iter()
        .rev()
        .map(|key| (key as Pixel, (key >> 32) as u32 >= FLAT))
        .collect()
}
