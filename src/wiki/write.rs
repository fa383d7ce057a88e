//! Fresh wikitext.

use std::fmt::Write;

use super::codes::code;
use super::dialect::{ANY_SIZE_NAME, DIALECTS, ROCKET_CHESS_NAME, Shape};
use crate::board::{Diagram, Size, Square};

/// A tidy template: RocketChess, or else the Chess diagram of the board's size.
pub(crate) fn write(diagram: &Diagram, rocket_chess: bool) -> String {
    let size = diagram.size();
    let (header, caption) = (escape(&diagram.header), escape(&diagram.caption));
    let (mut text, caption) = if rocket_chess {
        let texts: Vec<_> = [header, caption]
            .into_iter()
            .filter(|text| !text.is_empty())
            .collect();
        (format!("{{{{{ROCKET_CHESS_NAME}|=\n"), texts.join("<br />"))
    } else {
        (
            format!(
                "{{{{{}\n| tright\n{}\n|=\n",
                template_for(size),
                argument(&header)
            ),
            caption,
        )
    };
    let margin = size.ranks().to_string().len();
    for rank in (0..size.ranks()).rev() {
        let cells =
            (0..size.files()).map(|file| format!("|{:2}", code(diagram[Square::new(file, rank)])));
        let _ = writeln!(text, "{:margin$} {}|=", rank + 1, cells.collect::<String>());
    }
    let letters: String = (0..size.files())
        .map(|file| format!("{:>3}", Square::file_name(file)))
        .collect();
    let _ = writeln!(text, "{:margin$}{letters}", "");
    if !caption.is_empty() {
        let _ = writeln!(text, "{}", argument(&caption));
    }
    text + "}}"
}

fn argument(value: &str) -> String {
    format!("| {value}").trim_end().to_owned()
}

fn template_for(size: Size) -> String {
    let (files, ranks) = (size.files().into(), size.ranks().into());
    match DIALECTS
        .iter()
        .find(|(_, dialect)| dialect.shape == Shape::Fixed { files, ranks })
    {
        Some((name, _)) => (*name).to_owned(),
        None => format!("{ANY_SIZE_NAME}|board|cols={files}|rows={ranks}"),
    }
}

/// The line that shows an uploaded picture in a page.
pub(crate) fn file_link(file: &str, alt: &str, caption: &str) -> String {
    // A caption such as `left` or `200px` would be taken for an option.
    let guard = if caption.is_empty() {
        ""
    } else {
        "|<nowiki />"
    };
    let guard = if caption.split_whitespace().count() > 2 {
        "|"
    } else {
        guard
    };
    format!(
        "[[File:{file}|thumb|alt={}{guard}{}]]",
        escape(&alt.replace('\n', " ")),
        escape(caption)
    )
}

/// Plain text as wikitext that shows just that text, even inside a template or a link.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut previous = ' ';
    for character in text.chars() {
        let doubled = character == previous && matches!(character, '\'' | '_' | '~');
        match character {
            '\n' => escaped.push_str("<br />"),
            _ if doubled || "&<>[]{}|=".contains(character) => {
                escaped += &format!("&#{};", u32::from(character))
            }
            _ => escaped.push(character),
        }
        previous = character;
    }
    escaped
}
