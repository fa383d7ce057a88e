//! A timeline as one HTML page with controls and a move list.

use std::fmt::Write;

use html_escape::{encode_double_quoted_attribute, encode_text};

use super::Alt;
use super::reel::Reel;
use crate::scene::Timeline;

pub(crate) fn player(timeline: &Timeline, alt: &Alt) -> String {
    let reel = Reel::new(timeline);
    let (width, height) = timeline.size();
    let document = reel.document(|body, _, runs| {
        let runs: Vec<_> = runs.iter().map(|run| [run.start, run.end]).collect();
        let _ = write!(body, r#" data-frames="{}"/>"#, serde_json::json!(runs));
    });
    let mut moves = String::new();
    for (step, frame) in timeline.steps().iter().zip(&reel.rests) {
        let _ = writeln!(
            moves,
            r#"<li><button type="button" data-frame="{frame}" title="{}">{}</button></li>"#,
            encode_double_quoted_attribute(&step.story()),
            encode_text(&step.label)
        );
    }
    format!(
        include_str!("../../assets/player/page.html"),
        title = encode_text(&alt.title),
        style = include_str!("../../assets/player/player.css"),
        durations = serde_json::json!(reel.durations),
        picture = document.finish(width, height, alt),
        moves = moves,
        script = include_str!("../../assets/player/player.js"),
    )
}
