//! Sloppy diagrams: placed as a wiki places them, with a warning at the first row that is off.

use rocketchess::ErrorKind;

use crate::support::*;

#[test]
fn a_short_row_pulls_the_later_squares_back() {
    let page = with_line(&new_layout(""), 5, Some(&"|pd".repeat(7)));
    assert_eq!(
        placement(&only(&page)),
        "rnbqkbnr/ppppppp1/8/8/8/7P/PPPPPPPR/NBQKBNR1"
    );
}

#[test]
fn a_long_row_pushes_the_last_square_into_the_caption() {
    let page = with_line(&new_layout("Lost"), 5, Some(&"|pd".repeat(9)));
    let template = only(&page);
    assert_eq!(
        placement(&template),
        "rnbqkbnr/pppppppp/p7/8/8/8/1PPPPPPP/PRNBQKBN"
    );
    assert_eq!(template.caption(), "rl");
}

#[test]
fn any_row_of_any_wrong_length_is_named() {
    for (index, rank) in (1..=8).rev().enumerate() {
        for length in [2, 4, 7, 9, 10] {
            let row = "|pl".repeat(length);
            let message = format!("the row for rank {rank} has {length} squares, not 8");
            for caption in ["", "The caption"] {
                let new = with_line(&new_layout(caption), 4 + index, Some(&row));
                assert_warns(&new, &format!("{}:1 {message}", 4 + index));
                let old = with_line(
                    &old_layout(caption),
                    5 + index,
                    Some(&format!("{rank} {row}|=")),
                );
                assert_warns(&old, &format!("{}:3 {message}", 5 + index));
            }
        }
    }
}

#[test]
fn a_short_row_and_a_long_one_do_not_cancel() {
    let page = new_layout("")
        .replace("|pd\n", "\n")
        .replace("|pl\n", "|pl|pl\n");
    assert_warns(&page, "5:1 the row for rank 7 has 7 squares");
}

#[test]
fn a_lost_or_repeated_row_is_found_by_its_label() {
    let (new, old) = (new_layout("The caption"), old_layout("The caption"));
    assert_warns(
        &with_line(&old, 8, None),
        "8:3 this diagram has 7 rows, not 8",
    );
    assert_warns(
        &with_line(&new, 8, None),
        "10:1 this diagram has 7 rows, not 8",
    );
    assert_warns(
        &old.replace("\n5 ", &format!("\n6 {}|=\n5 ", ROWS[2])),
        "8:3 this diagram has more than 8 rows",
    );
    assert_warns(
        &new.replace(ROWS[1], &[ROWS[1]; 2].join("\n")),
        "12:1 this diagram has more than 8 rows",
    );
}

#[test]
fn a_lost_or_extra_header_shifts_the_squares() {
    let shifted = "the squares are shifted: the first row follows";
    let lost = with_line(&new_layout(""), 3, None);
    assert_eq!(only(&lost).header(), "rd");
    assert_warns(&lost, &format!("3:1 {shifted} 1 argument, not 2"));
    assert_warns(
        &with_line(&old_layout(""), 3, Some("| Header |")),
        &format!("5:3 {shifted} 3 arguments, not 2"),
    );
    let rocket = format!("{{{{RocketChess\n|\n|=\n{}}}}}", labelled_rows());
    assert_warns(&rocket, &format!("4:3 {shifted} 1 argument, not 0"));
}

#[test]
fn a_diagram_on_one_line_is_counted_as_a_whole() {
    let page = new_layout("The caption")
        .replace("|qd", "")
        .replace('\n', "");
    assert_warns(&page, "1:1 this diagram has 63 squares, not 64");
    assert_warns(
        "{{Chess diagram}}",
        "1:1 this diagram has 0 squares, not 64",
    );
}

#[test]
fn rows_count_by_order_and_a_wrong_label_is_only_cosmetic() {
    let page = old_layout("").replace("\n7 ", "\n2 ");
    let template = only(&page);
    assert_eq!(placement(&template), START);
    assert_eq!(template.warnings()[0].kind, ErrorKind::Cosmetic);
    assert_warns(&page, "6:1 rank 7 is labelled 2");
}
