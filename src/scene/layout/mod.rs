//! Where the board, its frame, the hands and the text go.

mod backdrop;

use super::font::{Pen, Weight};
use super::item::Layer;
use super::theme::Colors;
use super::{Art, Item, Rect, Stamp, Style, UNIT};
use crate::board::{Diagram, Direction, Labels, Side, Size, Square};
use crate::{Error, Result};

const SQUARE_PIXELS: std::ops::RangeInclusive<u32> = 4..=1024;
const MAX_SIDE_PIXELS: i32 = 16_384;
const MAX_PIXELS: i64 = 40_000_000;
const MAX_TEXT_BYTES: usize = 20_000;

/// The one mapping from squares to pixels, and the parts of a picture that no move changes.
#[derive(Debug)]
pub(super) struct Layout {
    pub width: i32,
    pub height: i32,
    pub square: i32,
    pub board: Rect,
    pub flipped: bool,
    size: Size,
    /// The board with its frame.
    framed: Rect,
    /// The column that holds the pieces in hand.
    tray: Option<Rect>,
    /// Where the lines that tell a move begin.
    narration_top: i32,
    pub backdrop: Vec<Item>,
}

impl Layout {
    /// Leaves room under the board for the longest of the `stories`, if there are any.
    pub fn new(diagram: &Diagram, style: &Style, stories: &[&[String]]) -> Result<Self> {
        let colors = &style.theme.0;
        let labels = if style.coordinates {
            diagram.labels
        } else {
            Labels::NONE
        };
        let mut layout = Self::bare(diagram, style, labels)?;
        let (bold, regular) = (
            layout.pen(Weight::Bold, colors),
            layout.pen(Weight::Regular, colors),
        );
        let lines = |pen, text: &str| {
            if style.caption {
                layout.wrap(pen, text)
            } else {
                Ok(Vec::new())
            }
        };
        let (header, caption) = (
            lines(bold, &diagram.header)?,
            lines(regular, &diagram.caption)?,
        );
        let mut narration_lines = 0;
        for story in stories.iter().filter(|_| style.caption) {
            narration_lines =
                narration_lines.max(1 + regular.wrap_sentences(story, layout.text_width()).len());
        }

        let padding = layout.padding();
        let band = |count: usize| {
            if count == 0 {
                0
            } else {
                count as i32 * regular.line_height() + 2 * padding
            }
        };
        layout.move_down(band(header.len()));
        layout.narration_top = layout.framed.bottom();
        let caption_top = layout.narration_top + band(narration_lines);
        layout.height = caption_top + band(caption.len());
        layout.check_size()?;

        layout.backdrop = layout.board_items(diagram, colors);
        let text = [
            layout.text(bold, &header, 0, 0),
            layout.text(regular, &caption, caption_top, 0),
        ];
        let coordinates = layout.coordinates(labels, colors);
        layout
            .backdrop
            .extend(coordinates.into_iter().chain(text.into_iter().flatten()));
        Ok(layout)
    }

    /// The board, its frame and the tray, with no room for text yet.
    fn bare(diagram: &Diagram, style: &Style, labels: Labels) -> Result<Self> {
        let square = style.square.or(diagram.square_size).unwrap_or(UNIT as u32);
        if !SQUARE_PIXELS.contains(&square) {
            let (least, most) = SQUARE_PIXELS.into_inner();
            return Err(
                Error::limit(format!("cannot draw squares of {square} pixels"))
                    .help(format!("a square has from {least} to {most}")),
            );
        }
        let (square, size) = (square as i32, diagram.size());
        let margin = |labelled: bool, wide: bool| match labelled {
            true if wide => (square * 24 / UNIT).max(15),
            true => (square * 19 / UNIT).max(12),
            false if labels == Labels::NONE => 0,
            false => (square * 5 / UNIT).max(2),
        };
        let wide = size.ranks() > 9;
        let (left, top) = (margin(labels.left, wide), margin(labels.top, wide));
        let board = Rect::new(
            left,
            top,
            square * i32::from(size.files()),
            square * i32::from(size.ranks()),
        );
        let (right, bottom) = (margin(labels.right, wide), margin(labels.bottom, wide));
        let mut framed = Rect::new(0, 0, board.right() + right, board.bottom() + bottom);
        let tray = (diagram.hand.is_some() && (style.coordinates || style.caption))
            .then(|| Rect::new(framed.right(), board.y, square, board.height));
        framed.width += tray.map_or(0, |_| square + margin(false, wide) * 2);
        Ok(Self {
            width: framed.width,
            height: framed.height,
            square,
            board,
            flipped: diagram.flipped != style.flip,
            size,
            framed,
            tray,
            narration_top: 0,
            backdrop: Vec::new(),
        })
    }

    fn move_down(&mut self, by: i32) {
        for rect in [&mut self.board, &mut self.framed]
            .into_iter()
            .chain(&mut self.tray)
        {
            rect.y += by;
        }
    }

    fn check_size(&self) -> Result<()> {
        let (width, height) = (self.width, self.height);
        if width.max(height) > MAX_SIDE_PIXELS || i64::from(width) * i64::from(height) > MAX_PIXELS
        {
            let help = format!(
                "the limit is {MAX_SIDE_PIXELS} a side and {MAX_PIXELS} in all; use smaller squares"
            );
            return Err(Error::limit(format!(
                "a picture of {width} by {height} pixels is too large"
            ))
            .help(help));
        }
        Ok(())
    }

    pub fn rect(&self, square: Square) -> Rect {
        let (file, rank) = (i32::from(square.file), i32::from(square.rank));
        let (column, row) = if self.flipped {
            (i32::from(self.size.files()) - 1 - file, rank)
        } else {
            (file, i32::from(self.size.ranks()) - 1 - rank)
        };
        self.first_square()
            .moved(column * self.square, row * self.square)
    }

    pub fn first_square(&self) -> Rect {
        Rect::new(self.board.x, self.board.y, self.square, self.square)
    }

    /// How far to turn a drawing that points up the screen, to point it this way on the board.
    pub fn bearing(&self, direction: Direction) -> u16 {
        (direction as u16 * 45 + if self.flipped { 180 } else { 0 }) % 360
    }

    /// One square's way on the screen, rightwards and downwards.
    pub fn screen_step(&self, direction: Direction) -> (i32, i32) {
        let (file, rank) = direction.step();
        let length = if self.flipped {
            -self.square
        } else {
            self.square
        };
        (i32::from(file) * length, -i32::from(rank) * length)
    }

    /// The place of a side's piece in hand, counted from that side's end of the tray.
    pub fn hand_slot(&self, side: Side, index: usize, count: usize) -> Option<Rect> {
        let tray = self.tray?;
        let offset = index as i32 * self.square.min(tray.height / 2 / count as i32);
        let near = (side == Side::White) != self.flipped;
        let y = if near {
            tray.bottom() - self.square - offset
        } else {
            tray.y + offset
        };
        Some(Rect::new(tray.x, y, self.square, self.square))
    }

    /// The move in bold, and under it what happened. Nothing, if no room was left for them.
    pub fn narration(&self, label: &str, story: &[String], colors: &Colors) -> Vec<Item> {
        let (bold, regular) = (
            self.pen(Weight::Bold, colors),
            self.pen(Weight::Regular, colors),
        );
        let story = regular.wrap_sentences(story, self.text_width());
        let lines = [
            self.text(bold, &[label.to_owned()], self.narration_top, 0),
            self.text(regular, &story, self.narration_top, 1),
        ];
        lines.into_iter().flatten().collect()
    }

    fn pen(&self, weight: Weight, colors: &Colors) -> Pen {
        Pen {
            size: (self.square * 13 / UNIT).max(10),
            weight,
            color: colors.text,
        }
    }

    fn padding(&self) -> i32 {
        (self.square * 6 / UNIT).max(4)
    }

    fn text_width(&self) -> i32 {
        self.width - 2 * self.padding()
    }

    fn wrap(&self, pen: Pen, text: &str) -> Result<Vec<String>> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(Error::limit(format!(
                "a header or caption is past the limit of {MAX_TEXT_BYTES} bytes"
            )));
        }
        Ok(pen.wrap(&printable(text), self.text_width()))
    }

    /// Centred lines in the band that starts at `top`, after `skipped` lines.
    fn text(&self, pen: Pen, lines: &[String], top: i32, skipped: i32) -> Option<Item> {
        let first = self.padding() + skipped * pen.line_height() + pen.size;
        let placed = lines.iter().zip(0..).map(|(line, row)| {
            (
                line,
                self.width as f32 / 2.0,
                (row * pen.line_height()) as f32,
            )
        });
        (!lines.is_empty()).then(|| lettering_at(Art::Lettering(pen.set(placed)), 0, top + first))
    }
}

/// Lettering is already in pixels, so it is stamped unscaled.
fn lettering_at(art: Art, x: i32, y: i32) -> Item {
    Stamp::new(art, Rect::new(x, y, UNIT, UNIT)).on(Layer::Text)
}

/// Without the characters that XML forbids or that a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    let allowed =
        |c: &char| *c == '\n' || !(c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'));
    text.chars()
        .map(|c| if c == '\t' { ' ' } else { c })
        .filter(allowed)
        .collect()
}
