//! One diagram or game in a text.

use std::ops::Range;

use super::format::fen_lines;
use super::{Format, start};
use crate::animation::diagram_after;
use crate::board::{Diagram, Side};
use crate::notation::{Game, fen, pgn};
use crate::rules::{Position, Variant};
use crate::wiki::{Reader, Template};
use crate::{Error, Result, Warning};

/// What the user has said about how to read and play. Each beats what the text says.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choices {
    /// An error here names a game that is drawn but not played, and is raised only on playing.
    pub variant: Option<Result<Variant>>,
    pub turn: Option<Side>,
    pub seed: Option<u64>,
}

pub(crate) enum Entry<'a> {
    /// No text at all: the game's start position.
    Start,
    Template(Box<Template<'a>>),
    Fen(&'a str, Range<usize>),
    Pgn(pgn::Record<'a>),
}

/// An entry as something to draw.
pub(crate) struct Still {
    pub diagram: Diagram,
    /// Chooses the symbols.
    pub variant: Option<Variant>,
    /// The position shown, if the text says whose turn it is and the rules accept it.
    pub position: Option<Position>,
    pub warnings: Vec<Warning>,
}

/// An entry as something to play on from.
pub(crate) struct Loaded {
    pub game: Game,
    /// The header, caption, marks and settings that every picture of the game keeps.
    pub origin: Diagram,
    pub warnings: Vec<Warning>,
}

/// Every entry in order. A faulty one is an error in its place.
pub(crate) fn entries<'a>(
    text: &'a str,
    format: Format,
    reader: &'a Reader,
) -> Box<dyn Iterator<Item = Result<Entry<'a>>> + 'a> {
    match format {
        Format::Wiki => Box::new(
            reader
                .read(text)
                .map(|template| Ok(Entry::Template(Box::new(template?)))),
        ),
        Format::Fen => Box::new(
            fen_lines(text).map(|(start, line)| Ok(Entry::Fen(line, start..start + line.len()))),
        ),
        Format::Pgn => Box::new(pgn::records(text).map(|record| record.map(Entry::Pgn))),
    }
}

pub(crate) fn nothing_found() -> Error {
    Error::syntax("no diagram found").at(0..0).help(
        "expected UTF-8 text with a template such as {{Chess diagram|…}} or {{RocketChess|…}}, a FEN or a PGN game; \
         --template NAME names your wiki's own template",
    )
}

impl Entry<'_> {
    pub fn span(&self) -> Range<usize> {
        match self {
            Self::Start => 0..0,
            Self::Template(template) => template.span(),
            Self::Fen(_, span) => span.clone(),
            Self::Pgn(record) => record.span(),
        }
    }

    /// Whether it is a record of a game, and not a position.
    pub fn has_moves(&self) -> bool {
        matches!(self, Self::Pgn(_))
            || matches!(self, Self::Template(template) if template.pgn().is_some())
    }

    /// The diagram as written, which need not be legal, or a game's final position.
    pub fn still(&self, choices: &Choices) -> Result<Still> {
        let mut warnings = Vec::new();
        let chosen = choices.variant.clone().and_then(Result::ok);
        let (mut diagram, variant, has_turn) = match self {
            Self::Template(template) if template.pgn().is_none() => {
                warnings.extend_from_slice(template.warnings());
                let stated = || {
                    start::stated_variant(template).unwrap_or_else(|error| {
                        warnings.push(error);
                        None
                    })
                };
                let has_turn = template.state().is_some()
                    || template
                        .fen()
                        .is_some_and(|(text, _)| start::fen_has_turn(&text));
                (template.diagram().clone(), chosen.or_else(stated), has_turn)
            }
            Self::Fen(text, span) => {
                let diagram = fen::diagram(text).map_err(|error| error.within(span.clone()));
                // An army gives its own meaning to letters, and may have letters of its own.
                let in_army = || {
                    fen::parse(text, chosen.as_ref()?)
                        .ok()
                        .map(|(position, _)| position.diagram())
                };
                (
                    in_army().map_or(diagram, Ok)?,
                    chosen,
                    start::fen_has_turn(text),
                )
            }
            _ => return Ok(self.load(choices, "")?.into_still()),
        };
        // The rules add only the check and the hands, so a position that they refuse is still drawn.
        let position = (has_turn || variant.is_some())
            .then(|| self.start(choices, "", &mut Vec::new()).ok())
            .flatten();
        if let Some(known) = position.as_ref().map(Position::diagram) {
            diagram.hand = known.hand;
            diagram.check = known.check.filter(|_| has_turn);
        }
        Ok(Still {
            diagram,
            variant,
            position: position.filter(|_| has_turn),
            warnings,
        })
    }

    /// The game so far. `next_moves` is not played, but may tell whose turn it is.
    pub fn load(&self, choices: &Choices, next_moves: &str) -> Result<Loaded> {
        let mut warnings = match self {
            Self::Template(template) => template.warnings().to_vec(),
            _ => Vec::new(),
        };
        let mut game = self
            .game(choices, next_moves, &mut warnings)
            .map_err(|error| self.placed(error))?;
        if let Some(seed) = choices.seed {
            game.seed(seed);
        }
        let mut origin = game.start().diagram();
        match self {
            Self::Template(template) if template.diagram().size() == origin.size() => {
                origin = template.diagram().clone()
            }
            _ => origin.header = heading(&game),
        }
        Ok(Loaded {
            game,
            origin,
            warnings,
        })
    }

    /// Points an error that has no place of its own at the whole entry.
    pub fn placed(&self, mut error: Error) -> Error {
        if !matches!(self, Self::Start) {
            error.span.get_or_insert_with(|| self.span());
        }
        error
    }

    fn game(
        &self,
        choices: &Choices,
        next_moves: &str,
        warnings: &mut Vec<Warning>,
    ) -> Result<Game> {
        let variant = choices.variant.clone().transpose()?;
        let mut recorded = |record: &pgn::Record, place: &dyn Fn(Error) -> Error| {
            let (game, found) = record.game(variant.as_ref(), choices.seed).map_err(place)?;
            warnings.extend(found.into_iter().map(place));
            Ok(game)
        };
        if let Self::Pgn(record) = self {
            return recorded(record, &|error| error);
        }
        if let Self::Template(template) = self
            && let Some((text, span, _)) = template.pgn()
        {
            let place = |error: Error| error.within(span.clone());
            let record = pgn::records(&text).next();
            return match record {
                Some(record) => recorded(&record.map_err(place)?, &place),
                None => Ok(Game::new(Position::start(&variant.unwrap_or_default()))),
            };
        }
        self.start(choices, next_moves, warnings).map(Game::new)
    }

    fn start(
        &self,
        choices: &Choices,
        next_moves: &str,
        warnings: &mut Vec<Warning>,
    ) -> Result<Position> {
        match self {
            Self::Template(template) => start::of_template(template, choices, next_moves, warnings),
            Self::Fen(text, span) => start::of_fen(text, span, choices, next_moves, warnings),
            Self::Start | Self::Pgn(_) => start::of_variant(choices),
        }
    }
}

impl Loaded {
    /// The game's current position.
    pub fn diagram(&self) -> Diagram {
        diagram_after(&self.game, self.game.plies().len(), &self.origin)
    }

    pub fn into_still(self) -> Still {
        let position = self.game.position().clone();
        Still {
            diagram: self.diagram(),
            variant: Some(position.variant().clone()),
            position: Some(position),
            warnings: self.warnings,
        }
    }
}

impl Still {
    pub fn picture(&self, style: &crate::Style) -> Result<crate::Picture> {
        match &self.variant {
            Some(variant) => crate::Picture::in_variant(&self.diagram, variant, style),
            None => crate::Picture::new(&self.diagram, style),
        }
    }

    /// The whole FEN where it is known, and otherwise the placement.
    pub fn fen(&self) -> String {
        self.position
            .as_ref()
            .map_or_else(|| fen::placement(&self.diagram), fen::write)
    }
}

/// The players, or else the event.
fn heading(game: &Game) -> String {
    let known = |name| {
        game.tag(name)
            .map(str::trim)
            .filter(|value| !matches!(*value, "" | "?" | "-"))
    };
    match (known("White"), known("Black")) {
        (Some(white), Some(black)) => format!("{white} – {black}"),
        _ => known("Event").unwrap_or_default().to_owned(),
    }
}
