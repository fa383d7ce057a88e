//! Finding the legal move that a typed move means, or why there is none.

use super::spelling::bare_san;
use super::typed::{Lead, Step, Typed};
use crate::board::Square;
use crate::error::excerpt;
use crate::rules::{Kind, Move, Objection, Position, Status, Wing};
use crate::{Error, ErrorKind, Result};

/// The most moves that a message lists.
const SUGGESTIONS: usize = 8;

/// The move that `word` means among the `legal` moves of `position`. A null move is `None`.
pub(super) fn resolve(position: &Position, legal: &[Move], word: &str) -> Result<Option<Move>> {
    let typed = Typed::parse(word).ok_or_else(|| {
        Error::syntax(format!("`{}` is not a move", excerpt(word)))
            .help("write moves as in `Nf3`, `exd5`, `e8=Q`, `O-O`, `e2-e4` or `e2e4`, and comments in braces")
    })?;
    let resolver = Resolver {
        position,
        legal,
        word,
    };
    if legal.is_empty() {
        let ending = if position.status() == Status::Checkmate {
            "checkmated"
        } else {
            "stalemated"
        };
        let error = resolver.illegal(format!(
            "the game is over, as {} is {ending}",
            position.turn()
        ));
        return Err(error.help("remove the moves from here on"));
    }
    match typed {
        Typed::Null => resolver.pass().map(|()| None),
        Typed::Castle { wing, gate } => resolver.castle(wing, gate).map(Some),
        Typed::Step(step) => resolver.step(step).map(Some),
    }
}

/// One way to read which piece is meant.
#[derive(Clone, Copy)]
struct Mover {
    /// `None` stands for whatever is on a square that is given in full.
    kind: Option<Kind>,
    file: Option<u8>,
    rank: Option<u8>,
}

impl Mover {
    fn fits(self, square: Square, kind: Kind) -> bool {
        self.kind.is_none_or(|wanted| wanted == kind)
            && self.file.is_none_or(|file| file == square.file)
            && self.rank.is_none_or(|rank| rank == square.rank)
    }
}

/// A step whose letters have been looked up in the army.
struct Wanted {
    movers: Vec<Mover>,
    to: Square,
    captures: bool,
    victim: Option<Kind>,
    newcomer: Option<Kind>,
}

impl Wanted {
    fn is_made_by(&self, square: Square, kind: Kind) -> bool {
        self.movers.iter().any(|mover| mover.fits(square, kind))
    }
}

struct Resolver<'a> {
    position: &'a Position,
    legal: &'a [Move],
    word: &'a str,
}

impl Resolver<'_> {
    fn pass(&self) -> Result<()> {
        if self.position.variant().has_weapon() {
            Err(self.refuse(
                "a turn cannot be passed in a game with a weapon".into(),
                |_| true,
            ))
        } else if self.position.is_check() {
            Err(self.refuse("a turn cannot be passed in check".into(), |_| true))
        } else {
            Ok(())
        }
    }

    fn castle(&self, wing: Wing, gate: Option<(char, Option<Square>)>) -> Result<Move> {
        let castles = |mv: Move| mv.castling().is_some_and(|castling| castling.0 == wing);
        let Some(plain) = self
            .legal
            .iter()
            .copied()
            .find(|&mv| castles(mv) && mv.gate().is_none())
        else {
            let reason = self.position.castling_objection(wing);
            return Err(self.refuse(reason.unwrap_or_default(), |_| true));
        };
        let Some((letter, square)) = gate else {
            return Ok(plain);
        };
        let (kind, square) = (self.kind(letter)?, square.unwrap_or(plain.from()));
        let gated = self
            .legal
            .iter()
            .copied()
            .find(|&mv| castles(mv) && mv.gate() == Some((kind, square)));
        gated.ok_or_else(|| self.refuse(self.position.gating_objection(kind, square), castles))
    }

    fn step(&self, step: Step) -> Result<Move> {
        let size = self.position.army().size();
        if !size.contains(step.to) {
            return Err(self.refuse(format!("{} is not on the {size} board", step.to), |_| true));
        }
        let wanted = Wanted {
            movers: self.movers(step)?,
            to: step.to,
            captures: step.captures,
            victim: step.victim.map(|letter| self.kind(letter)).transpose()?,
            newcomer: step.newcomer.map(|letter| self.kind(letter)).transpose()?,
        };
        let matches =
            |mv: Move| mv.to() == wanted.to && mv.castling().is_none() && self.agrees(&wanted, mv);
        let mut found = self.legal.iter().copied().filter(|&mv| matches(mv));
        match (found.next(), found.next()) {
            (Some(only), None) => Ok(only),
            (Some(_), Some(_)) => Err(Error::new(
                ErrorKind::Move,
                format!("`{}` is ambiguous", self.word),
            )
            .help(format!("write one of {}", self.list(matches)))),
            (None, _) => match self.castling_meant(&wanted) {
                Some((wing, gate_square)) => {
                    self.castle(wing, step.newcomer.map(|letter| (letter, gate_square)))
                }
                None => Err(self.explain(&wanted)),
            },
        }
    }

    /// Whether a move agrees with everything that is wanted, apart from its destination.
    fn agrees(&self, wanted: &Wanted, mv: Move) -> bool {
        let victim = self.position.victim(mv);
        wanted.is_made_by(mv.from(), self.position.mover(mv))
            && (victim.is_some() || !wanted.captures)
            && (wanted.victim.is_none() || wanted.victim == victim)
            && wanted.newcomer == mv.promotion().or(mv.gate().map(|gate| gate.0))
    }

    fn kind(&self, letter: char) -> Result<Kind> {
        let army = self.position.army();
        army.kind_named(letter).ok_or_else(|| {
            let message = format!(
                "`{}` has no piece `{}`",
                army.name(),
                letter.to_ascii_uppercase()
            );
            self.illegal(message)
                .help(format!("its letters are {}", army.letters()))
        })
    }

    /// The pieces that a step's opening letters may mean.
    fn movers(&self, step: Step) -> Result<Vec<Mover>> {
        let (army, rank) = (self.position.army(), step.rank);
        let piece = |kind, file| Mover {
            kind: Some(kind),
            file,
            rank,
        };
        let letter = match step.lead {
            Lead::Nothing => {
                return Ok(vec![piece(
                    self.kind('P')?,
                    (!step.captures).then_some(step.to.file),
                )]);
            }
            Lead::PieceAndFile(letter, file) => {
                return Ok(vec![piece(self.kind(letter)?, Some(file))]);
            }
            Lead::Letter(letter) => letter,
        };
        let file = letter.to_ascii_lowercase() as u8 - b'a';
        if file >= army.size().files() {
            return Ok(vec![piece(self.kind(letter)?, None)]);
        }
        let as_file = match rank {
            Some(_) => Mover {
                kind: None,
                file: Some(file),
                rank,
            },
            None => piece(self.kind('P').or_else(|_| self.kind(letter))?, Some(file)),
        };
        let Some(as_piece) = army.kind_named(letter).map(|kind| piece(kind, None)) else {
            return Ok(vec![as_file]);
        };
        // The letter is both a file and a piece. Correct notation keeps its meaning; in text of
        // the wrong case, the board decides.
        Ok(if letter.is_uppercase() && !step.all_capitals {
            vec![as_piece]
        } else if rank.is_some()
            || letter.is_lowercase() && step.captures && self.is_near(as_file, step.to)
        {
            vec![as_file]
        } else {
            vec![as_file, as_piece]
        })
    }

    /// Whether some such piece moves the right way to get to a square.
    fn is_near(&self, mover: Mover, to: Square) -> bool {
        let mut pieces = self
            .position
            .movers()
            .filter(|&(square, kind)| mover.fits(square, kind));
        pieces.any(|(from, _)| {
            !matches!(
                self.position.objection(from, to, None),
                Some(Objection::OutOfReach(_))
            )
        })
    }

    /// Castling written as the king's move, as king takes rook, or as rook to king to gate on
    /// the rook's square. Returns the wing, and that square.
    fn castling_meant(&self, wanted: &Wanted) -> Option<(Wing, Option<Square>)> {
        let is_mover = |square| {
            self.position
                .occupant(square)
                .is_some_and(|(_, kind)| wanted.is_made_by(square, kind))
        };
        self.position.castlings().find_map(|castling| {
            let (wing, rook) = (castling.wing, castling.rook);
            let lands = wanted.to == castling.king_to
                && !wanted.captures
                && self.is_far(castling.king, wanted.to);
            if is_mover(castling.king) && (lands || Some(wanted.to) == rook) {
                return Some((wing, None));
            }
            let gates = wanted.newcomer.is_some()
                && wanted.to == castling.king
                && rook.is_some_and(is_mover);
            gates.then_some((wing, rook))
        })
    }

    fn is_far(&self, from: Square, to: Square) -> bool {
        from != to
            && matches!(
                self.position.objection(from, to, None),
                Some(Objection::OutOfReach(_))
            )
    }

    fn explain(&self, wanted: &Wanted) -> Error {
        let position = self.position;
        let pieces = || {
            position
                .movers()
                .filter(|&(square, kind)| wanted.is_made_by(square, kind))
        };
        let by_mover = |mv: Move| wanted.is_made_by(mv.from(), position.mover(mv));
        let gates = |kind| position.army().has_hand() && Some(kind) != position.army().pawn();
        let mut objections = Vec::new();
        for (from, kind) in pieces() {
            let promotion = wanted.newcomer.filter(|_| !gates(kind));
            match position.objection(from, wanted.to, promotion) {
                Some(objection) => objections.push(objection),
                None => return self.misdescribed(wanted, from),
            }
        }
        let count = objections.len();
        let reason = match objections.into_iter().max() {
            None => self.absent(wanted.movers[wanted.movers.len() - 1]),
            Some(Objection::OutOfReach(_)) if count > 1 => {
                let names = pieces()
                    .last()
                    .map(|(_, kind)| position.army().piece_name(kind));
                format!(
                    "no {} of {}'s can reach {}",
                    names.unwrap_or_default(),
                    position.turn(),
                    wanted.to
                )
            }
            Some(objection) => objection.into_reason(),
        };
        let lands = |mv: Move| by_mover(mv) && mv.to() == wanted.to;
        match self.legal.iter().any(|&mv| lands(mv)) {
            true => self.refuse(reason, lands),
            false => self.refuse(reason, by_mover),
        }
    }

    /// The error for a move that the piece on `from` could make, were it described rightly.
    fn misdescribed(&self, wanted: &Wanted, from: Square) -> Error {
        let (position, to) = (self.position, wanted.to);
        let name = |kind| position.army().piece_name(kind);
        let same = |mv: Move| (mv.from(), mv.to()) == (from, to);
        let victim = self
            .legal
            .iter()
            .find(|&&mv| same(mv))
            .and_then(|&mv| position.victim(mv));
        let reason = match (wanted.victim, victim, wanted.newcomer) {
            (Some(named), None, _) => format!("there is no {} to capture on {to}", name(named)),
            (Some(named), Some(found), _) if named != found => {
                format!("{to} holds a {}, not a {}", name(found), name(named))
            }
            (_, _, Some(kind)) if victim.is_some() || !wanted.captures => {
                return self.refuse(position.gating_objection(kind, from), same);
            }
            _ => format!("there is nothing to capture on {to}"),
        };
        let elsewhere = |mv: Move| self.agrees(wanted, mv);
        let likely = match self.legal.iter().any(|&mv| elsewhere(mv)) {
            true => self.list(elsewhere),
            false => self.list(same),
        };
        self.illegal(reason).help(format!("did you mean {likely}?"))
    }

    fn absent(&self, mover: Mover) -> String {
        let name = mover
            .kind
            .map_or("piece", |kind| self.position.army().piece_name(kind));
        let place = match (mover.file, mover.rank) {
            (Some(file), Some(rank)) => format!(" on {}", Square::new(file, rank)),
            (Some(file), None) => format!(" on the {}-file", Square::file_name(file)),
            (None, Some(rank)) => format!(" on rank {}", rank + 1),
            (None, None) => String::new(),
        };
        format!("{} has no {name}{place}", self.position.turn())
    }

    fn illegal(&self, reason: String) -> Error {
        Error::new(
            ErrorKind::Move,
            format!("illegal move `{}`: {reason}", self.word),
        )
    }

    /// An error whose help lists the legal moves that are `relevant`, or any if none is.
    fn refuse(&self, reason: String, relevant: impl Fn(Move) -> bool) -> Error {
        let any = !self.legal.iter().any(|&mv| relevant(mv));
        let moves = self.list(|mv| any || relevant(mv));
        self.illegal(reason)
            .help(format!("{} can play {moves}", self.position.turn()))
    }

    fn list(&self, include: impl Fn(Move) -> bool) -> String {
        let moves: Vec<Move> = self
            .legal
            .iter()
            .copied()
            .filter(|&mv| include(mv))
            .collect();
        let spell = |&mv: &Move| format!("`{}`", bare_san(self.position, self.legal, mv));
        let mut names: Vec<String> = moves.iter().take(SUGGESTIONS).map(spell).collect();
        if moves.len() > SUGGESTIONS {
            names.push(format!("{} more", moves.len() - SUGGESTIONS));
        }
        match names.split_last() {
            Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
            _ => names.concat(),
        }
    }
}
