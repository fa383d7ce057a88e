//! The pages of a MediaWiki XML export, one at a time.

use std::io::{self, BufRead, Read, Take};

use quick_xml::events::Event;

use crate::{Error, ErrorKind, Result};

/// The most that one tag or one text may hold. MediaWiki's default limit for a page is 2 MiB.
const MAX_BYTES: u64 = 32 << 20;
const MAX_DEPTH: usize = 32;
const EXPORT_AGAIN: &str = "export or download it again";

/// The newest revision of a page that holds wikitext.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// Its title, with the namespace.
    pub title: String,
    /// Its wikitext.
    pub text: String,
    /// The line of the export on which the wikitext starts, from 1.
    pub line: usize,
}

/// What has been read of a page.
#[derive(Default)]
struct Draft {
    title: String,
    revision: Revision,
    newest: Revision,
}

#[derive(Default)]
struct Revision {
    /// In ISO 8601, which sorts as text.
    timestamp: String,
    model: String,
    text: String,
    line: usize,
    fault: Option<Error>,
}

impl Draft {
    /// An export with history may list the newest revision first or last.
    fn end_revision(&mut self) {
        let revision = std::mem::take(&mut self.revision);
        if revision.timestamp >= self.newest.timestamp {
            self.newest = revision;
        }
    }

    /// A module or a style sheet is no page of wikitext.
    fn finish(self) -> Option<Result<Page>> {
        let Revision {
            model,
            text,
            line,
            fault,
            ..
        } = self.newest;
        let page = Page {
            title: self.title,
            text,
            line,
        };
        matches!(model.trim(), "" | "wikitext").then(|| fault.map_or(Ok(page), Err))
    }
}

/// Streams an export of any length in little memory.
///
/// A page with a faulty entity is an error in its place. Any other fault in the XML ends the stream.
///
/// ```
/// use rocketchess::wiki::Export;
///
/// let xml = "<mediawiki><page><title>A</title><revision><text>&lt;b&gt;</text></revision></page></mediawiki>";
/// let page = Export::new(xml.as_bytes()).next().unwrap()?;
/// assert_eq!((page.title.as_str(), page.text.as_str()), ("A", "<b>"));
/// # Ok::<(), rocketchess::Error>(())
/// ```
pub struct Export<R> {
    xml: quick_xml::Reader<Take<Counted<R>>>,
    buffer: Vec<u8>,
    /// The names of the open elements, joined by slashes.
    path: String,
    started: bool,
    finished: bool,
}

impl<R: BufRead> Export<R> {
    /// Reads plain XML. Unpack a compressed export on the way in.
    pub fn new(input: R) -> Self {
        let xml = quick_xml::Reader::from_reader(
            Counted {
                input,
                line: 1,
                column: 1,
            }
            .take(MAX_BYTES),
        );
        Self {
            xml,
            buffer: Vec::new(),
            path: String::new(),
            started: false,
            finished: false,
        }
    }

    /// The outer error ends the export, and the inner one only the page.
    fn next_page(&mut self) -> Result<Option<Result<Page>>> {
        let mut draft = Draft::default();
        loop {
            self.xml.get_mut().set_limit(MAX_BYTES);
            self.buffer.clear();
            let mut literal = String::new();
            let event = self.xml.read_event_into(&mut self.buffer);
            match event.map_err(|error| Error::syntax(error.to_string()).help(EXPORT_AGAIN))? {
                Event::Start(tag) => {
                    self.path.extend(["/", tag.local_name().as_ref()]);
                    self.started = true;
                }
                Event::Empty(tag) if tag.local_name().as_ref() == "mediawiki" => {
                    self.started = true
                }
                Event::End(_) => {
                    let ends_page = self.path == "/mediawiki/page";
                    if self.path == "/mediawiki/page/revision" {
                        draft.end_revision();
                    }
                    self.path.truncate(self.path.rfind('/').unwrap_or(0));
                    if ends_page && let Some(page) = std::mem::take(&mut draft).finish() {
                        return Ok(Some(page));
                    }
                }
                Event::CData(data) => literal = data.into_inner().into_owned(),
                Event::Eof if self.started && self.path.is_empty() => return Ok(None),
                Event::Eof if self.started => {
                    return Err(Error::syntax("the export is cut short").help(EXPORT_AGAIN));
                }
                Event::Eof => return Err(not_an_export()),
                _ => {}
            }
            self.read_content(&mut draft, &literal)?;
        }
    }

    /// Adds a CDATA section's text, and the text after it, to the field that is open.
    fn read_content(&mut self, draft: &mut Draft, literal: &str) -> Result<()> {
        let (Counted { line, column, .. }, revision) =
            (self.xml.get_ref().get_ref(), &mut draft.revision);
        let (line, column) = (*line, *column);
        let field = match self.path.strip_prefix("/mediawiki") {
            Some("/page/title") => &mut draft.title,
            Some("/page/revision/timestamp") => &mut revision.timestamp,
            Some("/page/revision/model") => &mut revision.model,
            Some("/page/revision/text") => {
                if revision.line == 0 {
                    revision.line = line;
                }
                &mut revision.text
            }
            Some(path) if path.matches('/').count() > MAX_DEPTH => {
                return Err(Error::limit(format!(
                    "elements are nested more than {MAX_DEPTH} deep"
                )));
            }
            Some(_) => return self.character_data(),
            None if self.path.is_empty() => return Ok(()),
            None => return Err(not_an_export()),
        };
        self.character_data()?;
        match quick_xml::escape::unescape(&String::from_utf8_lossy(&self.buffer)) {
            Ok(text) => field.extend([literal, &text]),
            Err(error) => {
                let error = Error::syntax(format!("this text has a faulty entity: {error}"));
                revision.fault = Some(placed(
                    error.help("in XML, write `&` as `&amp;`"),
                    line,
                    column,
                ));
            }
        }
        Ok(())
    }

    /// Fills the buffer with the bytes up to the next tag, which need not be valid UTF-8.
    fn character_data(&mut self) -> Result<()> {
        self.buffer.clear();
        let mut input = self.xml.stream();
        loop {
            let available = input.fill_buf()?;
            let length = memchr::memchr(b'<', available).unwrap_or(available.len());
            self.buffer.extend_from_slice(&available[..length]);
            input.consume(length);
            if length == 0 {
                break;
            }
        }
        match self.xml.get_ref().limit() {
            0 => Err(Error::limit(format!(
                "a page is past the limit of {} MiB",
                MAX_BYTES >> 20
            ))),
            _ => Ok(()),
        }
    }
}

/// The export is not in memory, so no span can point into it.
fn placed(error: Error, line: usize, column: usize) -> Error {
    Error {
        message: format!("line {line}, column {column}: {}", error.message),
        ..error
    }
}

fn not_an_export() -> Error {
    Error::new(ErrorKind::Unsupported, "this is not a MediaWiki export")
        .help("an export, as Special:Export makes it, starts with `<mediawiki>`")
}

impl<R: BufRead> Iterator for Export<R> {
    type Item = Result<Page>;

    fn next(&mut self) -> Option<Result<Page>> {
        if self.finished {
            return None;
        }
        let page = self.next_page();
        self.finished = !matches!(page, Ok(Some(_)));
        page.unwrap_or_else(|error| {
            let Counted { line, column, .. } = self.xml.get_ref().get_ref();
            Some(Err(placed(error, *line, *column)))
        })
    }
}

/// Keeps track of the line, and the column in bytes, that reading has reached.
struct Counted<R> {
    input: R,
    line: usize,
    column: usize,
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
            let passed = &available[..count];
            self.line += memchr::memchr_iter(b'\n', passed).count();
            self.column =
                memchr::memrchr(b'\n', passed).map_or(self.column + count, |last| count - last);
        }
        self.input.consume(count);
    }
}
