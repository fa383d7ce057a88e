//! The rows as an editor wrote them. The wiki only counts pipes, so this is how slips are found.

use std::ops::Range;

use super::arguments::{Arguments, Value};
use super::codes;
use super::edit::Faults;
use crate::board::{Cell, Size};
use crate::{Error, ErrorKind};

/// A run of unnamed arguments, by their positions from 0.
type Row = Range<usize>;

pub(super) struct Rows<'a, 'p> {
    arguments: &'a Arguments<'p>,
    rows: Vec<Row>,
}

impl<'a, 'p> Rows<'a, 'p> {
    /// Rows end at each `|=` where those are used between squares, and otherwise at line ends.
    pub fn new(arguments: &'a Arguments<'p>) -> Self {
        let count = arguments.unnamed.len();
        let mut ends: Vec<_> = arguments
            .dividers
            .iter()
            .map(|divider| divider.after)
            .collect();
        ends.dedup();
        let divided = ends
            .iter()
            .filter(|&&end| end > 3 && end + 1 < count)
            .count()
            > 1;
        let ends_line = |&end: &usize| arguments.unnamed[end - 1].raw().contains(['\n', '\r']);
        ends.extend((1..=if divided { 3 } else { count }).filter(ends_line));
        ends.extend([0, count]);
        ends.sort_unstable();
        ends.dedup();
        Self {
            arguments,
            rows: ends.windows(2).map(|pair| pair[0]..pair[1]).collect(),
        }
    }

    /// The commonest length of a row, if there are several rows.
    pub fn usual_length(&self) -> Option<usize> {
        let mut lengths: Vec<_> = self
            .rows
            .iter()
            .map(Row::len)
            .filter(|&length| length > 2)
            .collect();
        lengths.sort_unstable();
        lengths
            .chunk_by(PartialEq::eq)
            .filter(|same| same.len() > 1)
            .max_by_key(|same| same.len())
            .map(|same| same[0])
    }

    /// Where the first row of about this length starts, and how many such rows there are.
    pub fn extent(&self, length: usize) -> (usize, usize) {
        let mut rows = self
            .rows
            .iter()
            .filter(|row| row.len() > length / 2 && row.len() > 2);
        let start = rows
            .next()
            .map_or(0, |first| first.end.saturating_sub(length).max(first.start));
        (start, 1 + rows.count())
    }

    /// Warns of the first row that is off, or else of each wrong rank label.
    pub fn check(&self, size: Size, lead: usize, name: Range<usize>, faults: &mut Faults) {
        if self.arguments.has_numbered(lead..lead + size.area())
            && self.arguments.unnamed.len() < lead + size.area()
        {
            return;
        }
        match self
            .first_fault(size, lead)
            .or_else(|| self.wrong_total(size, lead, name))
        {
            Some(fault) => faults.misaligned(fault),
            None => {
                self.check_labels(size, lead, faults);
                self.check_leftovers(lead + size.area() + 1, faults);
            }
        }
    }

    fn first_fault(&self, size: Size, lead: usize) -> Option<Error> {
        let (files, end) = (usize::from(size.files()), lead + size.area());
        // Rows that are wrapped, or a square to a line, tell nothing.
        if self
            .usual_length()
            .is_none_or(|length| length < files && files % length == 0)
            && self.rows.len() > usize::from(size.ranks()) + 4
        {
            return None;
        }
        let is_off = |row: &&Row| {
            row.end > lead
                && row.start < end
                && !(row.end - lead).is_multiple_of(files)
                && !self.ends_in_caption(row, end)
        };
        let row = self.rows.iter().find(is_off)?;
        let next = self.rows.iter().find(|next| next.start == row.end);
        let shifted = match next {
            _ if row.start < lead && row.len() == files => Some(row),
            Some(next)
                if row.start <= lead
                    && row.end - lead <= 2
                    && next.len() == files
                    && self.label(row.start).is_none() =>
            {
                Some(next)
            }
            _ => None,
        };
        if let Some(first) = shifted {
            let help = if lead == 0 {
                "this template has no alignment or header"
            } else {
                "give exactly two, the alignment and the header, even if blank"
            };
            let error = Error::syntax(format!(
                "the squares are shifted: the first row follows {} arguments, not {lead}",
                first.start
            ));
            return Some(error.at(self.span(first)).help(help));
        }
        let squares = row.start.max(lead)..row.end;
        let expected = (squares.len() + files / 2).max(files) / files * files;
        let rank = usize::from(size.ranks()) - (squares.start - lead) / files;
        let message = match squares.len() {
            count if expected > files => {
                format!("the rows from rank {rank} have {count} squares, not {expected}")
            }
            1 => format!("the row for rank {rank} has 1 square, not {files}"),
            count => format!("the row for rank {rank} has {count} squares, not {files}"),
        };
        let cure = if squares.len() < expected {
            "add a `|` for each missing square"
        } else {
            "remove the extra `|`"
        };
        Some(Error::syntax(message).at(self.span(&squares)).help(format!(
            "{cure}: the wiki counts pipes, so every later square shifts"
        )))
    }

    /// Whether the row is the last, and runs on only into the caption and blanks.
    fn ends_in_caption(&self, row: &Row, end: usize) -> bool {
        let Some([caption, rest @ ..]) =
            self.arguments.unnamed.get(end..).filter(|_| row.end > end)
        else {
            return false;
        };
        let divided_after = self
            .arguments
            .dividers
            .iter()
            .any(|divider| divider.after == row.end);
        !divided_after && !is_code(caption) && rest.iter().all(|value| value.core().is_empty())
    }

    fn wrong_total(&self, size: Size, lead: usize, name: Range<usize>) -> Option<Error> {
        let (files, ranks, end) = (usize::from(size.files()), size.ranks(), lead + size.area());
        let given = self.arguments.unnamed.len().saturating_sub(lead);
        let last_is_caption =
            || given == size.area() && self.arguments.unnamed[end - 1].text().chars().count() > 4;
        if given < size.area() || last_is_caption() {
            let error = Error::syntax(format!(
                "this diagram has {} squares, not {}",
                given.min(size.area() - 1),
                size.area()
            ));
            return Some(
                error
                    .at(name)
                    .help(format!("write {ranks} rows of {files} squares")),
            );
        }
        let surplus = self
            .rows
            .iter()
            .find(|row| row.end >= end + files.max(3) && row.len() >= files)?;
        let error = Error::syntax(format!("this diagram has more than {ranks} rows"))
            .at(self.span(&(surplus.start.max(end)..surplus.end)));
        Some(error.help("remove a row: the wiki takes the square after the last as the caption"))
    }

    fn check_labels(&self, size: Size, lead: usize, faults: &mut Faults) {
        for (rank, start) in (1..=size.ranks())
            .rev()
            .zip((lead..).step_by(size.files().into()))
        {
            if let Some((label, written)) = self
                .label(start)
                .filter(|(_, written)| *written != u32::from(rank))
            {
                let warning = Error::new(
                    ErrorKind::Cosmetic,
                    format!("rank {rank} is labelled {written}"),
                );
                faults.mendable(
                    warning.help(format!(
                        "write {rank}; rows count by their order, not by their labels"
                    )),
                    label.core(),
                    &rank.to_string(),
                );
            }
        }
    }

    fn check_leftovers(&self, used: usize, faults: &mut Faults) {
        if let Some(value) = self
            .arguments
            .unnamed
            .iter()
            .skip(used)
            .find(|value| !value.core().is_empty())
        {
            let warning =
                Error::syntax("MediaWiki ignores this text, as it comes after the caption")
                    .at(value.core());
            faults
                .warnings
                .push(warning.help("remove the `|` before it, or write `{{!}}` to show one"));
        }
    }

    /// The number written before the argument at this position.
    fn label(&self, position: usize) -> Option<(&Value<'p>, u32)> {
        let dividers = &self.arguments.dividers;
        let divider = dividers[..dividers.partition_point(|divider| divider.after <= position)]
            .last()
            .filter(|last| last.after == position)?;
        Some((&divider.label, divider.label.text().parse().ok()?))
    }

    /// From the row's first pipe to its last square.
    fn span(&self, row: &Row) -> Range<usize> {
        let (first, last) = (
            &self.arguments.unnamed[row.start],
            &self.arguments.unnamed[row.end - 1],
        );
        first.span.start - 1
            ..last.span.start + last.raw().find(['\n', '\r']).unwrap_or(last.span.len())
    }
}

/// Whether the value is a known code and nothing else.
pub(super) fn is_code(value: &Value) -> bool {
    let text = value.text();
    let reading = codes::read(&text, false);
    !matches!(reading.cell, Cell::Empty | Cell::Unknown(_)) && reading.code.len() == text.len()
}
