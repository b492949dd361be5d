"""The fuzzer is quick by default. For a long run: `GAPGRAPH_FUZZ_ROUNDS=100 pytest tests/fuzz`.

GAPGRAPH_FUZZ_SEED picks other damage. Each input that shows a fault is kept, and named in the message.
"""

import os
import signal
import traceback
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest

from tests.fuzz.mutations import damage_bytes, damage_value

ROUNDS = int(os.environ.get("GAPGRAPH_FUZZ_ROUNDS", "1"))
SEED = os.environ.get("GAPGRAPH_FUZZ_SEED", "0")
MOST_CPU_SECONDS = 20
UNFORESEEN = "did not expect"  # what a reader's own crash is reported as


class Hang(BaseException):
    pass


@contextmanager
def limited_cpu():
    def interrupt(*_):
        raise Hang(f"still running after {MOST_CPU_SECONDS} s of CPU")

    before = signal.signal(signal.SIGPROF, interrupt)
    signal.setitimer(signal.ITIMER_PROF, MOST_CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


class Fuzzer:
    def __init__(self, gapgraph, name):
        self.random = Random(f"{SEED} {name}")
        self.rounds = ROUNDS
        self.faults = {}
        self._gapgraph = gapgraph
        self._input = Path()

    def damaged(self, content):
        for _ in range(self.rounds):
            yield damage_value(content, self.random)
            yield self.random.choice((damage_value, damage_bytes))(content, self.random)

    def run(self, path, content, *arguments):
        """Runs the command on that content, and says whether it was taken."""
        self._input = Path(path)
        self._input.write_bytes(content)
        try:
            with limited_cpu():
                outcome = self._gapgraph(*arguments)
        except (Exception, Hang) as error:
            frames = traceback.extract_tb(error.__traceback__)
            frame = next((each for each in reversed(frames) if "/compliance/" in each.filename), frames[-1])
            self.fault(f"{type(error).__name__} at {frame.filename}:{frame.lineno}", arguments, error)
            return False
        if UNFORESEEN in outcome.err:
            self.fault(outcome.err.partition(UNFORESEEN)[2].partition("\n")[0][:60], arguments)
        elif outcome.code not in (0, 1) and (outcome.code, "error: " in outcome.err) != (2, True):
            self.fault(f"exit code {outcome.code} without a message", arguments)
        return outcome.code == 0

    def fault(self, kind, *details):
        if kind not in self.faults:
            kept = self._input.absolute().with_name(f"fault-{len(self.faults)}-{self._input.name}")
            kept.write_bytes(self._input.read_bytes())
            self.faults[kind] = " ".join([kind, *(f"{each!s:.200}" for each in details), f"on {kept}"])

    def assert_no_fault(self):
        if self.faults:
            pytest.fail("\n".join(self.faults.values()), pytrace=False)


@pytest.fixture
def fuzzer(gapgraph, request):
    if not hasattr(signal, "setitimer"):
        pytest.skip("a hang is caught with a POSIX timer")
    return Fuzzer(gapgraph, request.node.name)
