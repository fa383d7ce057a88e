"""Our pictures as files on the wiki."""

import html
import io
from pathlib import Path

from PIL import Image

from .harness import EXAMPLE, START, Product, expect, expect_equal, json_lines
from .page import Html
from .server import Wiki

FREEZE_NOTE = "$wgMaxAnimatedGifArea"

HOSTILE_CAPTIONS = [
    "]] [[Category:Spam]] {{RocketChess}} |link=Spam|alt=x",
    "<script>alert(1)</script> <b>bold</b> <!-- &amp; &#124;",
    "'''bold''' ''italic'' ~~~~ __NOTOC__ -{x}- </nowiki>",
    "[https://example.org a link] https://example.org mailto:a@example.org",
    "left",
    "200px",
    "page 2",
    "upright 1 2",
    "* an item == of a list ==",
]


def with_caption(caption: str) -> str:
    literal = "<nowiki>" + html.escape(caption, quote=False) + "</nowiki>"
    return START.read_text().replace("}}", "|" + literal + "}}")


def our_pictures_pass_verification(wiki: Wiki, product: Product) -> None:
    source = product.write("captioned.wiki", with_caption(" ".join(HOSTILE_CAPTIONS)))
    for command, name in [
        ("render", "Still.svg"),
        ("render", "Still.png"),
        ("animate", "Moving.svg"),
        ("animate", "Moving.png"),
        ("animate", "Moving.gif"),
    ]:
        product.run(command, source, "--moves", EXAMPLE, "--arrow", "e2e4", "-o", name)
        expect_equal(wiki.upload(product.folder / name), "Success", name)
        colours = thumbnail(wiki, name).convert("RGB").getcolors(1 << 24) or []
        expect(len(colours) > 16, f"the thumbnail of {name} is blank")
    svg = (product.folder / "Still.svg").read_text(encoding="utf-8")
    scripted = product.write("Scripted.svg", svg.replace("</svg>", "<script>1</script></svg>"))
    expect_equal(wiki.upload(scripted), "verification-error", "an SVG with a script")


def thumbnail(wiki: Wiki, name: str) -> Image.Image:
    [image] = Html(wiki.parse(f"[[File:{name}|thumb|120px]]")).images()
    picture = Image.open(io.BytesIO(wiki.download(image["src"])))
    expect_equal(picture.width, 120, f"the width of the thumbnail of {name}")
    return picture


def frames(picture: Image.Image) -> int:
    return getattr(picture, "n_frames", 1)


def upload_example(wiki: Wiki, product: Product, name: str, *flags: str) -> tuple[Path, str]:
    """The GIF, and what `animate` said about it."""
    messages = product.run("animate", START, "--moves", EXAMPLE, *flags, "-o", name).stderr
    expect_equal(wiki.upload(product.folder / name), "Success", name)
    return product.folder / name, messages


def the_example_moves_as_a_thumbnail(wiki: Wiki, product: Product) -> None:
    path, messages = upload_example(wiki, product, "Example.gif")
    expect(FREEZE_NOTE not in messages, messages)
    small = thumbnail(wiki, path.name)
    expect_equal(frames(small), frames(Image.open(path)), "the thumbnail's frames")
    first = small.convert("RGB").tobytes()
    small.seek(frames(small) - 1)
    expect(small.convert("RGB").tobytes() != first, "the thumbnail ends as it starts")


def we_say_when_a_thumbnail_will_freeze(wiki: Wiki, product: Product) -> None:
    path, messages = upload_example(wiki, product, "Large.gif", "--square=120")
    expect_equal(frames(thumbnail(wiki, path.name)), 1, "the thumbnail's frames")
    expect(FREEZE_NOTE in messages, "`animate` did not mention the limit")


def the_manifest_line_shows_any_caption_as_text(wiki: Wiki, product: Product) -> None:
    source = product.write("Hostile.wiki", "".join(map(with_caption, HOSTILE_CAPTIONS)))
    product.run("batch", source, "--format", "png", "-o", "batch")
    manifest = json_lines((product.folder / "batch/manifest.jsonl").read_text(encoding="utf-8"))
    for line, caption in zip(manifest, HOSTILE_CAPTIONS, strict=True):
        expect_equal(wiki.upload(product.folder / "batch" / line["picture"]), "Success", caption)
        # Only saving the page would expand a signature.
        wiki.save("Gallery", line["wikitext"])
        page = Html(wiki.api("parse", page="Gallery", prop="text")["text"])
        expect_equal(page.text.split(), caption.split(), "the caption")
        expect_equal([image["alt"] for image in page.images()], [line["alt"]], "the alt text")
        for tag, attributes in page.elements:
            is_frame = tag in ("div", "figure", "figcaption", "img")
            expect(is_frame or "File:" in attributes.get("href", ""), f"{caption} made a <{tag}>")
