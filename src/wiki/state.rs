//! The comment after a template that holds what a diagram cannot show.

use std::ops::Range;

use nom::bytes::complete::{tag, tag_no_case, take_until, take_while};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::name::trim;

#[derive(Clone, Debug)]
pub(super) struct StateComment {
    /// The game's name and the FEN fields.
    pub fields: Range<usize>,
    pub end: usize,
}

impl StateComment {
    /// Only white space may stand between the template's end and its comment.
    pub fn after(page: &str, template_end: usize) -> Option<Self> {
        let (rest, fields) = comment(&page[template_end..]).ok()?;
        let end = page.len() - rest.len();
        let fields_end = end - "-->".len();
        Some(Self {
            fields: trim(page, fields_end - fields.len()..fields_end),
            end,
        })
    }
}

fn comment(input: &str) -> IResult<&str, &str, ()> {
    let spaced = |word| preceded(take_while(char::is_whitespace), tag_no_case(word));
    delimited(
        (spaced("<!--"), spaced("rocketchess"), spaced(":")),
        take_until("-->"),
        tag("-->"),
    )
    .parse(input)
}

pub(crate) fn state_comment(fields: &str) -> String {
    format!("<!-- rocketchess: {fields} -->")
}
