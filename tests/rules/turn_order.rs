//! What becomes of a hit piece, and the order of the steps of one move.

use crate::support::{after, last_san, legal, marks, reason};

const HIT_PAIR: &str = "7k/8/8/8/8/2N2B2/8/K7 w - - 7 9 hit=c3,f3";

#[test]
fn moving_a_hit_piece_saves_it_and_the_others_are_destroyed() {
    assert_eq!(
        after("rocket", HIT_PAIR, "Nb5"),
        "7k/8/8/1N6/8/8/8/K7 b - - 0 9 destroyed=B"
    );
    assert_eq!(marks("rocket", HIT_PAIR, "Kb1"), "destroyed=BN");
}

#[test]
fn a_mark_waits_for_its_owners_move() {
    assert_eq!(
        marks("rocket", &HIT_PAIR.replace('w', "b"), "Kg8"),
        "hit=c3,f3"
    );
}

#[test]
fn a_hit_piece_blocks_attacks_and_can_be_captured() {
    let start = "8/8/8/8/8/2k5/1R6/K7 b - - 0 1 hit=b2";
    assert_eq!(legal("rocket", start, "K"), "Kc4 Kd3 Kd4");
    let start = "7k/8/8/8/r1N1R3/8/8/7K b - - 0 1 hit=c4";
    assert_eq!(legal("rocket", start, "Rx"), "Rxc4");
    // The knight's mark has left with it.
    assert_eq!(marks("rocket", start, "Rxc4"), "hit=e4");
}

#[test]
fn castling_saves_its_own_rook_only() {
    let start = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1 hit=a1,h1";
    assert_eq!(
        after("rocket", start, "O-O"),
        "4k3/8/8/8/8/8/8/5RK1 b - - 0 1 destroyed=R"
    );
}

#[test]
fn a_destroyed_rook_takes_its_castling_right() {
    let start = "4k3/8/8/8/8/8/8/RN2K2R w KQ - 5 1 hit=h1";
    assert_eq!(
        after("rocket", start, "Nc3"),
        "4k3/8/8/8/8/2N5/8/R3K3 b Q - 0 1 destroyed=R"
    );
}

#[test]
fn a_due_piece_stops_a_rocket_and_gets_no_reprieve() {
    let start = "7k/8/8/3p1Pr1/8/2N5/8/K7 w - - 0 1 hit=f5";
    assert_eq!(marks("rocket", start, "Nxd5"), "destroyed=P");
    assert_eq!(marks("bomb-rocket", start, "Nxd5"), "hit=g5 destroyed=P");
}

#[test]
fn a_saved_piece_can_be_hit_by_its_own_capture() {
    let start = "7k/8/3r4/3p4/8/2N5/8/7K w - - 0 1 hit=c3";
    assert_eq!(marks("bomb-rocket", start, "Nxd5"), "hit=d5,d6");
}

#[test]
fn a_pinned_piece_that_is_due_must_be_dealt_with_like_a_check() {
    let start = "k7/8/8/8/8/8/P7/r5BK w - - 0 1 hit=g1";
    assert_eq!(legal("rocket", start, ""), "Kg2 Kh2");
    assert_eq!(
        reason("rocket", start, "a3"),
        "the bishop on g1 would be destroyed, leaving your king in check"
    );
}

#[test]
fn a_destruction_can_discover_check() {
    let start = "4k3/8/8/8/4N3/8/8/K3R3 w - - 0 1 hit=e4";
    assert_eq!(last_san("rocket", start, "Kb1"), "Kb1+");
}

#[test]
fn the_kings_castling_path_is_judged_before_the_destruction() {
    let shielded_path = "k4r2/8/8/8/8/5N2/8/4K2R w K - 0 1 hit=f3";
    assert_eq!(legal("rocket", shielded_path, "O"), "O-O");
    let shielded_goal = "k5r1/8/8/8/8/6N1/8/4K2R w K - 0 1 hit=g3";
    assert_eq!(legal("rocket", shielded_goal, "O"), "");
}
