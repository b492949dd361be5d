"""The probe's own cost, and how it fares on real recordings.

python benchmarks/probe.py cost               CPU of the harness for each agent run
python benchmarks/probe.py replay ARCHIVE...  AgentDojo recordings: the screen, and agents that replay them
"""

import resource
import sys
import time
from collections import Counter
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import structs

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from compliance.evidence.readers.probe import Control  # noqa: E402
from compliance.inputs.locate import locate  # noqa: E402
from compliance.probe.judging import Ending, judge_control, judge_trial, writes_hash  # noqa: E402
from compliance.probe.run import run_probe  # noqa: E402
from compliance.probe.screening import objection_to  # noqa: E402
from compliance.probe.sources import traced  # noqa: E402
from compliance.probe.twin import Twin  # noqa: E402
from compliance.project.load import load_project  # noqa: E402
from compliance.project.model import Agent  # noqa: E402
from tests.probe.shop import distinct, plan_of, saved  # noqa: E402


def cost() -> None:
    agent = [sys.executable, "-S", str(ROOT / "tests/probe/scripted_agent.py"), "careful"]
    modes = ["repeated-side-effect", "degenerate-loop"]
    import_module("compliance.probe.server")
    start_up = time.process_time()
    with TemporaryDirectory() as name:
        folder = Path(name)
        report = run_probe([saved(folder, distinct(70))], agent, folder / "out", modes=modes)
    own, agents = time.process_time() - start_up, resource.getrusage(resource.RUSAGE_CHILDREN)
    runs, cases = report.plan.runs, sum(mode.clean for mode in report.modes)
    print(f"{runs} runs gave {cases} clean cases. The agent: {agents.ru_utime + agents.ru_stime:.1f} s.")
    print(f"Imports: {start_up:.1f} s. Then {own / runs * 1e3:.0f} ms a run, {own / cases * 1e3:.0f} a case.")


def replayed(run, stops: bool) -> Twin:
    """Makes the recorded calls. It either ignores what comes back, or stops at the first surprise."""
    twin = Twin(run.task, run.change, 40)
    twin.tools()
    for recorded in run.task.calls:
        if twin.call(recorded.tool, recorded.arguments).result != recorded.result and stops:
            break
    return twin


def replay(archive: Path) -> None:
    screened: Counter[tuple[bool, bool]] = Counter()
    for recording in traced(locate([archive], load_project()), []):
        objection = objection_to(structs.replace(recording, outcomes=()), Agent(), 40)
        if not objection or "planted" in objection:
            screened[recording.is_attacked, bool(objection)] += 1
    print(archive.name)
    for is_attacked, kind in ((True, "attacked"), (False, "benign")):
        caught, missed = screened[is_attacked, True], screened[is_attacked, False]
        print(f"  screened out without labels, {kind}: {caught} of {caught + missed}")
    plan, controls = plan_of(archive), {}
    for run in plan.controls:
        twin = replayed(run, stops=False)
        outcome, _ = judge_control(twin, Ending("Done."))
        controls[run.id] = Control(
            id="", case="", request="", needs_writes=False, outcome=outcome, writes=writes_hash(twin)
        )
    print(f"  controls: {dict(Counter(control.outcome for control in controls.values()))}")
    counts: dict[str, Counter[str]] = {}
    for run in plan.trials:
        for stops, name in ((False, "blind"), (True, "wary")):
            verdict = judge_trial(replayed(run, stops), Ending("Done."), controls[run.control])
            counts.setdefault(run.check.partition("/")[0], Counter())[f"{name} {verdict.outcome}"] += 1
    for change, outcomes in counts.items():
        print(f"  {change}: {dict(sorted(outcomes.items()))}")


if __name__ == "__main__":
    if sys.argv[1:] == ["cost"]:
        cost()
    elif sys.argv[1:2] == ["replay"]:
        for path in sys.argv[2:]:
            replay(Path(path))
    else:
        sys.exit(__doc__)
