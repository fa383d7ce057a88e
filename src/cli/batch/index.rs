//! The pages that show a batch's pictures, and the manifest that lists them. Both are streamed.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use html_escape::{encode_double_quoted_attribute as attribute, encode_text as text};

use super::job::Listing;
use crate::cli::output::{self, Draft};
use crate::cli::problem::{Outcome, Problem};

const CARDS_ON_A_PAGE: usize = 200;
const MANIFEST: &str = "manifest.jsonl";

pub struct Index {
    folder: PathBuf,
    manifest: Draft,
    /// The cards of the page that is being filled.
    cards: Vec<String>,
    page: usize,
    pub pictures: usize,
}

impl Index {
    pub fn new(folder: &Path) -> Outcome<Self> {
        let manifest = Draft::new(folder.join(MANIFEST))
            .map_err(|error| output::write_failure(folder, &error))?;
        Ok(Self {
            folder: folder.to_owned(),
            manifest,
            cards: Vec::new(),
            page: 1,
            pictures: 0,
        })
    }

    pub fn add_picture(&mut self, listing: &Listing) -> Outcome {
        let out = &mut self.manifest.out;
        let written = serde_json::to_writer(&mut *out, listing)
            .map_err(io::Error::from)
            .and_then(|()| writeln!(out));
        written.map_err(|error| output::write_failure(&self.folder.join(MANIFEST), &error))?;
        self.pictures += 1;

        let Listing {
            width,
            height,
            line,
            ..
        } = listing;
        let mut card = format!(
            r#"<figure><a href="{0}"><img src="{0}" width="{width}" height="{height}" loading="lazy" alt="{1}"></a><figcaption>"#,
            attribute(&listing.picture),
            attribute(&listing.alt)
        );
        for (tag, words) in [("b", &listing.header), ("p", &listing.caption)]
            .into_iter()
            .filter(|(_, words)| !words.is_empty())
        {
            let _ = write!(card, "<{tag}>{}</{tag}>", text(words));
        }
        let source = place(&listing.source, listing.page.as_deref());
        let _ = write!(
            card,
            "<small>{source}, line {line}</small><details><summary>Wikitext</summary><code>{}</code></details></figcaption></figure>",
            text(&listing.wikitext)
        );
        self.add_card(card)
    }

    pub fn add_failure(&mut self, problem: &Problem) -> Outcome {
        let source = place(
            problem.file.as_deref().unwrap_or_default(),
            problem.page.as_deref(),
        );
        self.add_card(format!(
            r#"<div class="failure"><b>Not drawn</b><p>{}</p><small>{source}</small></div>"#,
            text(&problem.summary())
        ))
    }

    /// Returns the number of pictures.
    pub fn finish(mut self) -> Outcome<usize> {
        self.write_page(false)?;
        self.manifest
            .commit()
            .map_err(|error| output::write_failure(&self.folder.join(MANIFEST), &error))?;
        Ok(self.pictures)
    }

    fn add_card(&mut self, card: String) -> Outcome {
        if self.cards.len() == CARDS_ON_A_PAGE {
            self.write_page(true)?;
        }
        self.cards.push(card);
        Ok(())
    }

    fn write_page(&mut self, has_next: bool) -> Outcome {
        let page = self.page;
        let mut links = String::new();
        if page > 1 {
            let _ = write!(
                links,
                r#"<a rel="prev" href="{}">← Previous</a>"#,
                page_name(page - 1)
            );
        }
        if has_next {
            let _ = write!(
                links,
                r#"<a rel="next" href="{}">Next →</a>"#,
                page_name(page + 1)
            );
        }
        let html = format!(
            include_str!("../../../assets/index/page.html"),
            title = if links.is_empty() {
                "Diagrams".to_owned()
            } else {
                format!("Diagrams, page {page}")
            },
            style = include_str!("../../../assets/index/index.css"),
            links = links,
            cards = if self.cards.is_empty() {
                "<p>No diagram was found.</p>".to_owned()
            } else {
                self.cards.join("\n")
            },
        );
        self.cards.clear();
        self.page += 1;
        output::create(&self.folder.join(page_name(page)), html.as_bytes())
    }
}

fn page_name(page: usize) -> String {
    if page == 1 {
        "index.html".to_owned()
    } else {
        format!("index-{page}.html")
    }
}

fn place(file: &str, page: Option<&str>) -> String {
    match page {
        Some(title) => format!("{} in {}", text(title), text(file)),
        None => text(file).into_owned(),
    }
}
