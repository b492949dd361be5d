"""The CPU of a whole `gapgraph scan` process, against that of only reading, hashing and parsing its input."""

import hashlib
import json
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path


def report_cost(paths: list[Path], records_in: Callable[[Path], Iterable[bytes]], most_ratio: float) -> bool:
    """Prints the best of three of each, and says whether the target is met."""
    scan, reading = map(min, zip(*((_scan(paths), _read(paths, records_in)) for _ in range(3)), strict=True))
    print(f"CPU: scan {scan:.2f} s, reading {reading:.2f} s, ratio {scan / reading:.1f} of {most_ratio}")
    return scan <= most_ratio * reading


def _read(paths: list[Path], records_in: Callable[[Path], Iterable[bytes]]) -> float:
    start = time.process_time()
    for path in paths:
        for record in records_in(path):
            hashlib.sha256(record).digest()
            json.loads(record)
    return time.process_time() - start


def _scan(paths: list[Path]) -> float:
    start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    with tempfile.TemporaryDirectory() as empty:
        command = [sys.executable, "-m", "compliance", "scan", "--jsonl", "--jobs", "1", *map(str, paths)]
        subprocess.run(command, check=True, capture_output=True, cwd=empty)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - start
