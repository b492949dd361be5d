"""What commands cost, measured so that a busy machine slows all of them alike."""

import hashlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

Command = Sequence[object]


class Cost(NamedTuple):
    cpu: float  # seconds, with any worker processes
    wall: float
    memory: float  # MiB, of the largest process
    output: str = ""  # a hash of the assessment, or else of what was printed


def cost(command: Command, environment: Mapping[str, str]) -> Cost:
    with (
        tempfile.TemporaryDirectory() as folder,
        tempfile.TemporaryFile() as printed,
        tempfile.TemporaryFile() as log,
    ):
        start = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), cwd=folder, env=environment, stdout=printed, stderr=log
        )
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(f"{command} failed:\n{log.read().decode(errors='replace')[-2000:]}")
        printed.seek(0)
        written = Path(folder, "reports", "assessment.json")
        with written.open("rb") if written.exists() else printed as stream:
            output = hashlib.file_digest(stream, "sha256").hexdigest()
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024, output)


def cores() -> list[int]:
    return sorted(os.sched_getaffinity(0))


def on_one_core(
    commands: Sequence[Command], environment: Mapping[str, str], rounds: int, core: int
) -> list[Cost]:
    """The mean CPU and the most memory of each. They run at once, and repeat until all have had their rounds.

    A shared machine's speed changes from second to second. Commands that share a core swap every few
    milliseconds, so they meet the same speed, and their ratio holds where their times do not.
    """
    costs: list[list[Cost]] = [[] for _ in commands]

    def repeat(command: Command, mine: list[Cost]) -> None:
        os.sched_setaffinity(0, {core})  # of this thread, whose children inherit it
        try:
            while len(mine) < rounds or _has_time_for_another(mine, costs, rounds):
                mine.append(cost(command, environment))
        except SystemExit:
            costs.clear()  # or the others would wait for this one for ever
            raise

    with ThreadPoolExecutor(len(commands)) as pool:
        list(pool.map(repeat, commands, list(costs)))
    return [
        each[-1]._replace(cpu=fmean(run.cpu for run in each), memory=max(run.memory for run in each))
        for each in costs
    ]


def _has_time_for_another(mine: list[Cost], costs: list[list[Cost]], rounds: int) -> bool:
    """Whether some other command will be running for most of it."""
    until = sum(run.wall for run in mine) + mine[-1].wall / 2
    return any(
        len(each) < rounds and (not each or rounds * fmean(run.wall for run in each) > until)
        for each in costs
    )


def by_the_clock(
    one: Command, other: Command, environment: Mapping[str, str], rounds: int
) -> tuple[Cost, Cost]:
    """They take turns, each with the machine to itself. The round with the middle ratio is kept."""
    pairs = [(cost(one, environment), cost(other, environment)) for _ in range(rounds)]
    return sorted(pairs, key=lambda pair: pair[0].wall / pair[1].wall)[(rounds - 1) // 2]
