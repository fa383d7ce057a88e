"""The output of `tiles`, installed as docs/wiki.md says."""

from itertools import product as pairs

from PIL import Image, ImageChops, ImageStat

from .harness import EXAMPLE, START, Product, expect, expect_equal
from .page import Html, screenshot
from .server import Wiki

# The template's 45 pixels, on a screen of double density.
SQUARE = 90
# The most by which a square may differ, as a mean over its pixels from 0 to 255.
TOLERANCE = 1.5


def install(wiki: Wiki, product: Product) -> None:
    product.run("tiles", "-o", "tiles")
    tiles = product.folder / "tiles"
    wiki.maintain("importImages.php", "--extensions=png", tiles)
    wiki.maintain("importTextFiles.php", "--prefix=Template:", tiles / "RocketChess.wiki")


def the_installed_template_draws_our_picture(wiki: Wiki, product: Product) -> None:
    hit = product.run("play", START, "--moves", EXAMPLE, "--ply", "5").stdout
    pages = {"Start": START.read_text(), "Hit": hit.replace("}}", "|Rockets [[hit]] three}}")}
    shown, drawn = {}, {}
    for title, text in pages.items():
        wiki.save(title, text)
        source, picture = (product.write(f"{title}.wiki", text), product.folder / f"{title}.png")
        board_only = ["--no-coordinates", "--no-caption", f"--square={SQUARE}"]
        product.run("render", source, *board_only, "-o", picture)
        drawn[title] = Image.open(picture).convert("RGB")
        address = f"{wiki.address}/w/index.php?title={title}"
        page = screenshot(address, product.folder / f"{title}-on-the-wiki.png")
        shown[title] = find_board(page, drawn[title])
        expect_equal(
            differing(shown[title], drawn[title]), set(), f"squares that differ in {title}"
        )
    # The comparison must be fine enough to see a hit mark, as on f2 and f7.
    played = {"b1", "c3", "c8", "d5", "d7", "e2", "f2", "f5", "f7"}
    expect_equal(differing(shown["Hit"], drawn["Start"]), played, "squares that the game changed")
    expect("Rockets hit three" in Html(wiki.parse(pages["Hit"])).text, "the caption is not shown")


def find_board(page: Image.Image, ours: Image.Image) -> Image.Image:
    """Crops the page to the colour of the dark squares, which reach all four edges."""
    dark = ours.crop((0, ours.height - 1, 1, ours.height)).resize(page.size)
    is_dark = ImageChops.difference(page, dark).convert("L").point(lambda value: 255 * (value == 0))
    board = page.crop(is_dark.getbbox())
    expect_equal(board.size, ours.size, "the size of the board on the page")
    return board


def differing(first: Image.Image, second: Image.Image) -> set[str]:
    difference = ImageChops.difference(first, second)
    squares = set()
    for file, row in pairs(range(8), repeat=2):
        box = (file * SQUARE, row * SQUARE, (file + 1) * SQUARE, (row + 1) * SQUARE)
        if max(ImageStat.Stat(difference.crop(box)).mean) > TOLERANCE:
            squares.add(f"{'abcdefgh'[file]}{8 - row}")
    return squares


def every_tile_is_reached_by_its_code(wiki: Wiki, product: Product) -> None:
    names = sorted(path.name for path in (product.folder / "tiles").glob("*.png"))
    expect("RocketChess_blx.png" in names, "there is no tile for blx")
    codes = [name.removeprefix("RocketChess_").removesuffix(".png") for name in names]
    codes = [code[8:].capitalize() if code.startswith("capital-") else code for code in codes]
    boards = [" | ".join(codes[start : start + 64]) for start in range(0, len(codes), 64)]
    boards.append("|".join(["", "  ", "__", "\u00a0\u00a0"] * 16))
    page = Html(wiki.parse("\n".join("{{RocketChess|" + board + "}}" for board in boards)))
    found = [image["src"].rpartition("/45px-")[2] for image in page.images()]
    expect_equal(found, names, "the images")
    expect(not any(tag == "a" for tag, _ in page.elements), "a square links to a missing image")
