//! A call's parts as positional and named arguments.

use std::borrow::Cow;
use std::ops::Range;

use super::name::trim;
use super::scan::Part;
use super::token::visible;
use crate::error::excerpt;
use crate::{Error, Warning};

/// Every name that a module of the family reads.
const SETTINGS: [&str; 19] = [
    "size",
    "reverse",
    "letters",
    "numbers",
    "clear",
    "fen",
    "align",
    "header",
    "footer",
    "pgn",
    "style",
    "rows",
    "cols",
    "lightdark",
    "transparent",
    "altprefix",
    "noframe",
    "width",
    "height",
];

/// More stray arguments than this in one diagram teach nothing new.
const MAX_STRAY_WARNINGS: usize = 8;

/// An argument's value, padding and comments included.
#[derive(Clone, Debug)]
pub(super) struct Value<'a> {
    page: &'a str,
    pub span: Range<usize>,
}

impl<'a> Value<'a> {
    pub fn new(page: &'a str, span: Range<usize>) -> Self {
        Self { page, span }
    }

    pub fn raw(&self) -> &'a str {
        &self.page[self.span.clone()]
    }

    /// From the first character that is neither space nor comment to the last.
    pub fn core(&self) -> Range<usize> {
        if !self.raw().as_bytes().contains(&b'<') {
            return trim(self.page, self.span.clone());
        }
        let words = visible(self.page, self.span.clone())
            .map(|word| trim(self.page, word))
            .filter(|word| !word.is_empty());
        words
            .reduce(|first, last| first.start..last.end)
            .unwrap_or(self.span.start..self.span.start)
    }

    /// Trimmed, and with no comments.
    pub fn text(&self) -> Cow<'a, str> {
        let core = self.core();
        match &self.page[core.clone()] {
            plain if !plain.as_bytes().contains(&b'<') => plain.into(),
            _ => visible(self.page, core)
                .map(|word| &self.page[word])
                .collect(),
        }
    }
}

/// A `|=`: a named argument with no name, which holds a label that the wiki never reads.
pub(super) struct Divider<'a> {
    /// How many unnamed arguments come before it.
    pub after: usize,
    pub label: Value<'a>,
}

#[derive(Default)]
pub(super) struct Arguments<'a> {
    pub unnamed: Vec<Value<'a>>,
    pub dividers: Vec<Divider<'a>>,
    /// Arguments such as `67=…`, with their positions from 0.
    numbered: Vec<(usize, Value<'a>)>,
    named: Vec<(Value<'a>, Value<'a>)>,
}

impl<'a> Arguments<'a> {
    pub fn new(page: &'a str, parts: &[Part]) -> Self {
        let mut arguments = Self {
            unnamed: Vec::with_capacity(parts.len()),
            ..Self::default()
        };
        for Part { span, equals } in parts.iter().cloned() {
            let Some(equals) = equals else {
                arguments.unnamed.push(Value::new(page, span));
                continue;
            };
            let (name, value) = (
                Value::new(page, span.start..equals.start),
                Value::new(page, equals.end..span.end),
            );
            let text = name.text();
            match text.parse::<usize>() {
                _ if text.is_empty() => arguments.dividers.push(Divider {
                    after: arguments.unnamed.len(),
                    label: value,
                }),
                Ok(number) if !text.starts_with(['0', '+']) => {
                    arguments.numbered.push((number - 1, value))
                }
                _ => arguments.named.push((name, value)),
            }
        }
        arguments
    }

    /// The first so many positions. Of two arguments for one position, the later wins.
    pub fn positions(&self, count: usize) -> Vec<Option<Value<'a>>> {
        let mut values: Vec<_> = (0..count)
            .map(|index| self.unnamed.get(index).cloned())
            .collect();
        for (index, value) in &self.numbered {
            if let Some(place) = values.get_mut(*index)
                && place
                    .as_ref()
                    .is_none_or(|earlier| earlier.span.start < value.span.start)
            {
                *place = Some(value.clone());
            }
        }
        values
    }

    pub fn has_numbered(&self, positions: Range<usize>) -> bool {
        self.numbered
            .iter()
            .any(|(index, _)| positions.contains(index))
    }

    pub fn named(&self, wanted: &str) -> Option<&Value<'a>> {
        let found = self
            .named
            .iter()
            .rfind(|(name, _)| name.text().eq_ignore_ascii_case(wanted));
        found.map(|(_, value)| value)
    }

    /// A setting's value in lower case.
    pub fn setting(&self, name: &str) -> Option<String> {
        Some(self.named(name)?.text().to_lowercase())
    }

    /// The first run of digits in a setting, as in `30px`.
    pub fn number(&self, name: &str) -> Option<u32> {
        let text = self.named(name)?.text();
        let digits = text
            .split(|c: char| !c.is_ascii_digit())
            .find(|run| !run.is_empty())?;
        Some(digits.parse().unwrap_or(u32::MAX))
    }

    /// The names of settings that are not in lower case, and how they should be.
    pub fn miscased(&self) -> impl Iterator<Item = (Range<usize>, &'static str)> {
        let right = |name: &Value| {
            SETTINGS
                .into_iter()
                .find(|known| name.text().eq_ignore_ascii_case(known) && name.text() != *known)
        };
        self.named
            .iter()
            .filter_map(move |(name, _)| Some((name.core(), right(name)?)))
            .take(MAX_STRAY_WARNINGS)
    }

    /// A warning for each named argument that the wiki throws away.
    pub fn strays(&self, caption_position: usize) -> impl Iterator<Item = Warning> {
        let has_position = self.named("fen").or(self.named("pgn")).is_some();
        let warn = move |(name, value): &(Value, Value)| {
            let key = name.text().to_lowercase();
            let warning = match key.as_str() {
                "header" | "footer" if !has_position && !value.core().is_empty() => {
                    let position = if key == "header" { 2 } else { caption_position };
                    Error::syntax(format!("MediaWiki reads `{key}=` only beside `fen=`")).help(format!("write `{position}=` in its place"))
                }
                known if SETTINGS.contains(&known) => return None,
                _ => match SETTINGS.iter().find(|known| key.len() < 12 && key.len() > 3 && strsim::osa_distance(known, &key) == 1) {
                    Some(near) => Error::syntax(format!("MediaWiki ignores `{}=`", excerpt(&key))).help(format!("did you mean `{near}=`?")),
                    None => Error::syntax("MediaWiki drops this text: its `=` makes it a named argument").help(format!(
                        "write `{{{{=}}}}` for the `=`, or start a caption with `{caption_position}=`"
                    )),
                },
            };
            Some(warning.at(name.core().start..value.span.start))
        };
        self.named.iter().filter_map(warn).take(MAX_STRAY_WARNINGS)
    }
}
