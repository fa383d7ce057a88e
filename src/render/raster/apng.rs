//! Animated PNG. It has one palette for all frames, so full colour is used to keep streaming.

use std::io::{self, Write};

use png::{BlendOp, ColorType, EncodingError, Filter};

use super::Painter;
use super::png::{encoder, io_error};
use crate::scene::{Rect, Timeline};

pub(crate) fn write_apng(timeline: &Timeline, out: impl Write) -> io::Result<()> {
    write(timeline, out).map_err(io_error)
}

fn write(timeline: &Timeline, out: impl Write) -> Result<(), EncodingError> {
    const LOOP_FOREVER: u32 = 0;
    let (width, height) = timeline.size();
    let mut encoder = encoder(
        out,
        Rect::new(0, 0, width as i32, height as i32),
        ColorType::Rgba,
    );
    // Most of a frame is unchanged, and so is runs of zeros already.
    encoder.set_filter(Filter::NoFilter);
    encoder.set_animated(timeline.frame_count() as u32, LOOP_FOREVER)?;
    let mut writer = encoder.write_header()?;
    let (mut painter, mut previous, mut pixels) = (Painter::default(), None, Vec::new());
    for frame in timeline.frames() {
        let mosaic = painter.paint(&frame.scene);
        let patch = mosaic.since(previous.as_ref());
        patch.write(&mut pixels, [0; 4], u32::to_le_bytes);
        // Each setter checks against the other's value, which is still that of the last frame.
        writer.reset_frame_position()?;
        writer.set_frame_dimension(patch.bounds.width as u32, patch.bounds.height as u32)?;
        writer.set_frame_position(patch.bounds.x as u32, patch.bounds.y as u32)?;
        writer.set_frame_delay(frame.milliseconds as u16, 1000)?;
        writer.set_blend_op(if previous.is_some() {
            BlendOp::Over
        } else {
            BlendOp::Source
        })?;
        writer.write_image_data(pixels.as_flattened())?;
        previous = Some(mosaic);
    }
    writer.finish()
}
