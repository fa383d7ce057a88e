//! Turns raw flags into settings, reading the files that they name.

use std::path::Path;

use clap::ValueEnum;

use super::args::{ImageFormat, PictureArgs, ReadArgs, SymbolStyle};
use super::inputs::lower_case_extension;
use super::problem::{Failure, Outcome, Problem};
use super::source::Source;
use crate::board::{Annotation, Diagram, Piece};
use crate::document::Choices;
use crate::rules::{Army, Variant};
use crate::wiki::{self, Reader};
use crate::{Error, ErrorKind, Picture, PieceSet, Rasterizer, Result, Style, Symbols, Theme};

impl ReadArgs {
    pub fn reader(&self) -> Reader {
        self.template
            .iter()
            .fold(Reader::default(), |reader, name| reader.with_template(name))
    }

    pub fn choices(&self) -> Outcome<Choices> {
        Ok(Choices {
            variant: self.variant.as_deref().map(variant).transpose()?,
            turn: None,
            seed: self.seed,
        })
    }
}

/// The inner error is for a game that is drawn but not played.
fn variant(name: &str) -> Outcome<Result<Variant>> {
    let parsed = match army_file(name) {
        Some((path, words)) => Variant::with_army(
            Source::parse_file(Path::new(path), Army::from_toml)?,
            &words,
        ),
        None => name.parse(),
    };
    match parsed {
        Err(error) if error.kind != ErrorKind::Unsupported => Err(Failure::Usage(format!(
            "invalid value for '--variant': {error}"
        ))),
        parsed => Ok(parsed.map_err(|error| Error {
            span: None,
            ..error
        })),
    }
}

/// Splits `rocket+army.toml+stun` into the path and the other words. A path may hold a `+`.
fn army_file(name: &str) -> Option<(&str, String)> {
    let (before, after) = name.split_at(name.to_ascii_lowercase().rfind(".toml")? + ".toml".len());
    let (first_words, path) = before
        .rsplit_once('+')
        .filter(|_| !Path::new(before).exists())
        .unwrap_or(("", before));
    Some((
        path,
        format!("{first_words}{after}").trim_matches('+').to_owned(),
    ))
}

impl PictureArgs {
    pub fn style(&self) -> Outcome<Style> {
        Ok(Style {
            square: self.square,
            flip: self.flip,
            theme: self
                .theme
                .as_deref()
                .map_or_else(|| Ok(Theme::default()), theme)?,
            pieces: self
                .pieces
                .as_deref()
                .map_or_else(|| Ok(PieceSet::default()), piece_set)?,
            symbols: match self.symbols {
                SymbolStyle::Compound => Symbols::Compound,
                SymbolStyle::Traditional => Symbols::Traditional,
            },
            coordinates: !self.no_coordinates,
            caption: !self.no_caption,
        })
    }

    /// Adds `--arrow` and `--highlight`.
    pub fn annotate(&self, diagram: &mut Diagram) -> Result<()> {
        for annotation in self.highlight.iter().chain(&self.arrow) {
            let (flag, squares) = match *annotation {
                Annotation::Arrow(from, to, _) => ("--arrow", [from, to]),
                Annotation::Highlight(square, _) => ("--highlight", [square; 2]),
            };
            if let Some(square) = squares
                .into_iter()
                .find(|square| !diagram.size().contains(*square))
            {
                return Err(Error::syntax(format!(
                    "{flag} names {square}, which is not on this {} board",
                    diagram.size()
                )));
            }
            diagram.annotations.push(*annotation);
        }
        Ok(())
    }
}

fn theme(name: &str) -> Outcome<Theme> {
    let path = Path::new(name);
    match Theme::named(name) {
        Some(theme) => Ok(theme),
        None if path.exists() || path.extension().is_some() => {
            Ok(Source::parse_file(path, Theme::from_toml)?)
        }
        None => {
            let names = Theme::names().collect::<Vec<_>>().join(", ");
            Err(Failure::Usage(format!(
                "there is no theme `{name}`; give a theme file or one of: {names}"
            )))
        }
    }
}

fn piece_set(folder: &Path) -> Outcome<PieceSet> {
    let listing = std::fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = listing.map_err(|error| Problem::io("read", folder, &error))?;
    paths.retain(|path| piece_of(path).is_some());
    paths.sort();
    if paths.is_empty() {
        let error = Error::syntax(format!("{} holds no pieces", folder.display()));
        return Err(error
            .help("name them as in Chess_klt45.svg or wK.svg")
            .into());
    }
    let mut set = PieceSet::default();
    for (path, piece) in paths
        .iter()
        .filter_map(|path| Some((path, piece_of(path)?)))
    {
        Source::parse_file(path, |svg| set.insert(piece, svg))?;
    }
    Ok(set)
}

/// The piece that a file named as on Wikimedia Commons or lichess draws.
fn piece_of(path: &Path) -> Option<Piece> {
    let stem = path
        .file_stem()?
        .to_str()
        .filter(|_| lower_case_extension(path) == "svg")?;
    let lower = stem.to_ascii_lowercase();
    let code = match lower.as_bytes() {
        [b'w', kind] => format!("{}l", char::from(*kind)),
        [b'b', kind] => format!("{}d", char::from(*kind)),
        // The code keeps its case: `Nl` is not `nl`.
        [
            b'c',
            b'h',
            b'e',
            b's',
            b's',
            b'_' | b' ',
            _,
            _,
            b't',
            b'4',
            b'5',
        ] => stem[6..8].to_owned(),
        _ => return None,
    };
    wiki::cell(&code).piece()
}

/// The format that the flag names, or else the one that the path's extension names.
pub fn output_format<F: ValueEnum>(flag: Option<F>, path: &Path) -> Outcome<F> {
    flag.or_else(|| F::from_str(&lower_case_extension(path), true).ok())
        .ok_or_else(|| {
            let names: Vec<_> = F::value_variants()
                .iter()
                .filter_map(|format| Some(format.to_possible_value()?.get_name().to_owned()))
                .collect();
            Failure::Usage(format!(
                "cannot tell the format from `{}`; add --format {}",
                path.display(),
                names.join("|")
            ))
        })
}

impl ImageFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    pub fn encode(self, picture: &Picture, rasterizer: &mut Rasterizer) -> Vec<u8> {
        match self {
            Self::Svg => picture.to_svg().into_bytes(),
            Self::Png => rasterizer.png(picture),
        }
    }
}
