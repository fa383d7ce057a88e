//! The squares, the frame and the coordinates.

use super::{Layout, lettering_at};
use crate::board::{Diagram, Labels, Square};
use crate::scene::font::{Pen, Weight};
use crate::scene::item::Layer;
use crate::scene::theme::Colors;
use crate::scene::{Art, Item, Rect, UNIT};

impl Layout {
    pub(super) fn board_items(&self, diagram: &Diagram, colors: &Colors) -> Vec<Item> {
        let mut fills = vec![(Rect::new(0, 0, self.width, self.height), colors.paper)];
        if self.board.x > 0 {
            fills.push((self.framed, colors.frame));
            let line = (self.square / UNIT).max(1);
            fills.extend(
                [self.board]
                    .iter()
                    .chain(&self.tray)
                    .map(|rect| (rect.grown(line), colors.border)),
            );
        }
        fills.extend(self.tray.map(|tray| (tray, colors.dark)));
        if diagram.chequered {
            fills.push((self.board, colors.light));
            let dark = |square: &Square| {
                (square.file + square.rank).is_multiple_of(2) != diagram.colours_swapped
            };
            fills.extend(
                self.size
                    .squares()
                    .filter(dark)
                    .map(|square| (self.rect(square), colors.dark)),
            );
        } else {
            // The dark colour shows between the squares as grid lines.
            fills.push((self.board, colors.dark));
            let gap = (self.square / 60).max(1);
            fills.extend(
                self.size
                    .squares()
                    .map(|square| (self.rect(square).grown(-gap), colors.light)),
            );
        }
        fills
            .into_iter()
            .map(|(rect, color)| rect.filled(color, Layer::Board))
            .collect()
    }

    /// A strip of letters and a strip of numbers, each drawn once and stamped on its edges.
    pub(super) fn coordinates(&self, labels: Labels, colors: &Colors) -> Vec<Item> {
        if labels == Labels::NONE {
            return Vec::new();
        }
        let pen = Pen {
            size: (self.square * 12 / UNIT).max(8),
            weight: Weight::Regular,
            color: colors.coordinates,
        };
        let half = self.square as f32 / 2.0;
        let letters = pen.set((0..self.size.files()).map(|file| {
            (
                Square::file_name(file),
                self.rect(Square::new(file, 0)).x as f32 + half,
                0.0,
            )
        }));
        let numbers = pen.set((0..self.size.ranks()).map(|rank| {
            let middle = self.rect(Square::new(0, rank)).y as f32 + half;
            (
                (rank + 1).to_string(),
                0.0,
                (middle + pen.cap_height() / 2.0).round(),
            )
        }));
        let baseline = |top: i32, bottom: i32| (top + bottom + pen.size * 5 / 8) / 2;
        let right_edge = self.tray.map_or(self.width, |tray| tray.x);
        [
            (
                labels.top,
                &letters,
                0,
                baseline(self.framed.y, self.board.y),
            ),
            (
                labels.bottom,
                &letters,
                0,
                baseline(self.board.bottom() + 1, self.framed.bottom()),
            ),
            (labels.left, &numbers, self.board.x / 2, 0),
            (
                labels.right,
                &numbers,
                (self.board.right() + right_edge + 1) / 2,
                0,
            ),
        ]
        .into_iter()
        .filter(|(shown, ..)| *shown)
        .map(|(_, strip, x, y)| lettering_at(Art::Lettering(strip.clone()), x, y))
        .collect()
    }
}
