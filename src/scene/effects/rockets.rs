//! Rockets fly and stop, leave the board, are absorbed or turn back.

use super::{Film, TICK_MS};
use crate::board::{Direction, Square};
use crate::rules::{Event, Impact};
use crate::scene::art::Sign;
use crate::scene::item::Layer;
use crate::scene::{Item, Rect, Stage, Stamp};

/// In squares a frame.
const SPEED: f32 = 0.4;
/// A rocket has arrived when its nose, this far ahead of its middle, is well inside the square.
const NOSE: f32 = 0.3;

struct Flight {
    from: Square,
    to: Square,
    direction: Direction,
    impact: Impact,
}

impl Flight {
    /// The squares from the launch to where it stops or turns.
    fn reach(&self) -> f32 {
        let squares = f32::from(
            self.from
                .file
                .abs_diff(self.to.file)
                .max(self.from.rank.abs_diff(self.to.rank)),
        );
        squares
            + if self.impact == Impact::LeftBoard {
                0.9
            } else {
                -NOSE
            }
    }

    /// The whole way that it flies.
    fn length(&self) -> f32 {
        match self.impact {
            Impact::Deflected => 2.0 * self.reach() - NOSE,
            _ => self.reach(),
        }
    }

    /// The square that its flight ends on.
    fn end(&self) -> Option<Square> {
        match self.impact {
            Impact::LeftBoard => None,
            Impact::Deflected => Some(self.from),
            Impact::Hit | Impact::Absorbed => Some(self.to),
        }
    }

    fn place(&self, stage: &Stage, squares: f32) -> Rect {
        let (x, y) = stage.layout.screen_step(self.direction);
        let start = stage.rect(self.from);
        start.towards(start.moved(x, y), squares)
    }

    /// A dashed line behind the rocket, which stays to show where it went.
    fn trail(&self, stage: &Stage, flown: f32) -> impl Iterator<Item = Item> {
        let thickness = (stage.layout.square / 11).max(2);
        let middle = (stage.layout.square - thickness) / 2;
        let point = move |squares| {
            let place = self.place(stage, squares);
            Rect::new(place.x + middle, place.y + middle, thickness, thickness)
        };
        let end = flown.min(self.reach());
        let starts = (1..)
            .map(|dash| dash as f32 / 3.0 + 0.11)
            .take_while(move |start| *start < end);
        starts.filter_map(move |start| {
            let dash = point(start)
                .union(point(start + 0.11))
                .intersection(stage.layout.board)?;
            Some(dash.filled(stage.colors().hit, Layer::Trail))
        })
    }

    fn rocket(&self, stage: &Stage, flown: f32) -> Option<Item> {
        let returning = flown > self.reach();
        let squares = if returning {
            2.0 * self.reach() - flown
        } else {
            flown
        };
        let rocket = Stamp::new(
            Sign::Rocket.colored(stage.colors().hit),
            self.place(stage, squares),
        )
        .turned(stage.layout.bearing(self.direction) + if returning { 180 } else { 0 });
        let leaving = self.impact == Impact::LeftBoard && self.reach() - flown < SPEED;
        (flown < self.length()).then(|| {
            rocket
                .faded(if leaving { 0.5 } else { 1.0 })
                .on(Layer::Effect)
        })
    }
}

impl Film<'_> {
    /// Returns the trails and shields, which stay up while the rest of the weapon plays out.
    pub(super) fn rockets(&mut self) -> Vec<Item> {
        let flights = self.find(|event| match *event {
            Event::Rocket {
                from,
                direction,
                to,
                impact,
            } => Some(Flight {
                from,
                to,
                direction,
                impact,
            }),
            _ => None,
        });
        let Some(longest) = flights.iter().map(Flight::length).reduce(f32::max) else {
            return Vec::new();
        };
        // Short flights are slowed, or they would be over before the eye found them.
        let slowness = if longest < 2.0 {
            3
        } else if longest < 5.0 {
            2
        } else {
            1
        };
        for frame in 1..=(longest / SPEED).ceil() as u32 + 1 {
            let flown = frame as f32 * SPEED;
            let mut extras = self.traces(&flights, flown);
            for flight in &flights {
                extras.extend(flight.rocket(self.stage, flown));
                let since = flown - flight.length();
                let struck = flight
                    .end()
                    .filter(|end| since >= 0.0 && self.is_hit_by_this_move(*end));
                if let Some(square) = struck {
                    self.strike(square);
                    let burst = (since < 2.0 * SPEED)
                        .then(|| self.burst(square, if since < SPEED { 0.8 } else { 1.15 }));
                    extras.extend(burst);
                }
            }
            self.shoot(extras, TICK_MS + 20 * slowness);
        }
        self.traces(&flights, f32::MAX)
    }

    fn traces(&self, flights: &[Flight], flown: f32) -> Vec<Item> {
        let mut items = Vec::new();
        for flight in flights {
            items.extend(flight.trail(self.stage, flown));
            if flown >= flight.reach()
                && matches!(flight.impact, Impact::Absorbed | Impact::Deflected)
            {
                items.push(self.shield(flight.to));
            }
        }
        items
    }
}
