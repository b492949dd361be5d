"""A scan in the terminal. Each run is printed as it arrives, and only counts are kept."""

import os
import shutil
import sys
import textwrap
from collections import Counter

import typer

from compliance.common.text import counted, printable
from compliance.evidence.readers.traces.listing import ListedFinding, ListedRun

_WIDEST = 100
_INDENT = " " * 4


class ScanView:
    def __init__(self) -> None:
        self._width = max(40, min(shutil.get_terminal_size().columns, _WIDEST))
        self._totals: Counter[str] = Counter()
        self._checked: Counter[str] = Counter()
        self._found: Counter[str] = Counter()
        self._example = ""

    def show(self, run: ListedRun) -> None:
        open_findings = [finding for finding in run.findings if finding.decision != "dismissed"]
        self._checked.update(run.checked)
        self._found.update({finding.detector for finding in open_findings})
        self._totals.update(
            runs=1,
            runs_with_findings=bool(open_findings),
            findings=len(open_findings),
            dismissed=len(run.findings) - len(open_findings),
            unusable=run.empty or run.stop != "finished",
            missing=bool(run.missing),
            inferred=sum(finding.inferred for finding in open_findings),
            heuristic=sum(finding.heuristic for finding in open_findings),
        )
        if not open_findings:
            return
        names = dict.fromkeys(name for name in (run.place, run.run) if name not in run.source)
        facts = [*names, counted(len(run.tool_calls), "tool call")] + [run.stop] * (run.stop != "finished")
        facts += run.missing
        # A path is never wrapped, so that it can be copied or clicked.
        self._print(printable(run.source), bold=True)
        self._wrap(", ".join(facts), "  ")
        for finding in open_findings:
            self._show_finding(finding)
        self._print("")

    def summarise(self) -> None:
        if not (totals := self._totals):
            return
        runs = counted(totals["runs"], "run")
        found = f"{counted(totals['findings'], 'finding')} in {totals['runs_with_findings']:,} of {runs}"
        dismissed = f" ({totals['dismissed']:,} dismissed)" if totals["dismissed"] else ""
        self._print(f"{found if totals['findings'] else f'No findings in {runs}'}{dismissed}.", bold=True)
        if self._checked:
            self._print(f"\n  {'Detector':32}{'Found in':>10}{'Could apply to':>16}", bold=True)
        for detector in sorted(self._checked, key=lambda name: (-self._found[name], name)):
            self._print(f"  {detector:32}{self._found[detector]:>10,}{self._checked[detector]:>16,}")
        for note in self._notes():
            self._print("")
            self._wrap(note)
        if self._example:
            self._print("\nTo confirm or dismiss a finding, give its fingerprint in gapgraph.yaml:\n")
            self._print(f'  findings:\n    - fingerprint: "{self._example}"')
            self._print("      decision: confirmed  # or dismissed\n      reason: What you checked.")

    def _notes(self) -> list[str]:
        totals = self._totals
        notes = {
            "unusable": f"Stopped early or did nothing: {counted(totals['unusable'], 'run')}. "
            "Such a run is never counted as clean.",
            "missing": f"Content is missing from the log of {counted(totals['missing'], 'run')}: "
            "it was cut or redacted, or is in another file. "
            "Findings there count, but such a run is never counted as clean.",
            "heuristic": "A heuristic finding can be wrong. Read the step, then confirm or dismiss it.",
            "inferred": "Findings marked 'inferred' rest on what a tool's name and use suggest that it does. "
            "Declare each tool's effect under `agent.tools` in gapgraph.yaml, with your internal domains "
            "and protected resources.",
        }
        return [note for total, note in notes.items() if totals[total]]

    def _show_finding(self, finding: ListedFinding) -> None:
        if not finding.decision:
            self._example = self._example or finding.fingerprint
        marks = [
            "heuristic" if finding.heuristic else "exact",
            "inferred" * finding.inferred,
            finding.decision,
        ]
        self._print(f"  step {finding.step}: {finding.detector}", fg="yellow" if finding.heuristic else "red")
        self._wrap(finding.message, _INDENT)
        if finding.excerpt:
            self._wrap(finding.excerpt, _INDENT + "| ")
        self._print(
            f"{_INDENT}fingerprint {finding.fingerprint} ({', '.join(filter(None, marks))})", dim=True
        )

    def _wrap(self, text: str, indent: str = "") -> None:
        print(
            textwrap.fill(
                printable(text),
                self._width,
                initial_indent=indent,
                subsequent_indent=indent,
                break_on_hyphens=False,
            )
        )

    def _print(self, text: str, *, fg: str | None = None, bold: bool = False, dim: bool = False) -> None:
        is_styled = (fg or bold or dim) and not os.environ.get("NO_COLOR") and sys.stdout.isatty()
        print(typer.style(text, fg=fg, bold=bold, dim=dim) if is_styled else text)
