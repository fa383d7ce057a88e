use rocketchess::board::{Figure, Piece, Side};
use rocketchess::{Picture, Result};

use crate::fast_path::assert_close_to_plain;
use crate::support::*;
use crate::svg::assert_inert;

/// Both kings, with the white one drawn by `body`.
fn with_white_king(body: &str) -> Result<Picture> {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 10 10" onload="go()">{body}</svg>"#
    );
    let mut style = board_alone();
    style
        .pieces
        .insert(Piece::new(Side::White, Figure::King), &svg)?;
    Picture::new(&diagram(&["kl kd"]), &style)
}

#[test]
fn a_drawing_is_clipped_to_its_square_and_ours_fill_the_gaps() {
    let image =
        Image::of(&with_white_king(r#"<rect width="90" height="90" fill="blue"/>"#).unwrap());
    let ours = Image::of(&Picture::new(&diagram(&["kl kd"]), &board_alone()).unwrap());
    assert!(
        image
            .block(0, 0, 45)
            .pixels
            .iter()
            .all(|pixel| *pixel == [0, 0, 255])
    );
    // One palette may move an edge pixel by 8, and the other by 1.
    assert!(image.block(45, 0, 45).distance(&ours.block(45, 0, 45)) <= 9);
}

#[test]
fn gradients_show_no_bands() {
    let picture = with_white_king(
        r#"<radialGradient id="g"><stop stop-color="gold"/><stop offset="1" stop-color="navy"/></radialGradient><rect width="10" height="10" fill="url(#g)"/>"#,
    ).unwrap();
    assert_inert(&picture.to_svg());
    assert_close_to_plain(&picture, "gradient");
    assert!(
        Image::of(&picture)
            .block(0, 0, 45)
            .distance(&Image::from_svg(&picture.to_svg()).block(0, 0, 45))
            <= 2
    );
}

#[test]
fn scripts_styles_and_outside_references_are_dropped() {
    let picture = with_white_king(
        r#"<script>go()</script><style>@import "outside.css"; circle { fill: red }</style>
        <a xlink:href="javascript:go()"><circle r="4" onclick="go()" stroke="url(outside.svg#p)"/></a>
        <image xlink:href="outside.svg" width="5" height="5"/><use xlink:href="outside.svg#x"/>
        <foreignObject><p xmlns="http://www.w3.org/1999/xhtml">outside</p></foreignObject>"#,
    ).unwrap();
    let svg = picture.to_svg();
    assert_inert(&svg);
    assert!(!svg.contains("outside") && !svg.contains("go()"));
}

#[test]
fn markup_in_an_id_and_drawings_with_no_shapes_are_refused() {
    for body in [
        r#"<circle r="4" id="&lt;/svg>&lt;script>"/>"#,
        r#"<circle r="4" id="url(outside.svg)"/>"#,
        "<text>K</text>",
        "<g>",
    ] {
        assert!(with_white_king(body).is_err(), "{body}");
    }
}
