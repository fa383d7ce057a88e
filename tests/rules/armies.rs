//! What sets each of the other armies apart.

use std::collections::BTreeSet;

use rocketchess::board::Side;
use rocketchess::notation::fen;
use rocketchess::rules::{Position, Status};

use crate::support::{after, game, legal, marks, position, reason, status};

#[test]
fn each_army_castles_to_its_own_squares() {
    let (ten, nine) = ("10/".repeat(6), "9/".repeat(7));
    let (f_file, e_file) = (format!("5k4/{ten}R4K3R"), format!("4k5/{ten}R3K4R"));
    let modern = format!("4k4/{nine}R3K3R");
    for (army, board, castle, uci, rank) in [
        ("capablanca", &f_file, "O-O", "f1i1", "R6RK1"),
        ("capablanca", &f_file, "O-O-O", "f1c1", "2KR5R"),
        ("capablanca-random", &f_file, "O-O", "f1j1", "R6RK1"),
        ("capablanca-random", &f_file, "O-O-O", "f1a1", "2KR5R"),
        ("embassy", &e_file, "O-O", "e1h1", "R5RK2"),
        ("embassy", &e_file, "O-O-O", "e1b1", "1KR6R"),
        ("janus", &e_file, "O-O", "e1i1", "R6RK1"),
        ("janus", &e_file, "Ki1", "e1i1", "R6RK1"),
        ("janus", &e_file, "O-O-O", "e1b1", "1KR6R"),
        ("janus", &e_file, "Kb1", "e1b1", "1KR6R"),
        ("modern", &modern, "O-O", "e1g1", "R4RK2"),
        ("modern", &modern, "O-O-O", "e1c1", "2KR4R"),
    ] {
        let game = game(army, &format!("{board} w KQ"), castle);
        assert_eq!(game.plies()[0].uci, uci);
        let end = fen::write(game.position());
        assert!(end.ends_with(&format!("/{rank} b - - 1 1")), "{army} {end}");
    }
    assert_eq!(
        reason("grand", "", "O-O"),
        "White has no such castling in `grand`"
    );
}

#[test]
fn a_shuffle_meets_the_four_constraints_and_follows_its_seed() {
    let variant = "capablanca-random".parse().unwrap();
    let mut seen = BTreeSet::new();
    for seed in 0..100 {
        let start = Position::shuffled(&variant, seed);
        assert_eq!(start, Position::shuffled(&variant, seed));
        let text = fen::write(&start);
        let row = &text[..10];
        assert!(
            text.contains(&format!("/{} w", row.to_uppercase())),
            "{text}"
        );
        let (first, last) = (|c| row.find(c).unwrap(), |c| row.rfind(c).unwrap());
        assert_ne!(first('b') % 2, last('b') % 2, "{row}");
        assert_ne!(first('q') % 2, first('a') % 2, "{row}");
        assert!((first('r')..last('r')).contains(&first('k')), "{row}");
        for pawn in 0..10 {
            let guards = |(file, piece): (usize, char)| match file.abs_diff(pawn) {
                0 => "rqkc".contains(piece),
                1 => "bqka".contains(piece),
                2 => "nac".contains(piece),
                _ => false,
            };
            assert!(row.char_indices().any(guards), "{row}");
        }
        seen.insert(text);
    }
    assert!(seen.len() > 90);
}

#[test]
fn shuffled_castling_may_leave_the_king_where_it_is() {
    let start = "1k8/10/10/10/10/10/10/R7KR w JA";
    assert_eq!(
        after("capablanca-random", start, "i1j1"),
        "1k8/10/10/10/10/10/10/R6RK1 b - - 1 1"
    );
}

#[test]
fn grand_pawns_step_twice_from_the_third_rank() {
    assert_eq!(legal("grand", "", "a"), "a4 a5");
}

#[test]
fn grand_promotion_is_optional_until_the_last_rank_and_only_to_lost_pieces() {
    let start = "10/2P7/1P8/P9/9k/10/10/10/1NBQK1ABN1/R7R1 w";
    assert_eq!(legal("grand", start, "a"), "a8 a8=C");
    assert_eq!(legal("grand", start, "b"), "b9 b9=C");
    assert_eq!(legal("grand", start, "c"), "c10=C");
}

#[test]
fn in_grand_a_destroyed_piece_is_not_a_lost_piece() {
    let start = "10/2P7/10/10/9k/10/10/10/1NBQK1ABN1/R7R1 w - - 0 1 destroyed=C";
    assert_eq!(legal("grand+rocket", start, "c"), "");
}

#[test]
fn a_grand_pawn_that_cannot_promote_still_gives_check() {
    let start = "3k6/2P7/10/10/10/10/10/10/1NQBKCABN1/R8R b";
    assert_eq!(status("grand", start, ""), Status::Check);
}

#[test]
fn gating_fills_the_square_that_a_piece_first_leaves() {
    assert_eq!(
        after("seirawan", "", "Nc3/H"),
        "rnbqkbnr/pppppppp/8/8/8/2N5/PPPPPPPP/RHBQKBNR[Ehe] b KQCDFGkqbcdfg - 1 1"
    );
    assert_eq!(
        reason("seirawan", "", "Nc3 a6 Nb1 a5 Nc3/H"),
        "the hawk cannot enter on b1, as no piece leaves it for the first time"
    );
    assert_eq!(
        reason("seirawan", "", "Nc3/H a6 Nf3/H"),
        "White has no hawk in hand"
    );
}

#[test]
fn castling_gates_on_either_square() {
    let start = "k7/8/8/8/8/8/8/4K2R[HE] w K";
    assert_eq!(
        legal("seirawan", start, "O"),
        "O-O O-O/Ee1 O-O/Eh1 O-O/He1 O-O/Hh1+"
    );
    for (san, uci) in [("O-O/He1", "e1g1h"), ("O-O/Eh1", "h1e1e")] {
        assert_eq!(game("seirawan", start, san).plies()[0].uci, uci);
        assert_eq!(game("seirawan", start, uci).plies()[0].san, san);
    }
}

#[test]
fn a_gated_piece_cannot_shield_the_king() {
    assert_eq!(legal("seirawan", "k7/8/8/8/8/8/8/rN2K3[HE] w BE", "N"), "");
}

#[test]
fn gates_are_written_once_no_castling_right_implies_them() {
    let start = "k7/8/8/8/8/8/P7/RN2K2R[H] w KQB";
    assert_eq!(
        after("seirawan", start, "Kd1"),
        "k7/8/8/8/8/8/P7/RN1K3R[H] b ABH - 1 1"
    );
    assert_eq!(
        after("seirawan", start, "Kd1/H"),
        "k7/8/8/8/8/8/P7/RN1KH2R[] b - - 1 1"
    );
}

#[test]
fn a_gated_piece_is_there_to_be_hit_and_a_destroyed_one_loses_its_gate() {
    let start = "7k/8/8/n7/8/8/8/RN2K3[HE] w AB";
    assert_eq!(marks("seirawan+rocket", start, "Rxa5/H"), "hit=a1");
    assert_eq!(
        after("seirawan+rocket", &format!("{start} - 0 1 hit=b1"), "Kd1"),
        "7k/8/8/n7/8/8/8/R2K4[HE] b A - 0 1 destroyed=N"
    );
}

#[test]
fn the_maharajah_is_royal_and_either_side_can_mate() {
    assert_eq!(
        reason("sepoys", "", "Mxe7"),
        "your maharajah would be in check from the queen on d8"
    );
    assert_eq!(status("sepoys", "", "Me4 f6 Mf4 g5 Mh5"), Status::Checkmate);
    let cornered = "k7/rb6/8/8/8/2p5/1q6/M6r w";
    assert_eq!(status("sepoys", cornered, ""), Status::Checkmate);
}

#[test]
fn sepoy_pawns_attack_the_first_rank_but_never_enter_it() {
    assert_eq!(legal("sepoys", "k7/8/8/8/8/8/2p5/6M1 b", "c"), "");
    assert_eq!(
        status("sepoys", "k7/8/8/8/8/8/2p5/3M4 w", ""),
        Status::Check
    );
}

#[test]
fn the_maharajah_is_immune() {
    let start = "7k/8/8/8/1p6/1np5/8/1M6 w";
    assert_eq!(marks("sepoys+bomb-rocket", start, "Mxb3"), "hit=b4,c3");
}

#[test]
fn extra_letters_follow_the_pawn_among_the_destroyed() {
    let start = "k9/10/10/10/10/10/1CPA1N4/9K w - - 0 1 hit=b2,c2,d2,f2";
    assert_eq!(marks("capablanca+rocket", start, "Kj2"), "destroyed=NPAC");
}

#[test]
fn every_start_reads_back_from_its_diagram() {
    for army in crate::random_games::ARMIES {
        let start = position(army, "");
        let read = Position::from_diagram(&start.diagram(), start.variant(), Side::White);
        assert_eq!(read, Ok(start));
    }
}

#[test]
fn a_board_that_does_not_fit_lists_the_armies_that_do() {
    let diagram = position("capablanca", "").diagram();
    let error = Position::from_diagram(&diagram, &Default::default(), Side::White).unwrap_err();
    assert_eq!(
        error.help.unwrap(),
        "choose a variant whose army fits: `capablanca`, `capablanca-random`, `embassy`"
    );
}
