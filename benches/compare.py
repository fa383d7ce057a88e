"""Runs each job beside its peer, and prints a table in Markdown."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import chess
import inputs
from measure import Cost, figures, median, once, repeated

PEERS = [sys.executable, str(Path(__file__).with_name("peers.py"))]
BARE = ["--no-coordinates", "--no-caption"]
POSITIONS = 2000


@dataclass(frozen=True)
class Row:
    job: str
    ours: str
    peer: str
    ratio: str
    target: str
    met: bool | None

    def __str__(self) -> str:
        verdict = {True: "met", False: "**missed**", None: ""}[self.met]
        return (
            f"| {self.job} | {self.ours} | {self.peer} | {self.ratio} | {self.target} | {verdict} |"
        )


@dataclass(frozen=True)
class Bench:
    """The built programs by name, and a scratch folder."""

    programs: dict[str, str]
    folder: Path

    def ours(self, *arguments: str | Path) -> list[str | Path]:
        return [self.programs["rocketchess"], *arguments]

    def batch(self, runs: int, source: Path, *flags: str) -> Cost:
        """Each run writes into an empty folder."""
        costs = []
        for _ in range(runs):
            shutil.rmtree(self.folder / "ours", ignore_errors=True)
            costs.append(once(self.ours("batch", source, "-o", self.folder / "ours", *flags)))
        return median(costs)

    def positions(self) -> Path:
        return inputs.write_fens(self.folder / "many.fen", inputs.different_positions(POSITIONS))


def build() -> dict[str, str]:
    command = ["cargo", "build", "--release", "--bins", "--message-format=json-render-diagnostics"]
    command += ["--bench=library", "--bench=perft"]
    printed = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    made = [json.loads(line) for line in printed.splitlines()]
    return {one["target"]["name"]: one["executable"] for one in made if one.get("executable")}


def cell(seconds: float, size: float | None = None, cost: Cost | None = None) -> str:
    parts = [f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"]
    parts += [f"{size / 1000:.3g} kB" if size < 1e6 else f"{size / 1e6:.3g} MB"] if size else []
    parts += [f"peak {cost.megabytes:.0f} MB"] if cost else []
    return ", ".join(parts)


def mean_png_size(folder: Path) -> float:
    sizes = [file.stat().st_size for file in folder.glob("*.png")]
    if len(sizes) != POSITIONS:
        raise RuntimeError(f"{folder} has {len(sizes)} pictures, not {POSITIONS}")
    return sum(sizes) / POSITIONS


def png(bench: Bench) -> Iterator[Row]:
    positions = bench.positions()
    ours = bench.batch(5, positions, "--format", "png", *BARE)
    peer = once([*PEERS, "png", positions, bench.folder / "peer"])
    size, peer_size = mean_png_size(bench.folder / "ours"), mean_png_size(bench.folder / "peer")
    speed, share = peer.cpu / ours.cpu, size / peer_size
    yield Row(
        "`batch` to 360 px PNG, each of 2,000",
        cell(ours.cpu / POSITIONS, size, ours),
        "python-chess + CairoSVG: " + cell(peer.cpu / POSITIONS, peer_size, peer),
        f"{speed:.0f}x faster, {share:.2f} the size",
        "40x, 0.5",
        speed >= 40 and share <= 0.5,
    )


def gif(bench: Bench) -> Iterator[Row]:
    file, peer_file = bench.folder / "ours.gif", bench.folder / "peer.gif"
    peer = repeated([*PEERS, "gif", inputs.GAME, peer_file], 3)
    peer_cell = "gifpgn: " + cell(peer.cpu, peer_file.stat().st_size, peer)
    command = bench.ours("animate", inputs.GAME, "--square", "90", *BARE, "-o", file)
    ours = repeated([*command, "--motion", "none"], 21)
    speed, share = peer.cpu / ours.cpu, file.stat().st_size / peer_file.stat().st_size
    yield Row(
        "720 px GIF, no motion",
        cell(ours.cpu, file.stat().st_size, ours),
        peer_cell,
        f"{speed:.0f}x faster, {share:.2f} the size",
        "60x, 0.6",
        speed >= 60 and share <= 0.6,
    )
    ours = repeated(command, 7)
    yield Row(
        "720 px GIF, smooth",
        cell(ours.cpu, file.stat().st_size, ours),
        "gifpgn, which has no motion",
        f"{peer.cpu / ours.cpu:.1f}x faster",
        "5x, under 100 MB",
        peer.cpu / ours.cpu >= 5 and ours.megabytes < 100,
    )


def svg(bench: Bench) -> Iterator[Row]:
    positions = inputs.write_fens(bench.folder / "game.fen", inputs.game_positions())
    ours = figures([bench.programs["library"], "svg", positions])
    peer = figures([*PEERS, "svg", positions])
    speed, share = peer["seconds"] / ours["seconds"], ours["bytes"] / peer["bytes"]
    yield Row(
        "one SVG with coordinates, in process",
        cell(ours["seconds"], ours["bytes"]),
        "python-chess: " + cell(peer["seconds"], peer["bytes"]),
        f"{speed:.0f}x faster, {share:.2f} the size",
        "50x, 0.5",
        speed >= 50 and share <= 0.5,
    )


def cold(bench: Bench) -> Iterator[Row]:
    fen, file = chess.STARTING_FEN, bench.folder / "one.png"
    fast = bench.ours("render", "--fen", fen, *BARE, "-o", file)
    plain: list[str | Path] = [bench.programs["library"], "plain-png", fen, file]
    pairs = [(once(fast), once(plain)) for _ in range(51)]
    ours, peer = median([pair[0] for pair in pairs]), median([pair[1] for pair in pairs])
    yield Row(
        "one PNG from a cold start",
        cell(ours.cpu, cost=ours),
        "our SVG through resvg: " + cell(peer.cpu, cost=peer),
        f"{peer.cpu / ours.cpu:.2f}x as fast",
        "no slower",
        ours.cpu <= peer.cpu,
    )


def perft(bench: Bench) -> Iterator[Row]:
    rates = figures([bench.programs["perft"], "--bench"])
    ours, peer = rates["ours_per_second"], rates["peer_per_second"]
    yield Row(
        "perft, playing every leaf",
        f"{ours / 1e6:.1f} million a second",
        f"shakmaty: {peer / 1e6:.1f} million",
        f"{peer / ours:.1f}x slower",
        "at most 5x slower",
        peer / ours <= 5,
    )


def scan(bench: Bench) -> Iterator[Row]:
    pages = inputs.write_pages(bench.folder / "pages.wiki")
    found, megabytes = (
        figures([bench.programs["library"], "scan", pages]),
        pages.stat().st_size / 1e6,
    )
    if found["diagrams"] != POSITIONS:
        raise RuntimeError(f"found {found['diagrams']} diagrams, not {POSITIONS}")
    yield Row(
        "finding and reading diagrams in wikitext",
        f"{megabytes / found['seconds']:.0f} MB a second",
        f"reading the file: {megabytes / found['reading']:.0f} MB a second",
        f"{found['seconds'] / found['reading']:.1f}x slower",
        "200 MB a second",
        megabytes / found["seconds"] >= 200,
    )


def cores(bench: Bench) -> Iterator[Row]:
    positions = bench.positions()
    one, two = (bench.batch(5, positions, "--format", "png", *BARE, "--jobs", n) for n in "12")
    yield Row(
        "`batch` on two cores, wall time",
        cell(two.wall, cost=two),
        "one core: " + cell(one.wall, cost=one),
        f"{one.wall / two.wall:.2f}x faster",
        "near 2x, reported only",
        None,
    )


def export(bench: Bench) -> Iterator[Row]:
    costs, source = [], bench.folder / "export.xml"
    for size in (10**8, 10**9):
        diagrams = inputs.write_export(source, size)
        costs.append(bench.batch(3, source))
        if len(list((bench.folder / "ours").glob("*.svg"))) != diagrams:
            raise RuntimeError(f"the export's {diagrams} diagrams were not all drawn")
    small, large = costs
    yield Row(
        f"`batch` of a 1 GB export to {diagrams:,} SVG files",
        cell(large.cpu, cost=large),
        "a tenth of it: " + cell(small.cpu, cost=small),
        f"{large.cpu / small.cpu:.1f}x as long",
        "about 10x, under 150 MB",
        large.megabytes < 150 and large.cpu / small.cpu < 12,
    )


JOBS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    job.__name__: job for job in (png, gif, svg, cold, perft, scan, cores, export)
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="benches/run", description=__doc__)
    parser.add_argument("jobs", nargs="*", help=f"any of {', '.join(JOBS)}; by default all")
    names = parser.parse_args().jobs or list(JOBS)
    if unknown := set(names) - set(JOBS):
        parser.error(f"there is no job called {unknown.pop()}")
    programs = build()
    print("| Job | rocketchess | Peer | Ratio | Target | |\n|---|---|---|---|---|---|")
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            for row in JOBS[name](Bench(programs, Path(folder))):
                print(row, flush=True)


if __name__ == "__main__":
    main()
