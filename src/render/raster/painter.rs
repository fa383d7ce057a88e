//! Turns scenes into mosaics, keeping every sprite and tile for the next scene.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::mosaic::Mosaic;
use super::sprite::Sprite;
use super::tile::{Canvas, Tile};
use crate::scene::{Art, Color, Rect, Scene, Shape, Stamp};

/// Once this much is kept, it is all dropped before the next scene.
const KEPT_BYTES: usize = 12 << 20;
/// Keeps a tile's pixels, and so its colours, within what `u16` can count.
const MAX_TILE_SIDE: i32 = 128;
/// Keeps the number of tiles in step with the picture's area, however small the squares.
const MIN_TILE_SIDE: i32 = 16;

#[derive(Default)]
pub(crate) struct Painter {
    /// The place in `sprites` of each stamp, taken as solid and at the origin.
    places: FxHashMap<Stamp, Option<usize>>,
    sprites: Vec<(Sprite, bool)>,
    tiles: FxHashMap<Recipe, Arc<Tile>>,
    bytes: usize,
}

/// Everything that decides a tile's pixels, measured from its top left corner.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Recipe {
    width: i32,
    height: i32,
    strokes: Vec<Stroke>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Stroke {
    Fill(Rect, Color),
    Sprite {
        place: usize,
        x: i32,
        y: i32,
        opacity: u8,
    },
}

impl Painter {
    pub(super) fn paint(&mut self, scene: &Scene) -> Mosaic {
        if self.bytes > KEPT_BYTES {
            *self = Self::default();
        }
        let square = scene.first_square;
        let xs = edges(square.x, square.width, scene.width as i32);
        let ys = edges(square.y, square.height, scene.height as i32);
        let cells: Vec<Rect> = ys
            .windows(2)
            .flat_map(|y| {
                xs.windows(2)
                    .map(|x| Rect::new(x[0], y[0], x[1] - x[0], y[1] - y[0]))
            })
            .collect();
        let blank = |cell: &Rect| Recipe {
            width: cell.width,
            height: cell.height,
            strokes: Vec::with_capacity(4),
        };
        let mut recipes: Vec<Recipe> = cells.iter().map(blank).collect();
        for item in &scene.items {
            let Some((bounds, stroke)) = self.stroke(&item.shape) else {
                continue;
            };
            let columns = spanned(&xs, bounds.x, bounds.right());
            for row in spanned(&ys, bounds.y, bounds.bottom()) {
                for index in columns.clone().map(|column| row * (xs.len() - 1) + column) {
                    recipes[index].add(stroke, cells[index]);
                }
            }
        }
        let tiles = cells
            .into_iter()
            .zip(recipes)
            .map(|(cell, recipe)| (cell, self.tile(recipe)))
            .collect();
        Mosaic {
            bounds: Rect::new(0, 0, scene.width as i32, scene.height as i32),
            tiles,
        }
    }

    /// The part of the picture that a shape covers, and how to draw it.
    fn stroke(&mut self, shape: &Shape) -> Option<(Rect, Stroke)> {
        let stamp = match shape {
            Shape::Fill(rect, color) => return Some((*rect, Stroke::Fill(*rect, *color))),
            Shape::Stamp(stamp) => stamp,
        };
        let at_origin = Stamp {
            x: 0,
            y: 0,
            opacity: u8::MAX,
            ..stamp.clone()
        };
        let place = (*self.places.entry(at_origin).or_insert_with_key(|stamp| {
            let sprite = Sprite::draw(stamp)?;
            self.bytes += sprite.pixmap.data().len();
            self.sprites
                .push((sprite, matches!(stamp.art, Art::Custom(_))));
            Some(self.sprites.len() - 1)
        }))?;
        let Stamp { x, y, opacity, .. } = *stamp;
        Some((
            self.sprites[place].0.bounds.moved(x, y),
            Stroke::Sprite {
                place,
                x,
                y,
                opacity,
            },
        ))
    }

    fn tile(&mut self, recipe: Recipe) -> Arc<Tile> {
        let tile = self.tiles.entry(recipe).or_insert_with_key(|recipe| {
            let mut canvas = Canvas::new(recipe.width, recipe.height);
            for stroke in &recipe.strokes {
                match *stroke {
                    Stroke::Fill(rect, color) => canvas.fill(rect, color),
                    Stroke::Sprite {
                        place,
                        x,
                        y,
                        opacity,
                    } => {
                        let (sprite, shaded) = &self.sprites[place];
                        canvas.blend(sprite, x, y, opacity);
                        canvas.shaded |= shaded;
                    }
                }
            }
            let tile = canvas.finish();
            self.bytes += tile.bytes();
            Arc::new(tile)
        });
        Arc::clone(tile)
    }
}

impl Recipe {
    fn add(&mut self, stroke: Stroke, cell: Rect) {
        let local = match stroke {
            Stroke::Sprite {
                place,
                x,
                y,
                opacity,
            } => Stroke::Sprite {
                place,
                x: x - cell.x,
                y: y - cell.y,
                opacity,
            },
            Stroke::Fill(rect, color) => {
                let Some(part) = rect.intersection(cell) else {
                    return;
                };
                if part == cell && color.is_opaque() {
                    self.strokes.clear();
                }
                Stroke::Fill(part.moved(-cell.x, -cell.y), color)
            }
        };
        self.strokes.push(local);
    }
}

/// Where tiles start and end along one axis: on the edges of squares, carried on past the board.
fn edges(first_square: i32, square: i32, length: i32) -> Vec<i32> {
    let period = square * ((MIN_TILE_SIDE + square - 1) / square);
    let parts = (period + MAX_TILE_SIDE - 1) / MAX_TILE_SIDE;
    let starts = (first_square % period - period..length).step_by(period as usize);
    let inner = starts.flat_map(|start| (0..parts).map(move |part| start + period * part / parts));
    [0].into_iter()
        .chain(inner.filter(|edge| (1..length).contains(edge)))
        .chain([length])
        .collect()
}

/// The tiles along one axis that overlap `start..end`.
fn spanned(edges: &[i32], start: i32, end: i32) -> Range<usize> {
    edges[1..].partition_point(|edge| *edge <= start)
        ..edges[..edges.len() - 1].partition_point(|edge| *edge < end)
}
