//! Puts a diagram's pieces, marks and annotations on a layout.

use super::art::{Drawing, Sign};
use super::font::{Pen, Weight};
use super::item::Layer;
use super::layout::Layout;
use super::theme::Colors;
use super::{Art, Color, Item, Rect, Scene, Stamp, Style, UNIT};
use crate::Result;
use crate::board::{
    Annotation, Cell, Diagram, Direction, Figure, Labels, Mark, Piece, Side, Size, Square,
};

/// A layout with everything needed to draw any position on it.
#[derive(Debug)]
pub(crate) struct Stage {
    pub(super) layout: Layout,
    pub(super) style: Style,
    /// The figure drawn for each figure of White and of Black.
    symbols: [[Figure; Figure::ALL.len()]; 2],
}

impl Stage {
    pub fn new(
        diagram: &Diagram,
        style: &Style,
        symbol: impl Fn(Piece) -> Figure,
        stories: &[&[String]],
    ) -> Result<Self> {
        let symbols = [Side::White, Side::Black]
            .map(|side| Figure::ALL.map(|figure| symbol(Piece::new(side, figure))));
        Ok(Self {
            layout: Layout::new(diagram, style, stories)?,
            style: style.clone(),
            symbols,
        })
    }

    pub fn size(&self) -> (u32, u32) {
        (self.layout.width as u32, self.layout.height as u32)
    }

    /// Where a square is in the picture.
    pub fn rect(&self, square: Square) -> Rect {
        self.layout.rect(square)
    }

    pub(super) fn colors(&self) -> &Colors {
        &self.style.theme.0
    }

    /// The diagram, with `extras` among its items.
    pub fn scene(&self, diagram: &Diagram, extras: Vec<Item>) -> Scene {
        let mut items = Vec::with_capacity(self.layout.backdrop.len() + extras.len() + 64);
        items.extend_from_slice(&self.layout.backdrop);
        let on_board = |square: &Square| diagram.size().contains(*square);
        let last_move = diagram
            .last_move
            .into_iter()
            .flat_map(<[Square; 2]>::from)
            .filter(on_board);
        items.extend(last_move.map(|square| {
            self.rect(square)
                .filled(self.colors().last_move, Layer::Tint)
        }));
        let check = diagram.check.filter(on_board);
        items.extend(check.map(|king| {
            self.sign(Sign::Check, self.colors().check, king)
                .on(Layer::Ground)
        }));
        items.extend(
            diagram
                .annotations
                .iter()
                .filter_map(|note| self.annotation(*note, diagram.size())),
        );
        for (square, cell) in diagram.cells() {
            self.draw_cell(cell, self.rect(square), &mut items);
        }
        self.draw_hands(diagram.hand.as_deref().unwrap_or_default(), &mut items);
        items.extend(extras);
        self.scene_of(items)
    }

    fn scene_of(&self, mut items: Vec<Item>) -> Scene {
        items.sort_by_key(|item| item.layer);
        let (width, height) = self.size();
        Scene {
            width,
            height,
            first_square: self.layout.first_square(),
            items,
        }
    }

    pub(super) fn piece(&self, mut piece: Piece, rect: Rect) -> Stamp {
        if let Some(side) = piece.side.filter(|_| !piece.inverted) {
            piece.figure = self.symbols[side as usize][piece.figure as usize];
        }
        self.style.pieces.stamp(piece, rect)
    }

    pub(super) fn sign(&self, sign: Sign, color: Color, square: Square) -> Stamp {
        Stamp::new(sign.colored(color), self.rect(square))
    }

    fn draw_cell(&self, cell: Cell, rect: Rect, items: &mut Vec<Item>) {
        let colors = self.colors();
        match cell {
            Cell::Empty => {}
            Cell::Piece(piece) => {
                items.push(self.piece(piece, rect).on(Layer::Piece));
                for (marked, ground, badge, color) in [
                    (piece.stunned, Sign::StunGround, Sign::Stun, colors.stun),
                    (piece.hit, Sign::HitGround, Sign::Hit, colors.hit),
                ] {
                    if marked {
                        items.push(Stamp::new(ground.colored(color), rect).on(Layer::Ground));
                        items.push(Stamp::new(badge.colored(color), rect).on(Layer::Badge));
                    }
                }
            }
            Cell::Mark(mark) => items.push(self.mark(mark, rect).on(Layer::Piece)),
            Cell::Unknown(code) => {
                items.push(letters(&String::from_iter(code), 20, rect).on(Layer::Piece))
            }
        }
    }

    fn mark(&self, mark: Mark, rect: Rect) -> Stamp {
        let shade = |side| {
            if side == Side::White {
                Color::WHITE
            } else {
                Color::INK
            }
        };
        let pointing = |sign: Sign, direction: Direction| {
            Stamp::new(sign.colored(Color::INK), rect).turned(self.layout.bearing(direction))
        };
        match mark {
            Mark::Cross(side) => Stamp::new(Sign::Cross.colored(shade(side)), rect),
            Mark::Dot(side) => Stamp::new(Sign::Dot.colored(shade(side)), rect),
            Mark::Digit(digit) => letters(&digit.to_string(), 28, rect),
            Mark::Arrow(direction) => pointing(Sign::Arrow, direction),
            Mark::TwoHeadedArrow(direction) => pointing(Sign::TwoHeadedArrow, direction),
        }
    }

    fn annotation(&self, annotation: Annotation, size: Size) -> Option<Item> {
        let (from, to, brush) = match annotation {
            Annotation::Arrow(from, to, brush) => (from, to, brush),
            Annotation::Highlight(square, brush) => (square, square, brush),
        };
        if !size.contains(from) || !size.contains(to) {
            return None;
        }
        let color = self.colors().brush(brush);
        if from == to {
            return Some(self.sign(Sign::Highlight, color, from).on(Layer::Ground));
        }
        let (tail, head, square) = (self.rect(from), self.rect(to), self.layout.square);
        let arrow = Drawing::Arrow {
            right: (head.x - tail.x) / square,
            down: (head.y - tail.y) / square,
            color,
        };
        Some(Stamp::new(Art::Drawing(arrow), tail).on(Layer::Arrow))
    }

    fn draw_hands(&self, hand: &[Piece], items: &mut Vec<Item>) {
        for side in [Side::White, Side::Black] {
            let held = || hand.iter().filter(move |piece| piece.side == Some(side));
            let count = held().count();
            items.extend(held().enumerate().filter_map(|(index, piece)| {
                Some(
                    self.piece(*piece, self.layout.hand_slot(side, index, count)?)
                        .on(Layer::Piece),
                )
            }));
        }
    }
}

fn letters(text: &str, size: i32, rect: Rect) -> Stamp {
    let pen = Pen {
        size,
        weight: Weight::Bold,
        color: Color::INK,
    };
    let middle = UNIT as f32 / 2.0;
    Stamp::new(
        Art::Lettering(pen.set([(text, middle, middle + pen.cap_height() / 2.0)])),
        rect,
    )
}

/// One cell alone, with nothing behind it.
pub(crate) fn cell_tile(
    cell: Cell,
    style: &Style,
    symbol: impl Fn(Piece) -> Figure,
) -> Result<Scene> {
    let mut diagram = Diagram::new(Size::new(1, 1)?);
    diagram.labels = Labels::NONE;
    let stage = Stage::new(&diagram, style, symbol, &[])?;
    let mut items = Vec::new();
    stage.draw_cell(cell, stage.layout.first_square(), &mut items);
    Ok(stage.scene_of(items))
}
