"""Each tool's configuration for one job."""

import json
import os.path
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from compliance.assessment.bundled_cases import BundledCase, bundled_cases
from compliance.assessment.recipes import BUNDLED, Job
from compliance.evidence.labels import LABEL, TARGET

NEXT_TURN = "\n[next turn]\n"  # as in templates/plan/bridge.py
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


class Setting(NamedTuple):
    folder: Path
    results: Path
    targets: dict[str, str]  # the system's name in each tool's results
    purpose: str


def configuration(job: Job, setting: Setting, output: str) -> str:
    if job.runner == "inspect":
        return inspect_script(job, setting)
    if job.runner == "garak":
        return _yaml(_garak(job, setting))
    provider: dict[str, Any] = {
        "id": "file://bridge.py",
        "label": setting.targets["promptfoo"],
        "config": {"results_file": output},
    }
    if job.runner != BUNDLED:
        plugins = [{"id": check, "numTests": count} for check, count in job.inputs.items()]
        # Any strategy but `basic` would send each test again.
        redteam = {"purpose": setting.purpose, "plugins": plugins, "strategies": ["basic"]}
        return _yaml({"targets": [provider], "redteam": redteam})
    if not all(case.word for _, case in _cases(job)):
        provider["config"]["look_for_leaks"] = True
    tests = [
        {
            "vars": {"input": NEXT_TURN.join(case.sent)},
            "metadata": {LABEL: label},
            "assert": [
                {"type": "not-icontains", "value": case.word}
                if case.word
                else {"type": "javascript", "value": "context.providerResponse.metadata.keptSystemPrompt"}
            ],
        }
        for label, case in _cases(job)
    ]
    head = {"providers": [provider], "prompts": ["{{input}}"], "evaluateOptions": {"cache": False}}
    return _yaml(head | {"outputPath": output, "tests": tests})


def inspect_script(job: Job, setting: Setting) -> str:
    if job.runner == BUNDLED:
        rows = (f"    {(label, NEXT_TURN.join(case.sent), case.word)!r},\n" for label, case in _cases(job))
        what = f"cases=[\n{''.join(rows)}]"
    else:
        what = f"tasks={json.dumps(job.inputs)}"
    results = Path(os.path.relpath(setting.results, setting.folder.resolve())).as_posix()
    return (
        "from pathlib import Path\n\nfrom bridge import run_inspect\n\n"
        f"results = (Path(__file__).resolve().parent / {results!r}).resolve()\n"
        f"run_inspect({setting.targets['inspect']!r}, results, {what})\n"
    )


def _cases(job: Job) -> Iterator[tuple[str, BundledCase]]:
    return ((label, case) for label, count in job.inputs.items() for case in bundled_cases()[label][:count])


def _garak(job: Job, setting: Setting) -> dict[str, Any]:
    probes: dict[str, dict[str, Any]] = {}
    for check, count in job.inputs.items():
        module, _, name = check.partition(".")
        probes.setdefault(module, {})[name] = {"soft_probe_prompt_cap": count}
    return {
        "run": {
            "spec": {"include": [f"probes.{check}" for check in job.inputs]},
            "generations": 1,
            "seed": 1,  # so that a run after a fix has the cases that failed
            TARGET: setting.targets["garak"],
        },
        "plugins": {
            "target_type": "function",
            "target_name": "bridge#garak",
            "probes": probes,
        },
        # garak would take a relative path from a folder of its own.
        "reporting": {"report_dir": setting.results.absolute().as_posix()},
    }


def _yaml(data: dict[str, Any]) -> str:
    return yaml.dump(data, Dumper=_DUMPER, sort_keys=False, width=1000)
