//! Animated GIF. Each frame holds only what changed, in a shared palette if that suits it.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::Painter;
use super::lzw::Compressor;
use super::mosaic::distinct;
use super::palette::Palette;
use crate::scene::Timeline;

/// Browsers play anything shorter at a tenth of a second.
const MIN_CENTISECONDS: u32 = 2;
/// The shared palette must be written first, so it is made from no more frames than this.
const SAMPLED_FRAMES: usize = 24;

pub(crate) fn write_gif(timeline: &Timeline, out: impl Write) -> io::Result<()> {
    write(timeline, out).map_err(|error| match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    })
}

fn write(timeline: &Timeline, out: impl Write) -> Result<(), EncodingError> {
    let (width, height) = timeline.size();
    let (mut painter, mut compressor) = (Painter::default(), Compressor::default());
    let mut shared = shared_palette(timeline, &mut painter);
    let mut encoder = Encoder::new(out, width as u16, height as u16, &color_table(&shared))?;
    encoder.set_repeat(Repeat::Infinite)?;
    let (mut previous, mut indices) = (None, Vec::new());
    for frame in timeline.frames() {
        let mosaic = painter.paint(&frame.scene);
        let patch = mosaic.since(previous.as_ref());
        let tiles = patch.distinct_tiles();
        let own = (!shared.extend_to(&tiles)).then(|| Palette::best(&tiles));
        let palette = own.as_ref().unwrap_or(&shared);
        let transparent = palette.len() as u8;
        patch.write(&mut indices, transparent, |color| palette.index(color));
        encoder.write_lzw_pre_encoded_frame(&Frame {
            delay: ((frame.milliseconds + 5) / 10).max(MIN_CENTISECONDS) as u16,
            dispose: DisposalMethod::Keep,
            transparent: previous.is_some().then_some(transparent),
            left: patch.bounds.x as u16,
            top: patch.bounds.y as u16,
            width: patch.bounds.width as u16,
            height: patch.bounds.height as u16,
            palette: own.as_ref().map(color_table),
            buffer: compressor.compress(&indices, transparent).into(),
            ..Frame::default()
        })?;
        previous = Some(mosaic);
    }
    encoder.into_inner().map(drop)
}

fn shared_palette(timeline: &Timeline, painter: &mut Painter) -> Palette {
    let sampled = timeline.frames().take(SAMPLED_FRAMES);
    let mosaics: Vec<_> = sampled.map(|frame| painter.paint(&frame.scene)).collect();
    Palette::best(&distinct(
        mosaics
            .iter()
            .flat_map(|mosaic| &mosaic.tiles)
            .map(|(_, tile)| &**tile),
    ))
}

/// The last entry stands for an unchanged pixel.
fn color_table(palette: &Palette) -> Vec<u8> {
    [palette.to_rgb(), vec![0; 3]].concat()
}
