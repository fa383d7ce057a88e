//! A board from positional arguments.

use std::ops::Range;

use super::arguments::{Arguments, Value};
use super::codes::{self, Code, Reading};
use super::dialect::{CHESS, Dialect, ROCKET_CHESS, Shape};
use super::edit::Faults;
use super::rows::Rows;
use crate::board::{Cell, Diagram, Size};
use crate::error::excerpt;
use crate::{Error, ErrorKind, Result};

/// The arguments that hold a board and its texts. Any of them may be missing.
pub(super) struct Squares<'a> {
    pub diagram: Diagram,
    pub codes: Vec<Code>,
    pub values: Vec<Option<Value<'a>>>,
    pub header: Option<Value<'a>>,
    pub caption: Option<Value<'a>>,
}

impl<'a> Squares<'a> {
    /// Settles what the dialect leaves open. `name` is where to point at the template as a whole.
    pub fn read(
        arguments: &Arguments<'a>,
        dialect: &mut Dialect,
        name: Range<usize>,
        faults: &mut Faults,
    ) -> Result<Self> {
        let rows = Rows::new(arguments);
        if dialect.shape == Shape::AsWritten {
            *dialect = dialect_as_written(arguments, &rows);
        }
        let size = match dialect.shape {
            Shape::EitherWay(a, b) => match rows.usual_length() {
                Some(files) if files.abs_diff(a) <= files.abs_diff(b) => Size::new(a, b),
                Some(_) => Size::new(b, a),
                None => Err(Error::syntax(format!(
                    "cannot tell whether this board has {a} files or {b}"
                ))
                .help("write each row on a line of its own")),
            },
            _ => stated_size(arguments, dialect).unwrap_or(Ok(Size::CHESS)),
        }?;
        rows.check(size, dialect.lead, name, faults);

        let mut values = arguments.positions(dialect.lead + size.area() + 1);
        let caption = values.pop().flatten();
        let header = values.drain(..dialect.lead).nth(1).flatten();
        let (mut diagram, mut codes) = (Diagram::new(size), Vec::with_capacity(size.area()));
        for (square, value) in size.squares().zip(&values) {
            let reading = value.as_ref().map_or_else(Reading::default, |value| {
                read_square(value, dialect.sized, faults)
            });
            diagram[square] = reading.cell;
            codes.push(reading.code);
        }
        Ok(Self {
            diagram,
            codes,
            values,
            header,
            caption,
        })
    }
}

/// The size that the template's name or its settings fix.
pub(super) fn stated_size(arguments: &Arguments, dialect: &Dialect) -> Option<Result<Size>> {
    let setting = |name| arguments.number(name).map(|number| number as usize);
    match (dialect.shape, setting("cols"), setting("rows")) {
        (Shape::Fixed { files, ranks }, ..) => Some(Size::new(files, ranks)),
        (_, None, None) | (Shape::EitherWay(..), ..) => None,
        (_, files, ranks) => Some(Size::new(files.unwrap_or(8), ranks.unwrap_or(8))),
    }
}

/// Refuses the layouts that we know of but do not read.
pub(super) fn check_readable(arguments: &Arguments, dialect: &Dialect) -> Result<()> {
    let reason = match dialect.shape {
        Shape::Unreadable(reason) => reason,
        _ if arguments.named("Z8").or(arguments.named("Z1")).is_some() => {
            "its ranks are named arguments such as `Z8=`"
        }
        _ => return Ok(()),
    };
    let error = Error::new(
        ErrorKind::Unsupported,
        format!("cannot read this template: {reason}"),
    );
    Err(error.help("one rectangular board can be read, with a square to an argument or as `fen=`"))
}

/// A copy of the RocketChess template if the squares come first, and else of Chess diagram.
fn dialect_as_written(arguments: &Arguments, rows: &Rows) -> Dialect {
    if arguments
        .named("cols")
        .or(arguments.named("rows"))
        .is_some()
    {
        return Dialect {
            shape: Shape::Stated,
            sized: true,
            ..CHESS
        };
    }
    let Some(files) = rows.usual_length() else {
        return if matches!(arguments.unnamed.len(), 64 | 65) {
            ROCKET_CHESS
        } else {
            CHESS
        };
    };
    let (start, ranks) = rows.extent(files);
    let model = if start == 0 { ROCKET_CHESS } else { CHESS };
    if files == 8 && ranks.abs_diff(8) <= 1 {
        model
    } else {
        Dialect {
            shape: Shape::Fixed { files, ranks },
            sized: true,
            ..model
        }
    }
}

fn read_square(value: &Value, sized: bool, faults: &mut Faults) -> Reading {
    let text = value.text();
    let reading = codes::read(&text, sized);
    let (code, quoted) = (reading.code, || excerpt(&text));
    let warning = match reading.cell {
        Cell::Unknown(pair) => {
            let guess = codes::nearest(pair)
                .filter(|_| text.len() <= 4)
                .map(|near| format!("did you mean `{near}`? "));
            let help = format!(
                "{}a piece is its letter and then `l` or `d`",
                guess.unwrap_or_default()
            );
            Error::syntax(format!("unknown square code `{}`", quoted())).help(help)
        }
        _ if *text == *code => return reading,
        Cell::Empty if !text.contains(char::is_alphabetic) => return reading,
        Cell::Empty => Error::syntax(format!(
            "`{}` is not a square code, so the square is empty",
            quoted()
        ))
        .help("a code is two Latin letters, as in `kl`"),
        _ if text.eq_ignore_ascii_case(&code) => {
            let warning = Error::syntax(format!(
                "`{text}` is read as `{code}`, but a wiki has no image for it"
            ))
            .help(format!("write `{code}`"));
            faults.mendable(warning, value.core(), &code);
            return reading;
        }
        _ => Error::syntax(format!("`{}` is read as `{code}`", quoted()))
            .help("a piece's code may end in `x` (hit), `s` (stunned) or `xs`"),
    };
    faults.warnings.push(warning.at(value.core()));
    reading
}
