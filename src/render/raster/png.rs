//! Still PNG.

use std::io::{self, Write};

use png::{ColorType, DeflateCompression, Encoder, Filter};

use super::palette::Palette;
use super::{Painter, sprite};
use crate::render::{Alt, still_svg};
use crate::scene::{Rect, Scene};

/// Higher levels save a few percent for much more time.
const DEFLATE_LEVEL: u8 = 3;

pub(super) fn encoder<W: Write>(out: W, bounds: Rect, color: ColorType) -> Encoder<'static, W> {
    let mut encoder = Encoder::new(out, bounds.width as u32, bounds.height as u32);
    encoder.set_color(color);
    encoder.set_deflate_compression(DeflateCompression::Level(DEFLATE_LEVEL));
    encoder
}

/// With a palette, unless no palette is true enough to the picture.
pub(crate) fn encode_png(painter: &mut Painter, scene: &Scene) -> Vec<u8> {
    let mosaic = painter.paint(scene);
    let patch = mosaic.whole();
    match Palette::faithful(&patch.distinct_tiles()) {
        Some(palette) => {
            let mut indices = Vec::new();
            patch.write(&mut indices, 0, |color| palette.index(color));
            in_memory(
                patch.bounds,
                ColorType::Indexed,
                Some(palette.to_rgb()),
                &indices,
            )
        }
        None => {
            let mut pixels = Vec::new();
            patch.write(&mut pixels, [0; 3], |color| {
                [0, 8, 16].map(|shift| (color >> shift) as u8)
            });
            in_memory(patch.bounds, ColorType::Rgb, None, pixels.as_flattened())
        }
    }
}

/// For a scene with no ground, which tiles cannot hold.
pub(crate) fn transparent_png(scene: &Scene) -> Vec<u8> {
    let bounds = Rect::new(0, 0, scene.width as i32, scene.height as i32);
    let tree = sprite::parse(&still_svg(scene, &Alt::default()));
    let pixmap = sprite::draw(&tree, bounds).expect("a scene has an area");
    in_memory(bounds, ColorType::Rgba, None, &pixmap.take_demultiplied())
}

fn in_memory(bounds: Rect, color: ColorType, palette: Option<Vec<u8>>, data: &[u8]) -> Vec<u8> {
    let mut file = Vec::with_capacity(16 << 10);
    let mut encoder = encoder(&mut file, bounds, color);
    // Most rows are much like the one above, which this turns into runs of zeros.
    encoder.set_filter(Filter::Up);
    if let Some(palette) = palette {
        encoder.set_palette(palette);
    }
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(data)?;
        writer.finish()
    });
    written.expect("the data fits the header, and memory takes every write");
    file
}

/// Keeps a failed write as it is, so that a closed pipe can be told from a full disk.
pub(super) fn io_error(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
