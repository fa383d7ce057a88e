//! The move itself.

use super::{Film, TICK_MS};
use crate::board::Cell;
use crate::rules::Event;
use crate::scene::item::Layer;

/// How far along its way a piece is in each frame: it starts and stops gently.
const SLIDE: [f32; 5] = [0.08, 0.27, 0.52, 0.76, 0.93];

impl Film<'_> {
    pub(super) fn slide(&mut self) {
        let stage = self.stage;
        let movers = self.find(|event| match *event {
            Event::Moved { piece, from, to } => Some((piece, from, to)),
            _ => None,
        });
        let captured = self.find(|event| match *event {
            Event::Captured { piece, at } => Some((piece, at)),
            _ => None,
        });
        if movers.is_empty() {
            return;
        }
        for (_, from, _) in &movers {
            self.board[*from] = Cell::Empty;
        }
        for progress in SLIDE {
            let sliding = movers.iter().map(|&(piece, from, to)| {
                stage
                    .piece(piece, stage.rect(from).towards(stage.rect(to), progress))
                    .on(Layer::Moving)
            });
            let mut extras: Vec<_> = sliding.collect();
            for &(piece, at) in captured.iter().filter(|_| progress > 0.7) {
                self.board[at] = Cell::Empty;
                extras.push(
                    stage
                        .piece(piece, stage.rect(at))
                        .faded((1.0 - progress) * 2.5)
                        .on(Layer::Piece),
                );
            }
            self.shoot(extras, TICK_MS);
        }
        for (mut piece, _, to) in movers {
            piece.hit = false;
            self.board[to] = Cell::Piece(piece);
        }
    }

    /// Promoted and gated pieces grow into place, and stuns wear off.
    pub(super) fn arrivals(&mut self) {
        for event in self.events {
            match *event {
                Event::Promoted { piece, at } | Event::Gated { piece, at } => {
                    self.shoot(Vec::new(), 3 * TICK_MS);
                    self.board[at] = Cell::Empty;
                    for scale in [0.5, 0.9, 1.25, 1.12] {
                        let growing = self.stage.piece(piece, self.stage.rect(at)).scaled(scale);
                        self.shoot(vec![growing.on(Layer::Moving)], TICK_MS);
                    }
                    self.board[at] = Cell::Piece(piece);
                }
                Event::Recovered { at } => self.change(at, |piece| piece.stunned = false),
                _ => {}
            }
        }
    }
}
