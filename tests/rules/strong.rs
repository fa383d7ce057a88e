//! Strong Chess.

use rocketchess::rules::Status;

use crate::support::{after, game, last_san, legal, marks, reason, status};

/// How many moves a piece has from d4 on an open board.
fn reach(variant: &str, letter: char) -> usize {
    let start = format!("8/7k/8/8/3{letter}4/8/8/7K w");
    legal(variant, &start, &letter.to_string())
        .split(' ')
        .count()
}

#[test]
fn each_piece_adds_its_second_way_to_move() {
    let (rook, bishop, knight) = (14, 13, 8);
    assert_eq!(reach("strong", 'Q'), rook + bishop);
    assert_eq!(reach("strong", 'B'), bishop + knight);
    assert_eq!(reach("strong", 'N'), knight + rook);
    assert_eq!(reach("strong", 'R'), rook + 4);
    assert_eq!(reach("strong-maharaja", 'Q'), rook + bishop + knight);
}

#[test]
fn the_maharaja_is_read_as_m_and_written_as_q() {
    assert_eq!(last_san("strong-maharaja", "", "Me3"), "Qe3");
    assert_eq!(
        last_san("strong-maharaja", "8/P7/7k/8/8/8/8/K7 w", "a8=M"),
        "a8=Q"
    );
}

#[test]
fn the_rook_is_not_royal_and_castles_as_usual() {
    let start = "4k2b/8/8/8/8/8/8/R3K3 w Q";
    assert_eq!(
        after("strong", start, "O-O-O"),
        "4k2b/8/8/8/8/8/8/2KR4 b - - 1 1 leap=Kk"
    );
}

#[test]
fn pawns_capture_en_passant_and_promote_to_strong_pieces() {
    assert_eq!(last_san("strong", "", "e4 a6 e5 d5 exd6"), "exd6");
    let start = "7k/P7/8/8/8/8/8/K7 w";
    assert_eq!(legal("strong", start, "a"), "a8=B a8=N+ a8=Q+ a8=R+");
}

#[test]
fn a_king_leaps_once_and_loses_its_castling() {
    assert_eq!(
        after("strong", "", "Kf3"),
        "rnbqkbnr/pppppppp/8/8/8/5K2/PPPPPPPP/RNBQ1BNR b kq - 1 1 leap=k"
    );
    assert_eq!(
        reason("strong", "", "Kf3 a6 Ke1"),
        "White has already leapt"
    );
    assert_eq!(marks("strong", "", "e4 e5 Ke2"), "leap=Kk");
}

#[test]
fn a_leap_may_capture_and_may_escape_check() {
    let start = "7k/8/8/8/8/1p6/PP6/K6r w";
    assert_eq!(legal("strong", start, ""), "Kxb3");
    assert_eq!(
        status("strong", &format!("{start} - - 0 1 leap=k"), ""),
        Status::Checkmate
    );
}

#[test]
fn an_unused_leap_attacks_nothing_and_never_takes_a_king() {
    let start = "8/8/8/8/8/1k6/8/K7 w";
    assert_eq!(status("strong", start, ""), Status::Ongoing);
    assert_eq!(legal("strong", start, ""), "Kb1");
}

#[test]
fn a_leap_may_not_discover_check() {
    let start = "4k3/8/8/8/8/8/4K3/4R3 w";
    assert_eq!(reason("strong", start, "Kc3"), "a leap may not give check");
    assert_eq!(last_san("strong", start, "Kd3"), "Kd3+");
}

#[test]
fn a_leap_may_not_give_check_by_way_of_a_destruction() {
    let start = "4k3/8/8/8/4P3/8/8/K3R3 w - - 0 1 hit=e4";
    assert_eq!(
        reason("strong+rocket", start, "Kb3"),
        "a leap may not give check"
    );
}

#[test]
fn stalemate_is_a_draw() {
    let game = game("strong", "7k/8/6K1/8/8/8/Q7/8 w", "Qb3");
    assert_eq!(game.position().status(), Status::Stalemate);
    assert!(rocketchess::notation::pgn::write(&game).ends_with("1. Qb3 1/2-1/2\n"));
}

#[test]
fn king_and_any_one_piece_mate_a_lone_king_that_can_still_leap() {
    for (variant, start, mate) in [
        ("strong", "6k1/8/5K2/8/8/8/8/1Q6 w", "Qb8"),
        ("strong", "6k1/8/5K2/8/8/8/8/1R6 w", "Rb8"),
        ("strong", "6k1/8/5K2/8/8/8/8/1N6 w", "Nb8"),
        ("strong", "6k1/8/5K2/8/4B3/8/8/8 w", "Bf6"),
        ("strong-maharaja", "6k1/8/5K2/8/4Q3/8/8/8 w", "Qf6"),
    ] {
        let moves = format!("1. Kg6 Kh8 2. {mate}");
        assert_eq!(status(variant, start, &moves), Status::Checkmate, "{mate}");
        assert_eq!(marks(variant, start, &moves), "leap=Kk");
    }
}

#[test]
fn the_bishop_can_change_the_colour_of_its_square() {
    let (from, to) = game("strong", "", "Bd3").plies()[0].squares.unwrap();
    assert_ne!((from.file + from.rank) % 2, (to.file + to.rank) % 2);
}
