//! The commands inside PGN comments: `[%cal]`, `[%csl]` and `[%cluster]`.

use std::fmt::Write;

use super::{Word, cluster, is_blank};
use crate::board::{Annotation, Brush, Size};
use crate::{Error, ErrorKind, Result};

/// More arrows and highlights than this on one position could not be told apart.
const MAX_ANNOTATIONS: usize = 256;
const BRUSHES: [(char, Brush); 4] = [
    ('G', Brush::Green),
    ('R', Brush::Red),
    ('Y', Brush::Yellow),
    ('B', Brush::Blue),
];

/// What the comments on one position say.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    /// The prose and the commands that are not ours, on one line and without braces.
    pub text: String,
    pub annotations: Vec<Annotation>,
    pub strike: Option<cluster::Written>,
}

impl Notes {
    pub fn read(&mut self, comment: Word<'_>, size: Size) -> Result<()> {
        let mut rest = comment;
        while let Some(open) = rest.text.find("[%") {
            let Some(close) = rest.text[open..].find(']') else {
                break;
            };
            let command = rest.slice(open..open + close + 1);
            self.add_text(&rest.text[..open]);
            self.read_command(command, size)?;
            rest = rest.skip(open + close + 1);
        }
        self.add_text(rest.text);
        Ok(())
    }

    fn read_command(&mut self, command: Word<'_>, size: Size) -> Result<()> {
        let mut words = command.slice(2..command.text.len() - 1).split();
        let name = words.next().map(|name| name.text.to_ascii_lowercase());
        match name.as_deref() {
            Some("cluster") if self.strike.is_some() => {
                return Err(Error::new(
                    ErrorKind::Move,
                    "this capture already has a cluster strike",
                )
                .at(command.span())
                .help("keep one of them"));
            }
            Some("cluster") => self.strike = Some(cluster::read(words, command.span(), size)?),
            // Drawings are decoration, so one that cannot be read stops nothing.
            Some("cal" | "csl") => {
                for annotation in words.filter_map(|word| read_annotation(word.text, size)) {
                    if self.annotations.len() == MAX_ANNOTATIONS {
                        return Err(Error::limit("there are too many arrows and highlights")
                            .at(command.span())
                            .help(format!("a position has at most {MAX_ANNOTATIONS}")));
                    }
                    self.annotations.push(annotation);
                }
            }
            _ => self.add_text(command.text),
        }
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        for word in text.split(is_blank).filter(|word| !word.is_empty()) {
            if !self.text.is_empty() {
                self.text.push(' ');
            }
            self.text.extend(word.chars().map(|c| match c {
                '{' => '(',
                '}' => ')',
                other => other,
            }));
        }
    }
}

/// Reads `Ge2e4` or `Rd5`.
fn read_annotation(text: &str, size: Size) -> Option<Annotation> {
    let (colour, squares) = text
        .split_at_checked(1)
        .filter(|_| text.len() <= "Ga10a10".len())?;
    let known = BRUSHES
        .iter()
        .find(|brush| colour.starts_with(|c: char| c.eq_ignore_ascii_case(&brush.0)));
    let brush = known.map_or(Brush::default(), |brush| brush.1);
    let square = |text: &str| text.parse().ok().filter(|&square| size.contains(square));
    let (from, to) = squares.split_at(squares.rfind(char::is_alphabetic)?);
    let to = square(to)?;
    match if from.is_empty() { to } else { square(from)? } {
        from if from == to => Some(Annotation::Highlight(to, brush)),
        from => Some(Annotation::Arrow(from, to, brush)),
    }
}

/// A comment in braces, if there is anything to say. The annotations keep their order.
pub(super) fn write(annotations: &[Annotation], text: &str) -> Option<String> {
    let letter = |brush| {
        BRUSHES
            .iter()
            .find(|entry| entry.1 == brush)
            .map_or('G', |entry| entry.0)
    };
    let spell = |annotation: &Annotation| match *annotation {
        Annotation::Arrow(from, to, brush) => ("cal", format!("{}{from}{to}", letter(brush))),
        Annotation::Highlight(square, brush) => ("csl", format!("{}{square}", letter(brush))),
    };
    let spelt: Vec<_> = annotations.iter().map(spell).collect();
    let mut commands = String::new();
    for run in spelt.chunk_by(|first, second| first.0 == second.0) {
        let items: Vec<&str> = run.iter().map(|item| item.1.as_str()).collect();
        let _ = write!(commands, "[%{} {}]", run[0].0, items.join(","));
    }
    let body = format!("{commands} {text}");
    let body = body.trim();
    (!body.is_empty()).then(|| format!("{{{body}}}"))
}
