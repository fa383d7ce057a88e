//! The ban on destroyed kinds, and `reserve`.

use rocketchess::rules::Status;

use crate::support::{legal, reason, status};

#[test]
fn a_kind_that_was_destroyed_is_banned_for_that_side() {
    let start = "8/P7/7k/8/8/8/8/7K w - - 0 1 destroyed=RNb";
    assert_eq!(legal("rocket", start, "a"), "a8=B a8=Q");
    assert_eq!(
        reason("rocket", start, "a8=N"),
        "White has had a knight destroyed, and cannot promote to one"
    );
}

#[test]
fn a_piece_destroyed_by_this_move_does_not_count_yet() {
    let start = "8/P7/7k/8/8/8/8/N6K w - - 0 1 hit=a1";
    assert_eq!(legal("rocket", start, "a"), "a8=B a8=N a8=Q a8=R");
}

#[test]
fn reserve_offers_only_pieces_lost_by_capture() {
    let start = "8/P7/7k/8/8/8/8/RNNQ2BK w - - 0 1";
    assert_eq!(legal("reserve", start, "a"), "a8=B a8=R");
    assert_eq!(
        reason("reserve", start, "a8=Q"),
        "White has no captured queen to promote to"
    );
}

#[test]
fn reserve_counts_destroyed_pieces_and_replaces_the_ban() {
    let start = "8/P7/7k/8/8/8/8/RNNQ3K w - - 0 1 destroyed=RB";
    assert_eq!(legal("rocket+reserve", start, "a"), "a8=B");
}

#[test]
fn with_nothing_in_reserve_a_pawn_waits_but_still_attacks() {
    let start = "8/P7/1k6/8/8/8/8/RNBQKBNR b - -";
    assert_eq!(
        reason("reserve", start, "Kb7 a8"),
        "the pawn has nothing to promote to, so it cannot enter the last rank"
    );
    assert_eq!(
        status("reserve", "1k6/P7/8/8/8/8/8/RNBQKBNR b - -", ""),
        Status::Check
    );
}
