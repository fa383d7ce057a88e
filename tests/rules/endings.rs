//! Check, mate, stalemate, and what does not end a game.

use rocketchess::rules::Status;

use crate::support::{after, last_san, reason, status};

/// White's king has no move, and the bishop that shields it is pinned.
const DOOMED_SHIELD: &str = "8/8/8/8/8/6k1/8/r5BK w - - 0 1 hit=g1";

#[test]
fn a_king_that_its_own_losses_would_expose_is_mated() {
    assert_eq!(status("rocket", DOOMED_SHIELD, ""), Status::Checkmate);
}

#[test]
fn under_stun_the_shield_stays_so_it_is_stalemate() {
    assert_eq!(status("stun", DOOMED_SHIELD, ""), Status::Stalemate);
}

#[test]
fn check_means_attacked_as_the_board_stands() {
    let start = "k7/8/8/8/8/8/8/r5BK w - - 0 1 hit=g1";
    assert_eq!(status("rocket", start, ""), Status::Ongoing);
}

#[test]
fn a_mate_without_check_is_written_as_a_mate() {
    let start = "r7/8/8/8/8/6k1/8/N5BK b";
    assert_eq!(last_san("rocket", start, "Rxa1"), "Rxa1#");
    assert_eq!(last_san("chess", start, "Rxa1"), "Rxa1");
}

#[test]
fn no_move_follows_mate_or_stalemate() {
    assert_eq!(
        reason("chess", "", "f3 e5 g4 Qh4# a3"),
        "the game is over, as White is checkmated"
    );
    assert_eq!(
        reason("chess", "7k/5Q2/8/8/8/8/8/K7 b", "--"),
        "the game is over, as Black is stalemated"
    );
}

#[test]
fn repetition_the_fifty_move_rule_and_bare_kings_end_nothing() {
    assert_eq!(
        after(
            "chess",
            "7k/8/8/8/8/8/8/K7 w - - 149 1",
            &"Kb1 Kg8 Ka1 Kh8 ".repeat(6)
        ),
        "7k/8/8/8/8/8/8/K7 w - - 173 13"
    );
}

#[test]
fn a_null_move_passes_the_turn_unless_there_is_a_weapon() {
    for (variant, null) in [("chess", "--"), ("nuclear", "Z0"), ("reserve", "0000")] {
        assert_eq!(
            after(variant, "7k/8/8/8/8/8/8/K7 b", null),
            "7k/8/8/8/8/8/8/K7 w - - 1 2"
        );
    }
    assert_eq!(
        reason("bomb", "", "e4 --"),
        "a turn cannot be passed in a game with a weapon"
    );
    assert_eq!(
        reason("chess", "", "e4 f5 Qh5+ --"),
        "a turn cannot be passed in check"
    );
}
