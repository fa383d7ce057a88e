//! Reading an army from its TOML file.

use serde::Deserialize;
use toml::Spanned;

use super::pieces::{self, Pieces};
use super::{Army, Kind, Landing, Pawns, Shuffle};
use crate::board::{Side, Size};
use crate::error::excerpt;
use crate::rules::squares::{BySide, MAX_SIDE, Spot, Squares};
use crate::rules::state::State;
use crate::rules::{Letter, Placement, names, shuffle};
use crate::{Error, ErrorKind, Result};

const MAX_FILE_SIZE: usize = 64 * 1024;
const MAX_NAME_LENGTH: usize = 40;

pub(super) type Text = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: Text,
    #[serde(default)]
    summary: String,
    board: Text,
    start: Text,
    #[serde(default)]
    pieces: Pieces,
    #[serde(default)]
    pawns: PawnsTable,
    #[serde(default)]
    castling: CastlingTable,
    shuffle: Option<Spanned<ShuffleTable>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct PawnsTable {
    double_step: Option<Spanned<u8>>,
    promote_to: Option<Text>,
    promotion_ranks: Option<Spanned<u8>>,
    lost_pieces_only: bool,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct CastlingTable {
    kingside: Option<LandingTable>,
    queenside: Option<LandingTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LandingTable {
    king: Text,
    rook: Text,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct ShuffleTable {
    opposite_colours: Vec<Text>,
    protect_pawns: bool,
}

pub(super) fn fault<T>(value: &Spanned<T>, message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Variant, message).at(value.span())
}

/// Places an error found in a string's value. Escapes shift offsets, so they blame the whole string.
pub(super) fn inside(text: &Text, mut error: Error) -> Error {
    error.kind = ErrorKind::Variant;
    let quoted = text.span();
    if quoted.len() == text.get_ref().len() + 2 {
        error.within(quoted.start + 1..quoted.end - 1)
    } else {
        error.at(quoted)
    }
}

impl Army {
    /// Reads an army file. An error's span points into `text`.
    ///
    /// ```
    /// use rocketchess::rules::{Army, Position, Variant};
    ///
    /// let army = Army::from_toml(
    ///     r#"
    ///     name = "los-alamos"
    ///     board = "6x6"
    ///     start = "rnqknr/pppppp/6/6/PPPPPP/RNQKNR"
    ///     pawns.promote-to = "QRN"
    ///     "#,
    /// )?;
    /// let variant = Variant::with_army(army, "rocket")?;
    /// assert_eq!(Position::start(&variant).legal_moves().len(), 10);
    /// # Ok::<(), rocketchess::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self> {
        let file = File::parse(text)?;
        let size = read_size(&file.board)?;
        let start = read_start(&file.start, size)?;
        let mut used: Vec<char> = start.letters().map(|letter| letter.upper).collect();
        if let Some(letters) = &file.pawns.promote_to {
            used.extend(letters.get_ref().to_ascii_uppercase().chars());
        }
        let mut army = Self {
            source: text.to_owned(),
            name: read_name(&file.name)?,
            summary: file.summary,
            size,
            roles: pieces::roles(&file.pieces, &used, size)?,
            pawn: None,
            rook: None,
            pawns: Pawns::default(),
            landings: [
                read_landing(file.castling.kingside, size)?,
                read_landing(file.castling.queenside, size)?,
            ],
            shuffle: None,
            hand: Vec::new(),
            start: State::new(),
            approaches: Box::default(),
        };
        army.pawn = army.find(|role| role.letter == 'P');
        army.rook = army.find(|role| role.letter == 'R' && !role.royal);
        army.pawns = army.read_pawns(&file.pawns)?;
        army.set_up(&start)
            .map_err(|error| inside(&file.start, error))?;
        if let Some(table) = &file.shuffle {
            army.shuffle = Some(army.read_shuffle(table)?);
        }
        Ok(army)
    }

    fn defined(&self, letter: Letter) -> Result<Kind> {
        self.find(|role| role.letter == letter.upper).ok_or_else(|| {
            let upper = letter.upper;
            Error::syntax(format!("no piece has the letter `{upper}`"))
                .at(letter.span())
                .help(format!(
                    r#"add it to [pieces], as in `{upper} = {{ moves = "BN", figure = "archbishop" }}`"#
                ))
        })
    }

    /// The kind of a letter that is to come into play during the game.
    fn newcomer(&self, letter: Letter) -> Result<Kind> {
        let kind = self.defined(letter)?;
        if self.role(kind).royal || Some(kind) == self.pawn {
            let name = self.piece_name(kind);
            return Err(
                Error::syntax(format!("a {name} cannot come into play later"))
                    .at(letter.span())
                    .help("pawns and royal pieces start on the board"),
            );
        }
        Ok(kind)
    }

    fn read_pawns(&self, table: &PawnsTable) -> Result<Pawns> {
        let ranks = self.size.ranks();
        let zone = read_count(&table.promotion_ranks, ranks - 1)?.unwrap_or(1);
        // A double step stops short of the promotion ranks.
        let double_step = read_count(&table.double_step, ranks.saturating_sub(zone + 2))?;
        let mut promotions = Vec::new();
        if let Some(text) = &table.promote_to {
            for kind in read_kinds(text, |letter| self.newcomer(letter))? {
                if !promotions.contains(&kind) {
                    promotions.push(kind);
                }
            }
        }
        let last = |side, count: u8| {
            (ranks - count..ranks)
                .flat_map(|nth| self.rank(side, nth))
                .collect()
        };
        Ok(Pawns {
            double_step: BySide::from_fn(|side| {
                double_step.map_or(Squares::EMPTY, |rank| self.rank(side, rank - 1))
            }),
            may_promote: BySide::from_fn(|side| last(side, zone)),
            must_promote: BySide::from_fn(|side| last(side, 1)),
            promotions,
            lost_pieces_only: table.lost_pieces_only,
        })
    }

    fn set_up(&mut self, placement: &Placement) -> Result<()> {
        let mut start = State::new();
        for &(square, letter) in &placement.pieces {
            start.put(self, letter.side, self.defined(letter)?, square.into());
        }
        for &letter in placement.hand.iter().flatten() {
            let kind = self.newcomer(letter)?;
            start.hand[letter.side].add(kind);
            if !self.hand.contains(&kind) {
                self.hand.push(kind);
            }
        }
        self.start = start;
        for side in Side::BOTH {
            self.enlist(side)?;
        }
        start.check(self)?;
        start.grant_start_rights(self);
        self.start = start;
        Ok(())
    }

    /// Works out which kinds a side can come to own, and where they attack from.
    fn enlist(&mut self, side: Side) -> Result<()> {
        let starts_with = |kind| self.start.count(side, kind) > 0;
        let promotes = self.pawn.is_some_and(starts_with);
        let owns =
            |&kind: &Kind| starts_with(kind) || promotes && self.pawns.promotions.contains(&kind);
        for kind in self.kinds().filter(owns).collect::<Vec<_>>() {
            let figure = self.role(kind).figure;
            if let Some(twin) = self.find(|role| role.owners[side] && role.figure == figure) {
                let (first, second) = (self.letter(twin), self.letter(kind));
                return Err(Error::syntax(format!(
                    "`{first}` and `{second}` both have the figure `{}`",
                    figure.name()
                ))
                .help("a diagram must tell them apart: give one another `figure` in [pieces]"));
            }
            let role = &mut self.roles[kind.index()];
            role.owners[side] = true;
            for from in self.size.squares().map(Spot::from) {
                for target in role.reach[side].threats(from) {
                    self.approaches[side][target] |= Squares::of(from);
                }
            }
        }
        Ok(())
    }

    fn read_shuffle(&self, table: &Spanned<ShuffleTable>) -> Result<Shuffle> {
        let read_pair = |text: &Text| {
            let kinds = read_kinds(text, |letter| self.defined(letter))?;
            <[Kind; 2]>::try_from(kinds).map_err(|_| {
                fault(text, "this is not a pair of pieces").help(r#"write two letters, as in "BB""#)
            })
        };
        let pairs = table.get_ref().opposite_colours.iter().map(read_pair);
        let mut opposite_colours = pairs.collect::<Result<Vec<_>>>()?;
        opposite_colours.sort_unstable();
        opposite_colours.dedup();
        let rules = Shuffle {
            opposite_colours,
            protect_pawns: table.get_ref().protect_pawns,
        };
        if !shuffle::is_possible(self, &rules) {
            return Err(fault(table, "no shuffle of the first rank meets these conditions").help(
                "Black's first rank must mirror White's, with the king between two rooks if it castles",
            ));
        }
        Ok(rules)
    }
}

impl File {
    fn parse(text: &str) -> Result<Self> {
        if text.len() > MAX_FILE_SIZE {
            return Err(Error::limit("the army file is too long")
                .help(format!("the limit is {MAX_FILE_SIZE} bytes")));
        }
        toml::from_str(text).map_err(|error| {
            let message: String = error.message().trim().chars().take(200).collect();
            Error::new(ErrorKind::Variant, message)
                .at(error.span().unwrap_or_default())
                .help("an army file is TOML with `name`, `board` and `start`, and the tables [pieces], [pawns], [castling] and [shuffle]")
        })
    }
}

fn read_kinds(text: &Text, kind: impl Fn(Letter) -> Result<Kind>) -> Result<Vec<Kind>> {
    Letter::all(text.get_ref(), 0)
        .and_then(|letters| letters.into_iter().map(kind).collect())
        .map_err(|error| inside(text, error))
}

/// The name goes into wiki comments and PGN tags, so it is kept to one plain word.
fn read_name(text: &Text) -> Result<String> {
    let name = text.get_ref().to_lowercase();
    let plain = |part: &str| !part.is_empty() && part.chars().all(char::is_alphanumeric);
    if name.len() > MAX_NAME_LENGTH || !name.split('-').all(plain) || names::is_rule(&name) {
        return Err(fault(text, format!("`{}` cannot name an army", excerpt(&name))).help(format!(
            "use up to {MAX_NAME_LENGTH} letters, digits and single hyphens, and not the name of a weapon or a modifier"
        )));
    }
    Ok(name)
}

fn read_size(text: &Text) -> Result<Size> {
    let count = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|n| (2..=MAX_SIDE.into()).contains(n))
    };
    let read = || {
        let (files, ranks) = text.get_ref().split_once(['x', 'X', '×'])?;
        Size::new(count(files)?, count(ranks)?).ok()
    };
    read().ok_or_else(|| {
        fault(
            text,
            format!("cannot play on a board of `{}`", excerpt(text.get_ref())),
        )
        .help(format!(
            r#"give from 2 to {MAX_SIDE} files and ranks, as in "10x8""#
        ))
    })
}

fn read_start(text: &Text, size: Size) -> Result<Placement> {
    if text.get_ref().contains(char::is_whitespace) {
        return Err(fault(text, "the set-up holds a space")
            .help("give only the first field of a FEN, which places the pieces"));
    }
    let start = Placement::parse(text.get_ref(), 0).map_err(|error| inside(text, error))?;
    if start.size != size {
        return Err(fault(
            text,
            format!("the set-up is {}, but the board is {size}", start.size),
        )
        .help("a size is files by ranks"));
    }
    Ok(start)
}

fn read_count(number: &Option<Spanned<u8>>, most: u8) -> Result<Option<u8>> {
    match number {
        Some(number) if !(1..=most).contains(number.get_ref()) => {
            Err(
                fault(number, format!("{number} does not fit the board")).help(match most {
                    0 => "the board is too short for this key".into(),
                    _ => format!("give a number from 1 to {most}"),
                }),
            )
        }
        _ => Ok(number.as_ref().map(|number| *number.get_ref())),
    }
}

fn read_landing(table: Option<LandingTable>, size: Size) -> Result<Option<Landing>> {
    let Some(table) = table else { return Ok(None) };
    let read_file = |text: &Text| match *text.get_ref().to_ascii_lowercase().as_bytes() {
        [letter @ b'a'..=b'z'] if letter - b'a' < size.files() => Ok(letter - b'a'),
        _ => Err(fault(
            text,
            format!("`{}` is not a file of the board", excerpt(text.get_ref())),
        )
        .help(r#"give the letter of the file on which the piece lands, as in "g""#)),
    };
    let (king, rook) = (read_file(&table.king)?, read_file(&table.rook)?);
    if king == rook {
        return Err(
            fault(&table.rook, "the king and the rook land on one square")
                .help("give them different files"),
        );
    }
    Ok(Some(Landing { king, rook }))
}
