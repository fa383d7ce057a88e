use crate::support::*;

#[test]
fn every_format_has_the_same_bytes_on_every_run_and_keeps_a_caption_as_text() {
    let folder = Folder::new();
    folder.write(
        "page.wiki",
        captioned("<nowiki></svg><script>go()</script></nowiki>"),
    );
    for (name, start) in [
        ("a.gif", &b"GIF89a"[..]),
        ("a.apng", b"\x89PNG"),
        ("a.svg", b"<svg"),
        ("a.html", b"<!DOCTYPE html>"),
    ] {
        let draw = || {
            folder.ok(&format!(
                "animate page.wiki --moves 'e4 d5 exd5' --square 20 -o {name}"
            ));
            folder.bytes(name)
        };
        let file = draw();
        assert!(file.starts_with(start) && file == draw(), "{name}");
        assert!(
            !String::from_utf8_lossy(&file).contains("<script>go"),
            "{name}"
        );
    }
    assert!(
        folder
            .text("a.html")
            .contains("&lt;/svg&gt;&lt;script&gt;go()")
    );
}

#[test]
fn frames_are_numbered_and_replace_those_of_a_longer_run() {
    let folder = Folder::new();
    folder.write("frames/notes.txt", "mine");
    folder.ok("animate --moves 'e4 e5 Nf3' --motion none -o frames");
    folder.ok("animate --moves e4 --motion none --delay 250 --format frames -o frames");
    assert_eq!(
        folder.list("frames"),
        ["0001.png", "0002.png", "durations.txt", "notes.txt"]
    );
    assert_eq!(
        folder.text("frames/durations.txt"),
        "0001.png\t250\n0002.png\t2250\n"
    );
}

#[test]
fn a_frame_at_rest_is_the_still_of_that_ply() {
    let folder = Folder::new();
    folder.ok(&format!(
        "animate start.wiki --moves '{EXAMPLE}' --motion none --no-caption -o frames"
    ));
    folder.ok(&format!(
        "render start.wiki --moves '{EXAMPLE}' --ply 5 --no-caption -o still.png"
    ));
    assert!(folder.bytes("frames/0006.png") == folder.bytes("still.png"));
}

#[test]
fn a_gif_that_mediawiki_would_freeze_gets_a_note() {
    let folder = Folder::new();
    assert_eq!(
        folder
            .run(&format!("animate start.wiki --moves '{EXAMPLE}' -o a.gif"))
            .err,
        ""
    );
    folder
        .run(&format!(
            "animate start.wiki --moves '{EXAMPLE}' --square 60 -o a.gif"
        ))
        .expect(0, &["$wgMaxAnimatedGifArea"]);
}

#[test]
fn too_many_frames_are_refused() {
    let folder = Folder::new();
    folder.write("long.pgn", "Nf3 Nf6 Ng1 Ng8 ".repeat(2_200));
    folder
        .run("animate long.pgn -o frames")
        .expect(1, &["limit of 50000 frames"]);
    assert_eq!(folder.list("."), ["long.pgn", "start.wiki"]);
}
