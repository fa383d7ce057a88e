//! A picture as a grid of shared tiles, and the part of it that an encoder has to write.

use std::sync::Arc;

use super::tile::{Pixel, Tile};
use crate::scene::Rect;

pub(super) struct Mosaic {
    pub bounds: Rect,
    pub tiles: Vec<(Rect, Arc<Tile>)>,
}

/// The tiles that differ from the frame before, and the rectangle around them.
pub(super) struct Patch<'a> {
    pub bounds: Rect,
    /// Each with its place and the tile that was there before.
    tiles: Vec<(Rect, &'a Tile, Option<&'a Tile>)>,
}

impl Mosaic {
    pub fn whole(&self) -> Patch<'_> {
        Patch {
            bounds: self.bounds,
            tiles: self
                .tiles
                .iter()
                .map(|(rect, tile)| (*rect, &**tile, None))
                .collect(),
        }
    }

    /// What changed since `previous`, which has the same layout.
    pub fn since<'a>(&'a self, previous: Option<&'a Self>) -> Patch<'a> {
        let Some(previous) = previous else {
            return self.whole();
        };
        let pairs = self.tiles.iter().zip(&previous.tiles);
        let tiles: Vec<_> = pairs
            .filter(|((_, new), (_, old))| {
                !Arc::ptr_eq(new, old) && (new.colors != old.colors || new.indices != old.indices)
            })
            .map(|((rect, new), (_, old))| (*rect, &**new, Some(&**old)))
            .collect();
        // A frame needs one pixel even when nothing changed.
        let bounds = tiles
            .iter()
            .map(|(rect, ..)| *rect)
            .reduce(Rect::union)
            .unwrap_or(Rect::new(0, 0, 1, 1));
        Patch { bounds, tiles }
    }
}

impl Patch<'_> {
    /// Each distinct tile once.
    pub fn distinct_tiles(&self) -> Vec<&Tile> {
        distinct(self.tiles.iter().map(|(_, tile, _)| *tile))
    }

    /// Fills `out` row by row with each pixel as `encode` writes it, or `unchanged`.
    pub fn write<T: Copy>(&self, out: &mut Vec<T>, unchanged: T, encode: impl Fn(Pixel) -> T) {
        let width = self.bounds.width as usize;
        out.clear();
        out.resize(width * self.bounds.height as usize, unchanged);
        let mut table = Vec::new();
        for &(rect, tile, before) in &self.tiles {
            table.clear();
            table.extend(tile.colors.iter().map(|(color, _)| encode(*color)));
            let (left, top) = (
                (rect.x - self.bounds.x) as usize,
                (rect.y - self.bounds.y) as usize,
            );
            let rows = out[top * width..]
                .chunks_exact_mut(width)
                .map(|row| &mut row[left..][..tile.width]);
            match before {
                None if table.len() == 1 => rows
                    .take(rect.height as usize)
                    .for_each(|row| row.fill(table[0])),
                None => {
                    for (row, indices) in rows.zip(tile.rows()) {
                        for (pixel, index) in row.iter_mut().zip(indices) {
                            *pixel = table[usize::from(*index)];
                        }
                    }
                }
                Some(before) => {
                    for (row, (new, old)) in rows.zip(tile.rows().zip(before.rows())) {
                        for (pixel, (new, old)) in row.iter_mut().zip(new.iter().zip(old)) {
                            let (new, old) = (usize::from(*new), usize::from(*old));
                            if tile.colors[new].0 != before.colors[old].0 {
                                *pixel = table[new];
                            }
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn distinct<'a>(tiles: impl Iterator<Item = &'a Tile>) -> Vec<&'a Tile> {
    let mut tiles: Vec<_> = tiles.collect();
    tiles.sort_unstable_by_key(|tile| std::ptr::from_ref(*tile));
    tiles.dedup_by_key(|tile| std::ptr::from_ref(*tile));
    tiles
}
