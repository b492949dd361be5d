"""Times gapgraph against its baselines and prints the ratios: `python benchmarks/speed.py`.

It builds about 4 GB of inputs in a temporary folder. `--scale 0.1` gives a quick look, in which start-up
weighs more, so targets are judged only at full scale. Needs Linux and two cores.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from multiprocessing import Process
from pathlib import Path
from typing import NamedTuple

import speed_inputs
import timing
from timing import Command, Cost

GAPGRAPH = [sys.executable, "-m", "compliance"]
ROOT = Path(__file__).resolve().parents[1]
FIRST_RELEASE = "45dc237"
GARAK = ["--no-deps", "garak==0.17.1"]
GARAK_NEEDS = ["markdown", "pyyaml", "xdg-base-dirs", "colorama", "tqdm", "numpy"]
STREAMING_BASELINE = """
import hashlib, json, sys
digest = hashlib.sha256()
for line in open(sys.argv[1], "rb"):
    digest.update(line)
    json.loads(line)
"""
LOADING_BASELINE = "import json, sys; json.load(open(sys.argv[1], encoding='utf-8'))"


class Result(NamedTuple):
    job: str
    measure: str
    ours: float
    baseline: float
    most_ratio: float | None = None
    most: float | None = None
    least_ratio: float | None = None

    @property
    def ratio(self) -> float:
        return self.ours / self.baseline

    @property
    def target(self) -> tuple[str, bool]:
        if self.most_ratio is not None:
            return f"<= {self.most_ratio:g}x", self.ratio <= self.most_ratio
        if self.least_ratio is not None:
            return f">= {self.least_ratio:g}x", self.ratio >= self.least_ratio
        return (f"<= {self.most:g}", self.ours <= self.most) if self.most else ("", True)


class Bench:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options, self.folder = options, folder
        self.environment = os.environ | {
            f"XDG_{kind}_HOME": str(folder / kind.lower()) for kind in ("CACHE", "DATA", "CONFIG")
        }
        # An installed program has its bytecode; without this, some would be timed compiling their source.
        self.environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}

    def together(self, *commands: Command, rounds: int = 0, core: int = 0) -> list[Cost]:
        return timing.on_one_core(
            commands, self.environment, rounds or self.options.rounds, timing.cores()[core]
        )

    def warm_up(self, *commands: Command) -> None:
        """Fills the caches of bytecode and of the compiled mappings."""
        for command in commands:
            timing.cost(command, self.environment)

    def built(self, name: str, build: Callable[..., None], *arguments: object) -> Path:
        """In another process, as a child's peak memory starts from its parent's."""
        path = self.folder / f"{self.options.scale:g}-{name}"
        if not path.exists():
            scratch = path.with_suffix(".part")
            process = Process(target=build, args=(*arguments, scratch))
            process.start()
            process.join()
            if process.exitcode:
                sys.exit(f"{name} could not be built")
            scratch.rename(path)
        return path

    def scaled(self, count: float) -> int:
        return max(1, round(count * self.options.scale))

    def garak_report(self, copies: int, *, new_replies: bool = False) -> Path:
        base = self.options.reference / "verdicts" / "five-probes.report.jsonl.gz"
        name = f"{copies}{'-new-replies' * new_replies}.report.jsonl"
        return self.built(name, speed_inputs.garak_report, base, self.scaled(copies), new_replies)

    def garak_python(self) -> Path:
        python: Path = self.options.garak_python or self.folder / "garak" / "bin" / "python"
        if not python.exists():
            subprocess.run([sys.executable, "-m", "venv", self.folder / "garak"], check=True)
            for packages in (GARAK, GARAK_NEEDS):
                subprocess.run(
                    [python, "-m", "pip", "install", "-q", *packages], check=True, capture_output=True
                )
        return python.absolute()


def assess(path: Path, *options: object) -> list[object]:
    return [*GAPGRAPH, "assess", path, "--format", "json", "--as-of", "2027-01-10", *options]


def scan(path: Path, *options: object) -> list[object]:
    return [*GAPGRAPH, "scan", path, "--jsonl", *options]


def compared(job: str, ours: Cost, baseline: Cost, most_cpu: float, most_memory: float) -> Iterator[Result]:
    yield Result(job, "CPU s", ours.cpu, baseline.cpu, most_ratio=most_cpu)
    yield Result("", "MiB", ours.memory, baseline.memory, most=most_memory)


def uncached(command: Command) -> list[object]:
    """As on a fresh CI machine, where the mappings have to be compiled."""
    return ["env", f"XDG_CACHE_HOME={os.devnull}", *command]


def garak_digest(bench: Bench) -> Iterator[Result]:
    report = bench.garak_report(5)
    digest = [bench.garak_python(), "-m", "garak.analyze.report_digest", "-r", report, "-o", "digest.html"]
    commands = assess(report), uncached(assess(report)), [*digest, "-t", "owasp"]
    bench.warm_up(*commands)
    ours, first_run, baseline = bench.together(*commands)
    yield from compared(f"garak {megabytes(report)} / its digest", ours, baseline, 0.5, 120)
    yield Result("  with no cache", "CPU s", first_run.cpu, baseline.cpu)


def garak_stream(bench: Bench) -> Iterator[Result]:
    for new_replies in (False, True):
        report = bench.garak_report(48, new_replies=new_replies)
        ours, baseline = bench.together(assess(report), [sys.executable, "-c", STREAMING_BASELINE, report])
        job = (
            f"  every reply new, {megabytes(report)}"
            if new_replies
            else f"garak {megabytes(report)} / json.loads"
        )
        yield from compared(job, ours, baseline, 1.5, 200)


def promptfoo(bench: Bench) -> Iterator[Result]:
    base = bench.options.reference / "evidence" / "promptfoo" / "0.126.0-agent-redteam.json"
    document = bench.built("promptfoo.json", speed_inputs.promptfoo_document, base, bench.scaled(500e6))
    ours, baseline = bench.together(assess(document), [sys.executable, "-c", LOADING_BASELINE, document])
    yield from compared(f"promptfoo {megabytes(document)} / json.load", ours, baseline, 1, 250)


def traces(bench: Bench) -> Iterator[Result]:
    count = bench.scaled(100_000)
    many, few = (bench.built(f"runs-{n}", speed_inputs.agent_runs, n) for n in (count, bench.scaled(10_000)))
    kinds = [(assess, "files"), (assess, "runs.jsonl"), (scan, "runs.jsonl"), (scan, "files")]
    bench.warm_up(assess(few / "runs.jsonl"), scan(few / "runs.jsonl"))

    def growth(core: int) -> list[list[Cost]]:
        return [
            bench.together(command(many / form), command(few / form), rounds=1, core=core)
            for command, form in kinds[core::2]
        ]

    with ThreadPoolExecutor(2) as pool:
        grown = [pair for pairs in zip(*pool.map(growth, (0, 1)), strict=True) for pair in pairs]
    for (command, form), (one, tenth) in zip(kinds, grown, strict=True):
        two = timing.cost(command(many / form, "--jobs", 2), bench.environment)
        if one.output != two.output:
            sys.exit(f"--jobs 2 changed what {command.__name__} makes of {many / form}")
        one = one._replace(memory=max(one.memory, two.memory))
        yield from compared(f"{command.__name__} {count:,}, {form} / a tenth", one, tenth, 11, 300)
        alone, shared = timing.by_the_clock(
            command(few / form), command(few / form, "--jobs", 2), bench.environment, bench.options.rounds
        )
        yield Result("  a tenth: 1 job / 2 jobs", "wall s", alone.wall, shared.wall, least_ratio=1.6)


def reruns(bench: Bench) -> Iterator[Result]:
    count = bench.scaled(4000)
    many, few = (
        bench.built(f"reruns-{n}", speed_inputs.promptfoo_reruns, n) for n in (count, bench.scaled(400))
    )
    ours, tenth = bench.together(assess(many), assess(few))
    yield Result(f"assess {count:,} reruns / a tenth", "CPU s", ours.cpu, tenth.cpu, most_ratio=11)


def large_result(bench: Bench) -> Iterator[Result]:
    run = bench.built("large-result.json", speed_inputs.run_with_a_large_result, bench.scaled(12e6))
    ours, baseline = bench.together(scan(run), [sys.executable, "-c", LOADING_BASELINE, run])
    yield Result(f"scan a {megabytes(run)} result / json.load", "MiB", ours.memory, baseline.memory, most=250)


def start_up(bench: Bench) -> Iterator[Result]:
    commands = (
        [*GAPGRAPH, "--help"],
        [*GAPGRAPH, "explain", "LLM01:2026"],
        [sys.executable, "-c", "import typer"],
    )
    first_run = uncached(commands[1])
    bench.warm_up(*commands)
    usage, explain, baseline, first = bench.together(*commands, first_run, rounds=5 * bench.options.rounds)
    for job, ours, most in (("--help", usage, 3), ("explain LLM01:2026", explain, 6)):
        yield Result(f"{job} / import typer", "CPU s", ours.cpu, baseline.cpu, most_ratio=most)
        yield Result("", "MiB", ours.memory, baseline.memory)
    yield Result("  with no cache", "CPU s", first.cpu, baseline.cpu)


def demo(bench: Bench) -> Iterator[Result]:
    """Against the first release's code, with the same Python and libraries."""
    released = bench.folder / "released"
    released.mkdir(exist_ok=True)
    archive = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=ROOT, check=True, stdout=subprocess.PIPE)
    subprocess.run(["tar", "-x", "-C", released], input=archive.stdout, check=True)
    command = [*GAPGRAPH, "demo"]
    commands = command, ["env", f"PYTHONPATH={released}", *command]
    bench.warm_up(*commands)
    ours, baseline = bench.together(*commands)
    yield Result("demo, with the PDF / release 0.1.0", "CPU s", ours.cpu, baseline.cpu, most_ratio=0.75)
    ours, baseline = bench.together(*map(uncached, commands))
    yield Result("  both with no cache", "CPU s", ours.cpu, baseline.cpu)


def megabytes(path: Path) -> str:
    return f"{path.stat().st_size / 1e6:,.0f} MB"


JOBS = {
    job.__name__.replace("_", "-"): job
    for job in (garak_digest, garak_stream, promptfoo, traces, reruns, large_result, start_up, demo)
}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=JOBS, help="repeatable; default: all")
    parser.add_argument("--scale", type=float, default=1, help="share of the full input sizes")
    parser.add_argument("--rounds", type=int, default=3, help="the least runs of each command")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the inputs here, and reuse them")
    parser.add_argument("--garak-python", type=Path, help="a Python with garak; default: install one")
    reference = ROOT.parent / "shared"
    parser.add_argument("--reference", type=Path, default=reference, metavar="DIR", help="default: ../shared")
    options = parser.parse_args()
    options.reference = options.reference.absolute()
    if not options.reference.is_dir() and not set(options.only or JOBS) <= {
        "traces",
        "reruns",
        "large-result",
        "start-up",
        "demo",
    }:
        parser.error("the garak and promptfoo inputs are built from the reference data: give --reference")
    return options


def main() -> None:
    options = parse_options()
    missed = False
    with tempfile.TemporaryDirectory(prefix="gapgraph-speed-") as scratch:
        folder = (options.keep or Path(scratch)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        bench = Bench(options, folder)
        bench.warm_up([*GAPGRAPH, "demo", "--format", "json"])
        print(f"{'job / baseline':38}{'':7}{'ours':>7}{'base':>8}{'ratio':>7}  target", flush=True)
        for result in (result for name in options.only or JOBS for result in JOBS[name](bench)):
            target, is_met = result.target
            verdict = ("met" if is_met else "MISSED") if target and options.scale == 1 else ""
            missed |= verdict == "MISSED"
            digits = 0 if result.measure == "MiB" else 2
            figures = f"{result.ours:7.{digits}f}{result.baseline:8.{digits}f}{result.ratio:7.2f}"
            print(f"{result.job:38}{result.measure:7}{figures}  {target:8} {verdict}".rstrip(), flush=True)
    sys.exit(missed)


if __name__ == "__main__":
    main()
