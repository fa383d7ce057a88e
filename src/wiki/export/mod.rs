//! The pages of a MediaWiki XML export, one at a time.

mod place;

use std::io::{BufRead, Read, Take};

use quick_xml::escape::unescape;
use quick_xml::events::Event;

use self::place::{Counted, Fault, Place};
use crate::error::excerpt;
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
    fault: Option<Box<Fault>>,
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
    fn finish(self) -> Option<Result<Page, Box<Fault>>> {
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
        let place = Place::default();
        let xml = quick_xml::Reader::from_reader(Counted { input, place }.take(MAX_BYTES));
        Self {
            xml,
            buffer: Vec::new(),
            path: String::new(),
            started: false,
            finished: false,
        }
    }

    /// As `next`, with the line of any fault kept for quoting.
    pub(crate) fn page_or_fault(&mut self) -> Option<Result<Page, Box<Fault>>> {
        if self.finished {
            return None;
        }
        let page = self.next_page();
        self.finished = !matches!(page, Ok(Some(_)));
        page.unwrap_or_else(|error| Some(Err(self.place().fault_behind(error))))
    }

    fn place(&self) -> Place {
        self.xml.get_ref().get_ref().place.clone()
    }

    /// The outer error ends the export, and the inner one only the page.
    fn next_page(&mut self) -> Result<Option<Result<Page, Box<Fault>>>> {
        let mut draft = Draft::default();
        loop {
            self.xml.get_mut().set_limit(MAX_BYTES);
            self.buffer.clear();
            let mut literal = String::new();
            let event = self.xml.read_event_into(&mut self.buffer);
            match event.map_err(faulty_xml)? {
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
        let (place, revision) = (self.place(), &mut draft.revision);
        let field = match self.path.strip_prefix("/mediawiki") {
            Some("/page/title") => &mut draft.title,
            Some("/page/revision/timestamp") => &mut revision.timestamp,
            Some("/page/revision/model") => &mut revision.model,
            Some("/page/revision/text") => {
                if revision.line == 0 {
                    revision.line = place.line();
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
        let escaped = String::from_utf8_lossy(&self.buffer);
        match unescape(&escaped) {
            Ok(text) => field.extend([literal, &text]),
            Err(_) => revision.fault = Some(faulty_entity(place, &escaped)),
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

/// The reader's own message names only the kind of fault, and its source the cause.
fn faulty_xml(error: quick_xml::Error) -> Error {
    let cause = std::error::Error::source(&error).map(|cause| format!(": {cause}"));
    Error::syntax(format!("{error}{}", cause.unwrap_or_default())).help(EXPORT_AGAIN)
}

/// The first `&` that starts no entity, in a text that starts at `place`.
fn faulty_entity(mut place: Place, text: &str) -> Box<Fault> {
    let candidates = text.match_indices('&').map(|(start, _)| {
        let rest = text[start + 1..].trim_start_matches(|c: char| c.is_alphanumeric() || c == '#');
        let rest = rest.strip_prefix(';').unwrap_or(rest);
        (start, &text[start..text.len() - rest.len()])
    });
    let mut faulty = candidates.filter(|(_, entity)| unescape(entity).is_err());
    let (start, entity) = faulty.next().unwrap_or((0, "&"));
    place.advance(&text.as_bytes()[..start]);
    let error = Error::syntax(format!("`{}` is not an XML entity", excerpt(entity)))
        .help("in XML, write `&` as `&amp;`");
    place.fault_ahead(error, &text[start..], entity.len())
}

fn not_an_export() -> Error {
    Error::new(ErrorKind::Unsupported, "this is not a MediaWiki export")
        .help("an export, as Special:Export makes it, starts with `<mediawiki>`")
}

impl<R: BufRead> Iterator for Export<R> {
    type Item = Result<Page>;

    fn next(&mut self) -> Option<Result<Page>> {
        Some(self.page_or_fault()?.map_err(Error::from))
    }
}
