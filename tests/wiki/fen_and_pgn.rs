use crate::support::*;

#[test]
fn fen_brings_its_own_header_and_footer() {
    let page = format!(
        "{{{{Chess diagram|align=tleft|header=A|footer=e8=Q\n|fen = {START} w KQkq - 0 1\n}}}}"
    );
    let template = clean(&page);
    assert_eq!(
        (
            placement(&template).as_str(),
            template.header(),
            template.caption()
        ),
        (START, "A", "e8=Q")
    );
}

#[test]
fn fen_replaces_the_unnamed_arguments_even_when_blank() {
    let page = new_layout("Caption|fen=");
    let template = only(&page);
    assert_eq!(
        (
            placement(&template).as_str(),
            template.header(),
            template.caption()
        ),
        ("8/8/8/8/8/8/8/8", "", "")
    );
    assert_warns(
        &page,
        "3:3 MediaWiki ignores unnamed arguments beside `fen=`",
    );
}

#[test]
fn ten_is_ten_squares() {
    let board = "k9/10/10/10/10/10/10/9K";
    assert_eq!(
        placement(&clean(&format!("{{{{Chess diagram 8x10|fen={board}}}}}"))),
        board
    );
}

#[test]
fn a_faulty_fen_is_placed_as_a_wiki_places_it() {
    for (name, fen, placed) in [
        ("", "k6/8/8/8/8/8/8/7K", "k7/8/8/8/8/8/8/6K1"),
        ("", "k7/44/8/8/8/8/8/7K", "k7/8/8/8/8/8/8/7K"),
        ("", "k7/8/8/8/8/8/8/7K; White wins", "k7/8/8/8/8/8/8/7K"),
        ("", "k7/7K", "k7/7K/8/8/8/8/8/8"),
        (
            " 8x10",
            "k9/10/9/10/10/10/10/9K",
            "k9/10/10/10/10/10/10/8K1",
        ),
    ] {
        let page = format!("{{{{Chess diagram{name}\n|fen={fen}}}}}");
        assert_eq!(placement(&only(&page)), placed);
        assert_eq!(
            only(&page).warnings()[0].line_and_column(&page).unwrap().0,
            2
        );
    }
}

#[test]
fn pgn_gives_the_final_position() {
    let template = clean("{{Chess diagram|pgn=1. e4 {best} e5 2. Nf3|footer=Open}}");
    assert_eq!(
        placement(&template),
        "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R"
    );
    assert_eq!(template.caption(), "Open");
}

#[test]
fn an_illegal_move_in_pgn_is_placed_in_the_page() {
    let page = "{{Chess diagram|pgn=1. e4 e5\n2. Nf4}}";
    let error = rocketchess::wiki::templates(page)
        .next()
        .unwrap()
        .unwrap_err();
    assert!(
        describe(&error, page).starts_with("2:4 illegal move `Nf4`"),
        "{error}"
    );
}
