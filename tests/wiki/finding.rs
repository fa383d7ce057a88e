//! Which calls in a page are diagrams.

use rocketchess::wiki;

use crate::support::*;

#[test]
fn a_diagram_is_found_wherever_a_wiki_draws_it() {
    for page in [
        "Prose @ more prose",
        "{{Infobox|name=[[a|b]]|image=@|x=y}}",
        "{{Hider|{{Box|@}}}}",
        "{|\n|-\n| @ || text\n|}",
        "<ref name=\"a\">@</ref>",
        "<ref name=a />@<ref>b</ref>",
        "<center><code>@</code></center>",
        "<noinclude>@</noinclude>",
        "<nowiki>never closed @",
        "<nowiki/>@</nowiki>",
        "{{Never closed|[[nor this @",
        "}} ]] --> @",
        "{@ }",
    ] {
        let diagram = new_layout("Caption");
        let page = page.replace('@', &diagram);
        let template = clean(&page);
        assert_eq!(page[template.span()], diagram);
        assert_eq!(placement(&template), START);
    }
}

#[test]
fn what_a_wiki_does_not_draw_is_not_a_diagram() {
    for page in [
        "<!-- @ -->",
        "<!-- never closed @",
        "<nowiki>@</nowiki>",
        "<NOWIKI >@</nowiki >",
        "<pre class=\"x\">@</pre>",
        "<syntaxhighlight lang=\"wikitext\">@</syntaxhighlight>",
        "<includeonly>@</includeonly>",
        "<ref><nowiki>@</nowiki></ref>",
        "{{tl|Chess diagram}}",
        "{{Chess diagram/doc}}",
        "{{Chess diagrams|a}}",
        "{@}",
        "{{:Chess diagram}}",
        "{{DEFAULTSORT:RocketChess}}",
        "{{#invoke:Chessboard|fen2ascii}}",
    ] {
        for diagram in [new_layout(""), old_layout("")] {
            assert_eq!(
                wiki::templates(&page.replace('@', &diagram)).count(),
                0,
                "{page}"
            );
        }
    }
}

#[test]
fn a_name_may_be_spelt_as_a_wiki_allows() {
    for name in [
        "chess diagram",
        "Chess_diagram",
        " Chess  diagram ",
        "Template:Chess diagram",
        "template : chess diagram",
        "subst:Chess diagram",
        "safesubst:<noinclude/>Chess diagram",
        "Chess diagram <!-- see the | manual -->",
        "Шаблон:Шахматная_диаграмма",
    ] {
        assert_eq!(
            placement(&clean(&new_layout("").replace("Chess diagram", name))),
            START
        );
    }
}

#[test]
fn a_name_in_the_wrong_case_is_read_with_a_warning() {
    assert_warns(
        &new_layout("").replace("diagram", "Diagram"),
        "1:4 a wiki knows this name only in another letter case (write `Chess diagram`)",
    );
}

#[test]
fn diagrams_come_in_the_order_of_their_starts() {
    let inner = format!("1<ref>{}</ref>{}", new_layout("2"), new_layout("3"));
    let page = new_layout(&inner) + &new_layout("4");
    let order: String = wiki::templates(&page)
        .map(|found| found.unwrap().caption()[..1].to_owned())
        .collect();
    assert_eq!(order, "1234");
}

#[test]
fn an_unclosed_diagram_is_an_error_that_names_the_cause() {
    assert_fails(
        &new_layout("").replace("}}", "}"),
        "1:1 this diagram template is never closed",
    );
    assert_fails(
        &new_layout("{{cn"),
        "1:1 this diagram template is never closed",
    );
    assert_fails(&new_layout("[[Fork]"), "12:3 this link is never closed");
    assert_fails(
        &new_layout("<!-- note"),
        "12:3 this comment is never closed",
    );
    assert_fails(
        &new_layout("\n== Next").replace("\n}}", "}}"),
        "13:1 a line that starts with `=`",
    );
}

#[test]
fn an_unclosed_diagram_does_not_hide_the_next() {
    let page = new_layout("").replace("}}", "") + &new_layout("");
    let read: Vec<_> = wiki::templates(&page).map(|found| found.is_ok()).collect();
    assert_eq!(read, [false, true]);
}
