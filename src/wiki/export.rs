//! The pages of a MediaWiki XML export, one at a time.

use std::io::{self, BufRead, Read, Take};

use quick_xml::events::Event;

use crate::{Error, ErrorKind, Result};

/// The most that one tag or one text may hold. MediaWiki's default limit for a page is 2 MiB.
const MAX_BYTES: u64 = 32 << 20;
const MAX_DEPTH: usize = 32;

/// The last revision of a page that holds wikitext.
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

/// Streams an export of any length in little memory. It stops after XML that cannot be read.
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

    fn next_page(&mut self) -> Result<Option<Page>> {
        let (mut page, mut model) = (Page::default(), String::new());
        loop {
            self.xml.get_mut().set_limit(MAX_BYTES);
            self.buffer.clear();
            let (mut text, mut opened) = (String::new(), false);
            match self
                .xml
                .read_event_into(&mut self.buffer)
                .map_err(|error| Error::syntax(error.to_string()))?
            {
                Event::Start(tag) => {
                    self.path.extend(["/", tag.local_name().as_ref()]);
                    (self.started, opened) = (true, true);
                }
                Event::Empty(tag)
                    if tag.local_name().as_ref() == "text"
                        && self.path == "/mediawiki/page/revision" =>
                {
                    page.text.clear()
                }
                Event::Empty(tag) if tag.local_name().as_ref() == "mediawiki" => {
                    self.started = true
                }
                Event::End(_) => {
                    let ends_page = self.path == "/mediawiki/page";
                    self.path.truncate(self.path.rfind('/').unwrap_or(0));
                    if ends_page && matches!(std::mem::take(&mut model).trim(), "" | "wikitext") {
                        return Ok(Some(page));
                    }
                }
                Event::CData(data) => text = data.into_inner().into_owned(),
                Event::Eof if self.started && self.path.is_empty() => return Ok(None),
                Event::Eof if self.started => {
                    return Err(Error::syntax("the export is cut short").help("download it again"));
                }
                Event::Eof => return Err(not_an_export()),
                _ => {}
            }
            let field = match self.path.strip_prefix("/mediawiki") {
                Some("/page/title") => &mut page.title,
                Some("/page/revision/model") => &mut model,
                Some("/page/revision/text") => {
                    if opened {
                        page.line = self.xml.get_ref().get_ref().line;
                    }
                    &mut page.text
                }
                Some(path) if path.matches('/').count() > MAX_DEPTH => {
                    return Err(Error::limit(format!(
                        "elements are nested more than {MAX_DEPTH} deep"
                    )));
                }
                Some(_) => {
                    self.character_data()?;
                    continue;
                }
                None if self.path.is_empty() => continue,
                None => return Err(not_an_export()),
            };
            if opened {
                field.clear();
            }
            self.character_data()?;
            let raw = String::from_utf8_lossy(&self.buffer);
            field.extend([
                text.as_str(),
                &quick_xml::escape::unescape(&raw)
                    .map_err(|error| Error::syntax(error.to_string()))?,
            ]);
        }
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
        let page = self.next_page().map_err(|error| {
            let Counted { line, column, .. } = self.xml.get_ref().get_ref();
            Error {
                message: format!("line {line}, column {column}: {}", error.message),
                ..error
            }
        });
        self.finished = !matches!(page, Ok(Some(_)));
        page.transpose()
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
