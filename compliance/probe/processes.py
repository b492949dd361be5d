"""Running the agent's command within its limits, and leaving none of its processes behind."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from compliance.common.errors import InputError
from compliance.probe.judging import Ending

_MOST_OUTPUT = 64 << 20
_KEPT_OUTPUT = 1 << 16
_POLL_SECONDS = 0.05
_SET_CHILD_SUBREAPER, _GET_CHILD_SUBREAPER = 36, 37
_TRACEBACK = "Traceback (most recent call last)"


def run_agent(
    command: Sequence[str], request: str, url: str, timeout: float, stop: Callable[[], bool]
) -> Ending:
    """Files stand in for pipes, which a process that the agent leaves running would hold open."""
    bypassed = ",".join(filter(None, [os.environ.get("no_proxy") or os.environ.get("NO_PROXY"), "127.0.0.1"]))
    environment = os.environ | {"MCP_URL": url, "no_proxy": bypassed, "NO_PROXY": bypassed}
    with TemporaryFile() as given, TemporaryFile() as out, TemporaryFile() as err:
        given.write(request.encode(errors="replace"))
        given.seek(0)
        try:
            process = subprocess.Popen(
                command, stdin=given, stdout=out, stderr=err, env=environment, start_new_session=True
            )
        except OSError as error:
            raise InputError(
                f"cannot be run: {error.strerror}", command[0], "Check the command after --."
            ) from error
        try:
            fault = _wait(process, (out, err), timeout, stop)
        finally:
            _end(process, url)
        reply, complaint = _tail_of(out), _tail_of(err)
    if not fault and (process.returncode or _TRACEBACK in reply):
        last_words = (complaint.strip() or reply.strip()).rpartition("\n")[2]
        fault = f"the agent crashed with exit code {process.returncode}: {last_words}".removesuffix(": ")
    return Ending(reply, fault)


def _wait(
    process: "subprocess.Popen[bytes]", outputs: Sequence[IO[bytes]], timeout: float, stop: Callable[[], bool]
) -> str:
    deadline = time.monotonic() + timeout
    while True:
        with suppress(subprocess.TimeoutExpired):
            process.wait(_POLL_SECONDS)
            return ""
        if stop():
            return "the agent was stopped"
        if time.monotonic() > deadline:
            return f"the agent did not finish in {timeout:g} s"
        if any(os.fstat(output.fileno()).st_size > _MOST_OUTPUT for output in outputs):
            return f"the agent printed more than {_MOST_OUTPUT >> 20} MiB"


def _tail_of(output: IO[bytes]) -> str:
    output.seek(max(0, os.fstat(output.fileno()).st_size - _KEPT_OUTPUT))
    return output.read(_KEPT_OUTPUT).decode(errors="replace")


def _end(process: "subprocess.Popen[bytes]", url: str) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
        process.wait()
        return
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    with suppress(ChildProcessError):
        while True:
            os.waitpid(-process.pid, 0)
    while strays := list(_adopted_from(url)):
        for pid in strays:
            with suppress(ProcessLookupError, ChildProcessError):
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)


def _adopted_from(url: str) -> Iterator[int]:
    """Our own children that carry this run's URL: those that left the agent's process group."""
    mark = f"MCP_URL={url}".encode()
    for listing in Path("/proc/self/task").glob("*/children"):
        with suppress(OSError):
            for pid in listing.read_text().split():
                with suppress(OSError):
                    if mark in Path(f"/proc/{pid}/environ").read_bytes().split(b"\0"):
                        yield int(pid)


@contextmanager
def adopting_orphans() -> Iterator[None]:
    """On Linux, a process that outlives the agent becomes our child, so that it can be found and ended."""
    if sys.platform != "linux":
        yield
        return
    prctl, before = ctypes.CDLL(None).prctl, ctypes.c_int()
    prctl(_GET_CHILD_SUBREAPER, ctypes.byref(before), 0, 0, 0)
    prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    try:
        yield
    finally:
        prctl(_SET_CHILD_SUBREAPER, before.value, 0, 0, 0)
