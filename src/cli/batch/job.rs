//! Drawing one diagram of a batch.

use std::cell::RefCell;

use serde::Serialize;

use super::BatchArgs;
use crate::cli::output;
use crate::cli::problem::{Outcome, Problem};
use crate::cli::source::Source;
use crate::document::{Choices, Entry};
use crate::{ErrorKind, Rasterizer, Result, Style, wiki};

thread_local! {
    static RASTERIZER: RefCell<Rasterizer> = RefCell::default();
}

pub struct Job<'a> {
    pub source: &'a Source,
    pub entry: Result<Entry<'a>>,
    /// The entry's place in its file or page, from 1.
    pub index: usize,
    pub name: String,
}

pub struct Done {
    pub warnings: Vec<Problem>,
    pub picture: Result<Listing, Box<Problem>>,
}

/// One line of the manifest.
#[derive(Serialize)]
pub struct Listing {
    pub picture: String,
    pub source: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<String>,
    pub index: usize,
    pub line: usize,
    pub width: u32,
    pub height: u32,
    pub fen: String,
    pub header: String,
    pub caption: String,
    pub alt: String,
    pub wikitext: String,
}

/// What all jobs share.
pub struct Workshop<'a> {
    pub args: &'a BatchArgs,
    pub style: Style,
    pub choices: Choices,
    pub strict: bool,
}

impl Workshop<'_> {
    /// Fails only if the picture cannot be written, as then the next one will not be either.
    pub fn draw(&self, job: Job) -> Outcome<Done> {
        let mut warnings = Vec::new();
        let picture = match self.encode(&job, &mut warnings) {
            Ok((listing, bytes)) => {
                Ok(output::create(&self.args.output.join(&job.name), &bytes).map(|()| listing)?)
            }
            Err(error) => Err(Box::new(job.source.problem(error))),
        };
        Ok(Done {
            warnings: warnings
                .into_iter()
                .map(|warning| job.source.problem(warning))
                .collect(),
            picture,
        })
    }

    fn encode(&self, job: &Job, warnings: &mut Vec<crate::Warning>) -> Result<(Listing, Vec<u8>)> {
        let entry = job.entry.as_ref().map_err(Clone::clone)?;
        let mut still = entry.still(&self.choices)?;
        warnings.append(&mut still.warnings);
        if let Some(last) = warnings
            .iter()
            .rposition(|warning| self.strict && warning.kind != ErrorKind::Cosmetic)
        {
            return Err(warnings.remove(last));
        }
        let picture = self
            .args
            .picture
            .annotate(&mut still.diagram)
            .and_then(|()| still.picture(&self.style));
        let picture = picture.map_err(|error| entry.placed(error))?;
        let bytes =
            RASTERIZER.with_borrow_mut(|rasterizer| self.args.format.encode(&picture, rasterizer));
        let (width, height) = picture.size();
        let listing = Listing {
            picture: job.name.clone(),
            source: job.source.name.clone(),
            page: job.source.page.clone(),
            index: job.index,
            line: job.source.locate(entry.span().start).0,
            width,
            height,
            fen: still.fen(),
            alt: picture.description().to_owned(),
            wikitext: wiki::file_link(&job.name, picture.description(), &still.diagram.caption),
            header: still.diagram.header,
            caption: still.diagram.caption,
        };
        Ok((listing, bytes))
    }
}
