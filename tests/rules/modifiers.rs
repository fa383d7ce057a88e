//! `friendly`, `deflection`, `stun` and `nuclear`.

use rocketchess::rules::Status;

use crate::support::{after, legal, marks, reason, status};

#[test]
fn friendly_pieces_are_spared_but_absorb_rockets() {
    let start = "7k/3b4/8/rP1p4/8/2N5/8/3R3K w";
    assert_eq!(marks("friendly", start, "Nxd5"), "hit=d7");
}

#[test]
fn friendly_spares_the_capturer_and_its_side_from_every_weapon() {
    let start = "7k/8/3r4/3p4/2P5/2N5/8/7K w";
    assert_eq!(marks("bomb+friendly", start, "Nxd5"), "hit=d6");
    assert_eq!(marks("bomb-rocket+friendly", start, "Nxd5"), "hit=d6");
    let strike = "Nxd5 {[%cluster 5 c4,d5,d6]}";
    assert_eq!(marks("cluster+friendly", start, strike), "hit=d6");
}

#[test]
fn a_king_or_queen_of_either_colour_deflects_a_rocket() {
    for start in [
        "3k4/8/8/3p4/8/2N5/8/7K w",
        "3q3k/8/8/3p4/8/2N5/8/7K w",
        "7k/8/8/3p4/8/2N5/8/3K4 w",
        "7k/8/8/3p4/8/2N5/8/3Q3K w",
    ] {
        assert_eq!(marks("deflection", start, "Nxd5"), "hit=d5", "{start}");
    }
    let maharaja = "3q3k/8/8/3p4/8/2N5/8/7K w";
    assert_eq!(
        marks("strong-maharaja+deflection", maharaja, "Nxd5"),
        "hit=d5 leap=Kk"
    );
}

#[test]
fn a_deflected_rocket_does_nothing_to_an_immune_capturer() {
    let start = "3k4/8/2n5/3p4/8/1QN5/8/7K w";
    assert_eq!(marks("bomb-rocket+deflection", start, "Qxd5"), "");
    assert_eq!(marks("bomb-rocket+deflection+friendly", start, "Nxd5"), "");
}

#[test]
fn a_deflected_bomb_rocket_explodes_around_the_capturer() {
    let start = "2rk4/8/2n5/3p4/8/2N5/8/7K w";
    assert_eq!(marks("bomb-rocket+deflection", start, "Nxd5"), "hit=c6,d5");
}

const HIT_KNIGHT: &str = "7k/8/8/8/8/2N5/8/K7 w - - 7 9 hit=c3";

#[test]
fn a_due_piece_is_stunned_and_the_clock_runs_on() {
    assert_eq!(
        after("stun", HIT_KNIGHT, "Kb1"),
        "7k/8/8/8/8/2N5/8/1K6 b - - 8 9 stun=c3"
    );
}

#[test]
fn a_stunned_piece_sits_out_one_turn() {
    assert_eq!(
        reason("stun", HIT_KNIGHT, "Kb1 Kg8 Ne4"),
        "the knight on c3 is stunned"
    );
    assert_eq!(marks("stun", HIT_KNIGHT, "Kb1 Kg8 Ka1 Kh8 Ne4"), "");
}

#[test]
fn a_stunned_piece_still_blocks_and_attacks() {
    let start = "8/8/8/8/8/2k5/1R6/K7 b - - 0 1 stun=b2";
    assert_eq!(legal("stun", start, "K"), "Kc4 Kd3 Kd4");
    let start = "k7/8/8/8/8/8/P7/r5BK w - - 0 1 stun=g1";
    assert_eq!(legal("stun", start, "a"), "a3 a4");
}

#[test]
fn a_stunned_rook_cannot_castle_but_keeps_the_right() {
    let start = "4k3/8/8/8/8/8/P7/4K2R w K - 0 1 stun=h1";
    assert_eq!(reason("stun", start, "O-O"), "the rook on h1 is stunned");
    assert_eq!(
        after("stun", start, "a3 Kd8 O-O"),
        "3k4/8/8/8/8/P7/8/5RK1 b - - 2 2"
    );
}

#[test]
fn a_piece_both_stunned_and_hit_is_stunned_again() {
    assert_eq!(
        marks("stun", &format!("{HIT_KNIGHT} stun=c3"), "Kb1"),
        "stun=c3"
    );
}

#[test]
fn a_due_piece_that_is_hit_again_bears_both_marks() {
    let start = "7k/8/8/3p1P2/8/2N5/8/K7 w - - 0 1 hit=f5";
    assert_eq!(marks("stun", start, "Nxd5"), "hit=f5 stun=f5");
}

#[test]
fn a_stunned_pawn_offers_no_en_passant() {
    let start = "7k/3p4/8/4P3/8/8/8/K7 b - - 0 1 stun=e5";
    assert_eq!(
        after("stun", start, "d5"),
        "7k/8/8/3pP3/8/8/8/K7 w - - 0 2 stun=e5"
    );
}

const PAWN_CHECK: &str = "8/p6p/4k3/8/3P4/8/P7/K7 w";

#[test]
fn a_check_by_a_pawn_destroys_every_enemy_pawn() {
    for variant in ["nuclear", "rocket+nuclear", "stun+nuclear"] {
        assert_eq!(
            after(variant, PAWN_CHECK, "d5+"),
            "8/8/4k3/3P4/8/8/P7/K7 b - - 0 1 destroyed=pp"
        );
    }
    assert_eq!(marks("nuclear", PAWN_CHECK, "a3"), "");
}

#[test]
fn a_discovered_check_or_a_promotion_is_not_nuclear() {
    let discovery = "8/p7/8/8/R2P3k/8/8/K7 w";
    assert_eq!(status("nuclear", discovery, "d5"), Status::Check);
    assert_eq!(marks("nuclear", discovery, "d5"), "");
    assert_eq!(marks("nuclear", "7k/p2P4/8/8/8/8/8/K7 w", "d8=Q+"), "");
}

#[test]
fn a_nuclear_check_can_answer_a_check_by_a_pawn() {
    let start = "8/8/4k3/8/3P4/8/1p6/K7 w";
    assert_eq!(legal("nuclear", start, "d"), "d5+");
    assert_eq!(legal("chess", start, "d"), "");
}

#[test]
fn a_nuclear_check_must_not_expose_ones_own_king() {
    let start = "r7/p7/4k3/8/3P4/8/8/K7 w";
    assert_eq!(
        reason("nuclear", start, "d5"),
        "the pawn on a7 would be destroyed, leaving your king in check"
    );
}

#[test]
fn nuclear_alone_has_no_weapon() {
    let capture = "1. e4 d5 2. exd5";
    assert_eq!(marks("nuclear", "", capture), "");
    assert_eq!(marks("rocket+nuclear", "", capture), "hit=d2");
}
