//! Where a fault is in a stream. The stream is not in memory, so no span can point into it.

use std::io::{self, BufRead, Read};

use crate::Error;

/// How much of a line is kept on each side of a fault.
const KEPT_BYTES: usize = 100;

/// An error whose span is in the part of its line that was kept.
#[derive(Debug)]
pub(crate) struct Fault {
    pub error: Error,
    pub line: usize,
    pub column: usize,
    pub kept: String,
}

impl From<Box<Fault>> for Error {
    fn from(fault: Box<Fault>) -> Self {
        let Fault { line, column, .. } = *fault;
        Self {
            message: format!("line {line}, column {column}: {}", fault.error.message),
            span: None,
            ..fault.error
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Place {
    lines_before: usize,
    characters_before: usize,
    /// The last bytes before this place on its line.
    recent: Vec<u8>,
}

impl Place {
    pub fn line(&self) -> usize {
        self.lines_before + 1
    }

    pub fn advance(&mut self, mut passed: &[u8]) {
        if let Some(last) = memchr::memrchr(b'\n', passed) {
            self.lines_before += memchr::memchr_iter(b'\n', passed).count();
            self.characters_before = 0;
            self.recent.clear();
            passed = &passed[last + 1..];
        } else if self.characters_before == 0 {
            passed = passed.strip_prefix("\u{feff}".as_bytes()).unwrap_or(passed);
        }
        self.characters_before += characters(passed);
        self.recent.extend_from_slice(last_kept(passed));
        self.recent
            .drain(..self.recent.len().saturating_sub(KEPT_BYTES));
    }

    /// A fault in the first `length` bytes of the text that is `ahead`.
    pub fn fault_ahead(&self, error: Error, ahead: &str, length: usize) -> Box<Fault> {
        let whole = self.recent.iter().position(starts_character);
        let before = String::from_utf8_lossy(&self.recent[whole.unwrap_or(0)..]);
        Box::new(Fault {
            error: error.at(before.len()..before.len() + length),
            line: self.line(),
            column: self.characters_before + 1,
            kept: before.into_owned() + &ahead[..ahead.floor_char_boundary(KEPT_BYTES)],
        })
    }

    /// A fault in the tag that ends here, or else at this very place.
    pub fn fault_behind(mut self, error: Error) -> Box<Fault> {
        let start = memchr::memrchr(b'<', &self.recent).filter(|_| self.recent.ends_with(b">"));
        let tag = self.recent.split_off(start.unwrap_or(self.recent.len()));
        self.characters_before -= characters(&tag);
        self.fault_ahead(error, &String::from_utf8_lossy(&tag), tag.len())
    }
}

fn last_kept(bytes: &[u8]) -> &[u8] {
    &bytes[bytes.len().saturating_sub(KEPT_BYTES)..]
}

fn starts_character(byte: &u8) -> bool {
    byte & 0xc0 != 0x80
}

fn characters(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| starts_character(byte)).count()
}

/// Keeps track of the place that reading has reached.
pub(super) struct Counted<R> {
    pub input: R,
    pub place: Place,
}

impl<R: BufRead> Read for Counted<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(out)?;
        self.consume(count);
        Ok(count)
    }
}

impl<R: BufRead> BufRead for Counted<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.input.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        // The bytes being consumed are still in the buffer, so this reads nothing.
        if count > 0
            && let Ok(available) = self.input.fill_buf()
        {
            self.place.advance(&available[..count]);
        }
        self.input.consume(count);
    }
}
