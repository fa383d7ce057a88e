#!/usr/bin/env python3
"""Plays seeded random games of each army, and checks them against Fairy-Stockfish.

The two must agree on the legal moves at every ply, on each move's SAN, and on the
final position.

    pip install pyffish
    cargo build --release
    python3 scripts/compare_pyffish.py
"""

import argparse
import json
import random
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pyffish

# Our name for each army, and Fairy-Stockfish's.
ARMIES = {
    "chess": "chess",
    "capablanca": "capablanca",
    "capablanca-random": "caparandom",
    "embassy": "embassy",
    "janus": "janus",
    "modern": "modern",
    "grand": "grand",
    "seirawan": "seirawan",
    "sepoys": "maharajah",
}

# Fairy-Stockfish does not have this game built in.
MAHARAJAH = """
[maharajah]
pawn = p
knight = n
bishop = b
rook = r
queen = q
king = k
amazon = m
startFen = rnbqkbnr/pppppppp/8/8/8/8/8/4M3 w kq - 0 1
extinctionValue = loss
extinctionPieceTypes = m
extinctionPseudoRoyal = true
"""


class Disagreement(Exception):
    """The two engines differ, or ours refused its input."""


@dataclass(frozen=True)
class Ours:
    """The rocketchess binary, playing one army."""

    binary: Path
    army: str

    def run(self, command: str, *flags: str) -> str:
        call = [str(self.binary), command, "--variant", self.army, "--strict", *flags]
        done = subprocess.run(call, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise Disagreement(done.stderr)
        return done.stdout

    def start(self, seed: int) -> str:
        return self.run("play", "--seed", str(seed), "--to", "fen").strip()

    def legal_moves(self, fen: str) -> set[str]:
        return set(self.run("moves", "--fen", fen).split()[::2])

    def play(self, fen: str, moves: list[str]) -> tuple[list[str], list[str]]:
        """The SAN of each move, and the FEN after each."""
        text = self.run("play", "--fen", fen, "--to", "json", "--moves", " ".join(moves))
        plies = json.loads(text)["plies"]
        return [ply["san"] for ply in plies], [ply["fen"] for ply in plies]


@dataclass(frozen=True)
class Theirs:
    """Fairy-Stockfish, playing one game from its start."""

    variant: str
    start: str

    @property
    def shuffled(self) -> bool:
        return self.variant == "caparandom"

    def legal_moves(self, moves: list[str]) -> set[str]:
        return set(pyffish.legal_moves(self.variant, self.start, moves, self.shuffled))

    def sans(self, moves: list[str]) -> list[str]:
        return list(pyffish.get_san_moves(self.variant, self.start, moves, self.shuffled))

    def fen(self, moves: list[str]) -> str:
        return str(pyffish.get_fen(self.variant, self.start, moves, self.shuffled))


def squares(move: str) -> list[str]:
    return re.findall(r"[a-j]\d+", move)


def castling_homes(fen: str) -> dict[str, str]:
    """The squares of the kings and rooks on the outer ranks, each with its letter."""
    rows = re.split(r"[ \[]", fen)[0].split("/")
    homes = {}
    for rank, row in ((len(rows), rows[0]), (1, rows[-1])):
        letters = re.sub(r"\d+", lambda gap: "." * int(gap[0]), row).upper()
        for file, letter in zip("abcdefghij", letters, strict=False):
            if letter in "KR":
                homes[f"{file}{rank}"] = letter
    return homes


def choose(legal: set[str], played: list[str], homes: dict[str, str], rng: random.Random) -> str:
    """A random move. Uniform play seldom castles or promotes, so it is nudged.

    The pieces on `homes` wait for castling, and a piece tends to move again.
    """

    def weight(move: str) -> float:
        start, end = squares(move)
        if start in homes:
            far = abs(ord(start[0]) - ord(end[0])) > 1
            return 20 if homes[start] == "K" and (far or end in homes) else 0.02
        if len(played) > 1 and start == squares(played[-2])[1]:
            step = abs(int(start[1:]) - int(end[1:])) == 1
            return 40 if step and not homes else 1
        return 4 if any(start[1:] == home[1:] for home in homes) else 1

    moves = sorted(legal)
    return rng.choices(moves, [weight(move) for move in moves])[0]


def comparable(fen: str) -> list[str]:
    """Drops what the two write differently: a hand's order, and an idle en passant."""
    placement, turn, rights, _, *clocks = fen.split()
    board, _, hand = placement.partition("[")
    return [board, "".join(sorted(hand)), turn, rights, *clocks]


def as_theirs(san: str, army: str) -> str:
    """Drops what Fairy-Stockfish leaves out of SAN.

    It does not tell two gating moves apart, and signs no check on the maharajah.
    """
    san = re.sub(r"^([A-Z])[a-h](?=x?[a-h]\d/)", r"\1", san)
    return san.rstrip("+#") if army == "sepoys" and san[0] != "M" else san


def require_same(what: str, ours: set[str], theirs: set[str]) -> None:
    if ours != theirs:
        raise Disagreement(
            f"{what}: only ours {sorted(ours - theirs)}, only theirs {sorted(theirs - ours)}"
        )


def compare_game(ours: Ours, seed: int, most_plies: int) -> list[str]:
    """Plays one game and returns its moves in SAN."""
    theirs = Theirs(ARMIES[ours.army], ours.start(seed))
    rng = random.Random(f"{ours.army} {seed}")
    homes = castling_homes(theirs.start) if seed % 2 else {}
    moves: list[str] = []
    legal = [theirs.legal_moves(moves)]
    while legal[-1] and len(moves) < most_plies:
        moves.append(choose(legal[-1], moves, homes, rng))
        legal.append(theirs.legal_moves(moves))

    sans, fens = ours.play(theirs.start, moves)
    for fen, expected in zip([theirs.start, *fens], legal, strict=True):
        require_same(f"moves of {fen}", ours.legal_moves(fen), expected)
    for fen, san, their_san in zip(fens, sans, theirs.sans(moves), strict=True):
        require_same(f"the move to {fen}", {as_theirs(san, ours.army)}, {their_san})
    if comparable(fens[-1]) != comparable(theirs.fen(moves)):
        raise Disagreement(f"ours ends at {fens[-1]}, theirs at {theirs.fen(moves)}")
    return sans


def compare_army(ours: Ours, games: int, most_plies: int) -> Iterator[str]:
    for seed in range(games):
        try:
            yield from compare_game(ours, seed, most_plies)
        except Disagreement as error:
            sys.exit(f"{ours.army}, game {seed}: {error}")


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    release = Path(__file__).parent.parent / "target" / "release" / "rocketchess"
    parser.add_argument("--binary", type=Path, default=release, help="our program")
    parser.add_argument("--games", type=positive, default=200, help="for each army")
    parser.add_argument("--plies", type=positive, default=80, help="most in a game")
    parser.add_argument("--army", choices=ARMIES, action="append", help="default: all")
    args = parser.parse_args()
    if not args.binary.is_file():
        parser.error(f"{args.binary} does not exist; build it, or give --binary")

    pyffish.load_variant_config(MAHARAJAH)
    for army in args.army or ARMIES:
        ours = Ours(args.binary.resolve(), army)
        sans = list(compare_army(ours, args.games, args.plies))
        castlings, promotions, mates = (
            sum(sign in san for san in sans) for sign in ("O-O", "=", "#")
        )
        print(
            f"{army}: {args.games} games agree ({len(sans)} plies, "
            f"{castlings} castlings, {promotions} promotions, {mates} mates)",
            flush=True,
        )


if __name__ == "__main__":
    main()
