//! How a call is split, and what its settings do.

use rocketchess::board::Labels;

use crate::support::*;

#[test]
fn every_layout_of_the_same_arguments_is_the_same_board() {
    let (new, old) = (new_layout("Caption"), old_layout("Caption"));
    let head = "{{Chess diagram|tright|Header";
    let closing_pipes = ROWS.map(|row| format!("|\n{}", &row[1..])).concat();
    for page in [
        new.clone(),
        new.replace('\n', ""),
        new.replace('\n', "\r\n"),
        new.replace('\n', "\n\n"),
        new.replace(' ', "\t"),
        new.replace(' ', "\u{a0}"),
        new.replace("|  ", "|"),
        new.replace("|  ", "|__"),
        new.replace('|', " | "),
        new.replace("rd\n", "rd <!-- a|b\n=c -->\n"),
        new.replace("|qd|kd", "|qd\n|kd"),
        new.replace("|qd", "|q<!---->d"),
        old.clone(),
        old.replace('\n', " "),
        old.replace("|=", "| = "),
        old.replace("|=", "|=|="),
        old.replace("|=\n6", "\n6"),
        old.replace("rl|=", "rl"),
        format!("{head}{}|Caption}}}}", ROWS.concat().replace('|', "\n|")),
        format!("{head}{closing_pipes}|\nCaption}}}}"),
    ] {
        let template = clean(&page);
        assert_eq!(placement(&template), START, "{page}");
        assert_eq!(
            (template.header(), template.caption()),
            ("Header", "Caption"),
            "{page}"
        );
    }
}

#[test]
fn links_templates_and_extension_tags_shield_pipes_and_equals_signs() {
    for caption in [
        "[[Fork (chess)|fork]]",
        "[[File:A.png|alt=b|[[c|d]]]]",
        "e8{{=}}Q",
        "a<ref name=\"b\">{{cite web\n|url=c\n|title=d}}</ref>",
        "<nowiki>a|b=c}}</nowiki>",
        "<math>|x|=1</math>",
        "{{{1|a=b}}}",
    ] {
        assert_eq!(clean(&old_layout(caption)).caption(), caption);
    }
}

#[test]
fn html_and_outside_links_shield_nothing() {
    for (caption, kept) in [
        ("1. e8=Q", ""),
        ("<span style=\"color:red\">a</span>", ""),
        ("[http://example.org/?a=b c]", ""),
        ("<center>a|b</center>", "<center>a"),
    ] {
        let page = new_layout(caption);
        assert_eq!(only(&page).caption(), kept);
        assert_warns(&page, "12:");
    }
}

#[test]
fn a_number_sets_a_position_and_the_last_wins() {
    let template = clean("{{Chess diagram|7=qd|7=kd| 63 = kl |2=Header|67=1. e8=Q}}");
    assert_eq!(placement(&template), "4k3/8/8/8/8/8/8/4K3");
    assert_eq!(
        (template.header(), template.caption()),
        ("Header", "1. e8=Q")
    );
    assert_eq!(clean(&new_layout("Old|67=New")).caption(), "New");
    assert_eq!(
        clean(&new_layout("New").replace("| tright", "|67=Old|")).caption(),
        "New"
    );
}

#[test]
fn settings_reach_the_diagram() {
    let read = |settings| {
        let page = new_layout(&format!("|{settings}"));
        rocketchess::wiki::templates(&page)
            .next()
            .unwrap()
            .unwrap()
            .diagram()
            .clone()
    };
    assert_eq!(read("size = 30px").square_size, Some(30));
    assert_eq!(read("size=").square_size, None);
    assert!(read("reverse=TRUE").flipped);
    assert!(!read("reverse=yes").flipped);
    assert_eq!(read("clear=left").labels, Labels::ALL);
    assert_eq!(read("letters=neither|numbers=none").labels, Labels::NONE);
    assert_eq!(
        read("letters=Bottom|numbers=left").labels,
        Labels {
            bottom: true,
            left: true,
            ..Labels::NONE
        }
    );
}

#[test]
fn a_setting_that_a_wiki_ignores_is_explained() {
    for (setting, warning) in [
        (
            "revrse=true",
            "13:2 MediaWiki ignores `revrse=` (did you mean `reverse=`?)",
        ),
        (
            "caption=Mate",
            "13:2 MediaWiki ignores `caption=` (did you mean `67=`?)",
        ),
        (
            "footer=Mate",
            "13:2 MediaWiki reads `footer=` only beside `fen=`",
        ),
        (
            "Size=30",
            "13:2 a wiki knows this name only in another letter case",
        ),
        ("style=Xiangqi", "13:2 the style `Xiangqi` is not known"),
    ] {
        assert_warns(&new_layout(&format!("\n|{setting}")), warning);
    }
}
