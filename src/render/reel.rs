//! All frames of a timeline at once, for formats in which the viewer shows and hides things.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::svg::Document;
use crate::scene::{Item, Timeline};

pub(super) struct Reel {
    /// Each distinct item once, from back to front, with the runs of frames that show it.
    items: Vec<(Item, Vec<Range<usize>>)>,
    /// Each frame's milliseconds.
    pub durations: Vec<u32>,
    /// The frame that shows each step's position.
    pub rests: Vec<usize>,
}

impl Reel {
    pub fn new(timeline: &Timeline) -> Self {
        let mut reel = Self {
            items: Vec::new(),
            durations: Vec::new(),
            rests: vec![0; timeline.steps().len()],
        };
        let mut places = FxHashMap::default();
        for (number, frame) in timeline.frames().enumerate() {
            reel.durations.push(frame.milliseconds);
            reel.rests[frame.step] = number;
            for item in frame.scene.items {
                let place = *places.entry(item).or_insert_with_key(|item| {
                    reel.items.push((item.clone(), Vec::new()));
                    reel.items.len() - 1
                });
                let runs = &mut reel.items[place].1;
                match runs.last_mut() {
                    Some(run) if run.end >= number => run.end = number + 1,
                    _ => runs.push(number..number + 1),
                }
            }
        }
        reel.items.sort_by_key(|(item, _)| item.layer);
        reel
    }

    /// A document that shows the first frame. `close` ends the open tag of each element that is
    /// not always shown, given its name and its runs of frames.
    pub fn document(&self, mut close: impl FnMut(&mut String, &str, &[Range<usize>])) -> Document {
        let mut document = Document::new(&self.items);
        for (item, runs) in &self.items {
            let name = document.open(&item.shape);
            if runs[0] == (0..self.durations.len()) {
                document.body.push_str("/>");
                continue;
            }
            if runs[0].start > 0 {
                document.body.push_str(r#" display="none""#);
            }
            close(&mut document.body, name, runs);
        }
        document
    }
}
