//! The jobs of `benches/run` that are measured inside a process.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use rocketchess::notation::fen;
use rocketchess::{Picture, Style, wiki};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["svg", positions] => svg(&std::fs::read_to_string(positions)?),
        ["scan", pages] => scan(pages),
        ["plain-png", fen, output] => plain_png(fen, output),
        _ => {
            println!("run benches/run, which gives this program its inputs");
            Ok(())
        }
    }
}

/// The seconds of the fastest run in two seconds: the one that other programs disturbed least.
fn fastest<T>(mut job: impl FnMut() -> Outcome<T>) -> Outcome<(f64, T)> {
    let (began, mut best) = (Instant::now(), Duration::MAX);
    loop {
        let start = Instant::now();
        let result = black_box(job()?);
        best = best.min(start.elapsed());
        if began.elapsed() > Duration::from_secs(2) {
            return Ok((best.as_secs_f64(), result));
        }
    }
}

/// From a FEN's text to an SVG's, with coordinates.
fn svg(positions: &str) -> Outcome {
    let style = Style::default();
    let length = |line| Ok(Picture::new(&fen::diagram(line)?, &style)?.to_svg().len());
    let (seconds, bytes) = fastest(|| positions.lines().map(length).sum::<Outcome<usize>>())?;
    let count = positions.lines().count();
    println!(
        r#"{{"seconds":{},"bytes":{}}}"#,
        seconds / count as f64,
        bytes / count
    );
    Ok(())
}

/// Finding and reading every diagram, beside only reading the file.
fn scan(path: &str) -> Outcome {
    let (reading, text) = fastest(|| Ok(std::fs::read_to_string(path)?))?;
    let (seconds, diagrams) = fastest(|| Ok(wiki::templates(&text).flatten().count()))?;
    println!(r#"{{"seconds":{seconds},"reading":{reading},"diagrams":{diagrams}}}"#);
    Ok(())
}

/// What a program without our tiles would do: the whole SVG through resvg.
fn plain_png(fen: &str, output: &str) -> Outcome {
    let mut style = Style::default();
    (style.coordinates, style.caption) = (false, false);
    let svg = Picture::new(&fen::diagram(fen)?, &style)?.to_svg();
    let tree = usvg::Tree::from_str(&svg, &Default::default(), &Default::default())?;
    let size = tree.size().to_int_size();
    let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height()).ok_or("no area")?;
    resvg::render(&tree, Default::default(), &mut pixmap.as_mut());
    Ok(pixmap.save_png(output)?)
}
