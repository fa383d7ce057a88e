//! A game's current position as wikitext.

use std::ops::Range;

use super::Loaded;
use super::start::fen_has_turn;
use crate::board::Size;
use crate::notation::{Game, fen, pgn};
use crate::rules::{Position, Variant};
use crate::wiki::{self, Reader, Rewritten, Template};
use crate::{Error, ErrorKind, Result};

/// The page with only the changed cells and the state comment changed.
pub(crate) fn rewritten(template: &Template, game: &Game) -> Result<Rewritten> {
    let position = game.position();
    let (after, state) = (position.diagram(), state(position));
    if let Some((text, span, plies)) = template.pgn() {
        return with_more_moves(
            template,
            game,
            plies,
            span.start..span.start + moves_end(&text).min(span.len()),
        );
    }
    Ok(match template.fen() {
        Some((text, span)) if fen_has_turn(&text) => {
            template.with_text(span, &fen::write(position), &after, Some(&state))
        }
        Some((_, span)) => {
            let board = fen::write(position);
            let words = board.split(' ').enumerate().filter(|(index, word)| {
                *index == 0 || word.starts_with("hit=") || word.starts_with("stun=")
            });
            template.with_text(
                span,
                &words.map(|(_, word)| word).collect::<Vec<_>>().join(" "),
                &after,
                Some(&state),
            )
        }
        None => template.with_squares(&game.start().diagram(), &after, &state),
    })
}

/// A template with `pgn=` keeps its moves, and gets the new ones after them.
fn with_more_moves(
    template: &Template,
    game: &Game,
    plies: usize,
    moves: Range<usize>,
) -> Result<Rewritten> {
    if game.plies().len() < plies
        || *game.start().variant() != Variant::default() && game.tag("Variant").is_none()
    {
        let error = Error::new(
            ErrorKind::Unsupported,
            "`pgn=` can only take further moves of its own game",
        );
        return Err(error
            .at(moves)
            .help("print the position with `--to fen`, or the game with `--to pgn`"));
    }
    let mut recorded = game.clone();
    recorded.truncate(plies);
    let mut added = pgn::movetext(game).split_off(pgn::movetext(&recorded).len());
    // A comment's brace must not touch those that close the template.
    added.extend(added.ends_with('}').then_some(' '));
    let new = template.with_text(
        moves.end..moves.end,
        &added,
        &game.position().diagram(),
        None,
    );
    if plies_in(&new.page[new.template.clone()], template.name()) != Some(game.plies().len()) {
        let error = Error::syntax("a wiki would not read the new moves in this `pgn=`");
        return Err(error
            .at(moves)
            .help("leave `|`, `[[`, tags and `;` comments out of the moves"));
    }
    Ok(new)
}

/// The length of the game that a template with `pgn=` reads as.
fn plies_in(wikitext: &str, name: &str) -> Option<usize> {
    let reader = Reader::default().with_template(name);
    let (_, _, plies) = reader.read(wikitext).next()?.ok()?.pgn()?;
    Some(plies)
}

/// Where the moves end and any result starts.
fn moves_end(pgn: &str) -> usize {
    let without_result = ["*", "1-0", "0-1", "1/2-1/2"]
        .iter()
        .find_map(|result| pgn.strip_suffix(result));
    without_result.unwrap_or(pgn).trim_end().len()
}

/// A tidy template and its state comment, for input that had no template.
pub(crate) fn fresh_wikitext(loaded: &Loaded) -> (String, Option<crate::Warning>) {
    let (position, diagram) = (loaded.game.position(), loaded.diagram());
    let rocket_chess = position.variant().has_weapon() && diagram.size() == Size::CHESS;
    let warning = wiki::unshown_marks(&diagram, rocket_chess);
    let template = wiki::write(&diagram, rocket_chess);
    (
        format!(
            "{}{}",
            template.trim_end(),
            wiki::state_comment(&state(position))
        ),
        warning,
    )
}

fn state(position: &Position) -> String {
    format!("{} {}", position.variant(), fen::write_state(position))
}
