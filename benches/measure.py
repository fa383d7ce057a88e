"""Runs a whole process, and measures it."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Cost:
    """Seconds, and the peak of resident memory."""

    cpu: float
    wall: float
    megabytes: float


def once(command: Command) -> Cost:
    # A child of this process would inherit its peak memory, so GNU time stands between.
    with tempfile.NamedTemporaryFile("r") as peak, tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        timed = ["time", "--format=%M", f"--output={peak.name}", *command]
        process = subprocess.Popen(timed, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        if status != 0:
            log.seek(0)
            raise RuntimeError(f"{command} failed:\n{log.read()}")
        return Cost(usage.ru_utime + usage.ru_stime, wall, int(peak.read()) * 1024 / 1e6)


def median(costs: Sequence[Cost]) -> Cost:
    """The median times, and the highest peak."""
    return Cost(
        statistics.median(cost.cpu for cost in costs),
        statistics.median(cost.wall for cost in costs),
        max(cost.megabytes for cost in costs),
    )


def repeated(command: Command, runs: int) -> Cost:
    return median([once(command) for _ in range(runs)])


def figures(command: Command) -> dict[str, float]:
    """What a program that times itself prints on its last line."""
    printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return {name: float(value) for name, value in json.loads(printed.splitlines()[-1]).items()}
