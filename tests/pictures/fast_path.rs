//! Tiles and palettes against the plain path, which draws the whole SVG with resvg.

use rocketchess::notation::fen;
use rocketchess::{Animation, Picture, Rasterizer, Theme};

use crate::support::*;

/// The palette may move a channel by 8, and blending rounds by up to 3 more.
const TOLERANCE: u8 = 11;
/// A sprite is drawn at another offset, where a curve can fall on the other side of one of
/// resvg's sample points. No more than one pixel in so many may show it.
const ONE_STRAY_IN: usize = 1_000;
/// One row of a pixel's four rows of samples.
const STRAY_TOLERANCE: u8 = 72;

pub fn assert_close_to_plain(picture: &Picture, what: &str) {
    let (fast, plain) = (Image::of(picture), Image::from_svg(&picture.to_svg()));
    let differences = fast.differences(&plain);
    let strays = differences.iter().filter(|by| **by > TOLERANCE).count();
    assert!(
        strays * ONE_STRAY_IN <= differences.len(),
        "{what}: {strays} pixels are off"
    );
    assert!(
        fast.distance(&plain) <= STRAY_TOLERANCE,
        "{what}: a pixel is off by {}",
        fast.distance(&plain)
    );
}

#[test]
fn every_theme_and_size_matches_the_plain_path() {
    for (name, side) in Theme::names().zip([45, 22, 90, 9, 140]) {
        let style =
            style(|style| (style.theme, style.square) = (Theme::named(name).unwrap(), Some(side)));
        assert_close_to_plain(&Picture::new(&marked_diagram(), &style).unwrap(), name);
    }
    let grand =
        fen::diagram("r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R").unwrap();
    assert_close_to_plain(&Picture::new(&grand, &Default::default()).unwrap(), "10x10");
}

#[test]
fn moving_frames_match_the_plain_path() {
    let animation = Animation::new(&example_game(), &Default::default()).unwrap();
    for (number, (picture, _)) in animation.frames().enumerate().skip(24).step_by(3) {
        assert_close_to_plain(&picture, &format!("frame {number}"));
    }
}

#[test]
fn flat_colours_are_exact() {
    let image = Image::of(&Picture::new(&fen::diagram(START).unwrap(), &board_alone()).unwrap());
    assert!(
        image
            .block(0, 180, 45)
            .pixels
            .iter()
            .all(|pixel| *pixel == [0xff, 0xce, 0x9e])
    );
    assert!(
        image
            .block(45, 180, 45)
            .pixels
            .iter()
            .all(|pixel| *pixel == [0xd1, 0x8b, 0x47])
    );
}

#[test]
fn what_was_drawn_before_does_not_change_the_bytes() {
    let animation = Animation::new(&example_game(), &Default::default()).unwrap();
    let mut rasterizer = Rasterizer::default();
    for (picture, _) in animation.frames().step_by(5) {
        assert!(rasterizer.png(&picture) == picture.to_png());
    }
}
