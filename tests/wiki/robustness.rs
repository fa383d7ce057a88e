//! Limits, and pages that no editor would write.

use rocketchess::wiki;

use crate::support::*;

#[test]
fn each_limit_is_an_error_that_states_it() {
    let nested = (0..5).fold(String::new(), |inner, _| new_layout(&inner));
    for (page, message) in [
        (
            new_layout(&"[[a ".repeat(64)),
            "1:1 brackets are nested more than 64 deep",
        ),
        (nested, "1:1 diagrams are nested more than 4 deep"),
        (
            new_layout(&"|".repeat(3 << 20)),
            "1:1 this diagram template is not closed within 2 MiB",
        ),
        (
            new_layout(&"a".repeat(100_001)),
            "1:1 a header or caption is past the limit",
        ),
        (
            "{{#invoke:chessboard mxn|board|cols=99999999999}}".to_owned(),
            "1:1 cannot draw a board of",
        ),
    ] {
        assert_fails(&page, message);
    }
}

#[test]
fn a_diagram_is_still_found_after_a_flood_of_openers() {
    for opener in [
        "{{",
        "{{a|",
        "[[",
        "<ref>",
        "<ref ",
        "{{<ref>",
        "|",
        "{{Chess diagram|",
        "<ref>{{RocketChess}}<!--rocketchess:</ref>",
    ] {
        let page = opener.repeat(20_000) + "\n" + &new_layout("Last");
        let last = wiki::templates(&page).last().unwrap().unwrap();
        assert_eq!(last.caption(), "Last", "{opener}");
    }
}

#[test]
fn every_message_about_a_mangled_page_points_into_it() {
    let pieces = [
        "{{",
        "}}",
        "{",
        "}",
        "[[",
        "]]",
        "|",
        "||",
        "|=",
        "=",
        "\n",
        "\r",
        "\n=",
        "<!--",
        "-->",
        "<ref>",
        "</ref>",
        "<nowiki>",
        "-{",
        "é",
        "♘",
        "\u{a0}",
        "7",
        "10",
        "|pl",
        "|Qq",
        "|5=",
        "|fen=",
        "|pgn=",
        "|cols=1",
        "|rows=2",
        "/",
        " 4x5",
        "{{RocketChess|",
        "<!-- rocketchess: ",
    ];
    let pages = [
        new_layout("[[a|b]] ''c''"),
        old_layout("a<ref>b</ref>"),
        old_layout("").replace("Chess diagram", "Own"),
        new_layout("").replace("Chess diagram", "#invoke:chessboard mxn|board"),
        labelled_rows(),
        format!("{{{{Chess diagram|fen={START} w - - 0 1|footer=a}}}}"),
        "{{Chess diagram|pgn=1. e4 e5}}".to_owned(),
    ];
    let reader = wiki::Reader::default().with_template("Own");
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..20_000 {
        let mut page = random.choice(&pages).unwrap().clone();
        for _ in 0..random.usize(1..6) {
            let start = page.floor_char_boundary(random.usize(..=page.len()));
            let length = random.choice([0, 0, 1, 3, 30, 120]).unwrap();
            page.replace_range(
                start..page.floor_char_boundary(start + length),
                random.choice(pieces).unwrap(),
            );
        }
        for found in reader.read(&page) {
            for fault in
                found.map_or_else(|error| vec![error], |template| template.warnings().to_vec())
            {
                assert!(
                    fault.span.clone().and_then(|span| page.get(span)).is_some(),
                    "{fault:?} in {page:?}"
                );
            }
        }
    }
}
