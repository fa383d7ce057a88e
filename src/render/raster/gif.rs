//! Animated GIF. Each frame holds only what changed, with a palette of its own.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::Painter;
use super::lzw::Compressor;
use super::palette::Palette;
use crate::scene::Timeline;

/// Browsers play anything shorter at a tenth of a second.
const MIN_CENTISECONDS: u32 = 2;

pub(crate) fn write_gif(timeline: &Timeline, out: impl Write) -> io::Result<()> {
    write(timeline, out).map_err(|error| match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    })
}

fn write(timeline: &Timeline, out: impl Write) -> Result<(), EncodingError> {
    let (width, height) = timeline.size();
    let mut encoder = Encoder::new(out, width as u16, height as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    let (mut painter, mut compressor) = (Painter::default(), Compressor::default());
    let (mut previous, mut indices) = (None, Vec::new());
    for frame in timeline.frames() {
        let mosaic = painter.paint(&frame.scene);
        let patch = mosaic.since(previous.as_ref());
        let palette = Palette::best(&patch.distinct_tiles());
        let transparent = palette.len() as u8;
        patch.write(&mut indices, transparent, |color| palette.index(color));
        let mut colors = palette.to_rgb();
        colors.extend([0; 3]);
        encoder.write_lzw_pre_encoded_frame(&Frame {
            delay: ((frame.milliseconds + 5) / 10).max(MIN_CENTISECONDS) as u16,
            dispose: DisposalMethod::Keep,
            transparent: previous.is_some().then_some(transparent),
            left: patch.bounds.x as u16,
            top: patch.bounds.y as u16,
            width: patch.bounds.width as u16,
            height: patch.bounds.height as u16,
            palette: Some(colors),
            buffer: compressor.compress(&indices, transparent).into(),
            ..Frame::default()
        })?;
        previous = Some(mosaic);
    }
    encoder.into_inner().map(drop)
}
