"""Filling the templates: the user's own first, then the bundled ones."""

import hashlib
import traceback
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from compliance.assessment.model import Assessment
from compliance.assessment.storage import to_json
from compliance.common.data import TEMPLATES
from compliance.common.errors import InputError
from compliance.common.text import counted, listed, percent
from compliance.outputs import wording
from compliance.outputs.report import (
    branding,
    charts,
    evidence_index,
    findings,
    picture,
    plain_text,
    support,
)
from compliance.outputs.report.view import View, long_date, period, tally


def _unbroken(names: Iterable[str]) -> Markup:
    """Ids in a list, none of them split between lines, at less cost than an element for each."""
    return Markup(", ").join(plain_text.plain(name, 40).replace(" ", "\u00a0") for name in names)


_FILTERS = {
    "anchor": plain_text.anchor,
    "both_ends": plain_text.both_ends,
    "condition": evidence_index.condition,
    "counted": counted,
    "date": long_date,
    "deciding_run": findings.deciding_run,
    "example_record": findings.example_record,
    "ledger_line": wording.ledger_line,
    "listed": listed,
    "number": "{:,}".format,
    "outcome": findings.outcome,
    "percent": percent,
    "period": period,
    "quoted": "“{}”".format,
    "safeguard_word": support.safeguard_word,
    "scope": wording.scope,
    "segments": charts.segments,
    "sentence": plain_text.sentence,
    "shared_folder": evidence_index.shared_folder,
    "short": plain_text.plain,
    "some": wording.some,
    "standing": support.standing,
    "tally": tally,
    "unbroken": _unbroken,
    "usable_runs": support.usable_runs,
    "weight": findings.weight,
    "worst_of_each_check": findings.worst_of_each_check,
}


class Templates:
    def __init__(self, assessment: Assessment, project_folder: Path, medium: str) -> None:
        settings = branding.report_settings(assessment, project_folder)
        self.own_folder = branding.templates_folder(settings, project_folder)
        self._environment = _environment(self.own_folder)
        self._environment.globals.update(
            a=assessment,
            view=View(assessment),
            web=medium == "web",
            logo=Markup(branding.logo_address(settings, project_folder)),
            assessment_sha256=hashlib.sha256(to_json(assessment)).hexdigest(),
            root_axis=charts.ROOT_AXIS,
            axis_for=charts.axis_for,
            chart_steps=charts.STEPS,
            picture=picture.picture,
            box_size=(picture.BOX_WIDTH, picture.BOX_HEIGHT),
            wording=_WORDING
            | {
                "credit": wording.credit(assessment.frameworks),
                "notices": wording.notices(assessment.frameworks),
            },
        )

    def fill(self, name: str, **values: object) -> str:
        try:
            return self._environment.get_template(name).render(values)
        except Exception as error:
            if not self.own_folder:
                raise
            raise _template_error(error, self.own_folder) from error


_WORDING = {
    "mark": wording.MARK,
    "controls": wording.CONTROL_MEANINGS,
    "modes": wording.MODE_MEANINGS,
    "rulings": wording.RULING_KINDS,
    "assign_them": wording.ASSIGN_THEM,
}


class _Compiled(jinja2.BytecodeCache):
    """The HTML and the PDF share most templates, and compiling them takes longer than filling them.

    Only in memory: the user's cache may be shared between builds, so it holds nothing that would be run.
    """

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._code:
            bucket.bytecode_from_string(self._code[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED, _COMPILED_FOR_SANDBOX = _Compiled(), _Compiled()


def _environment(own_folder: Path | None) -> jinja2.Environment:
    bundled = jinja2.FileSystemLoader(TEMPLATES / "report")
    own = [jinja2.FileSystemLoader(own_folder, encoding="utf-8-sig")] if own_folder else []
    # A project can come from someone else, so its templates run in the sandbox.
    kind = ImmutableSandboxedEnvironment if own_folder else jinja2.Environment
    environment = kind(
        loader=jinja2.ChoiceLoader([*own, bundled, jinja2.PrefixLoader({"default": bundled})]),
        bytecode_cache=_COMPILED_FOR_SANDBOX if own_folder else _COMPILED,
        autoescape=True,
        finalize=_harmless,
        undefined=jinja2.StrictUndefined,
        optimized=False,  # folding constants costs more than it saves in one use
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(_FILTERS)
    environment.tests.update(rated=findings.has_rate, silent=findings.is_silent)
    return environment


_SAFE = (Markup, int)


def _harmless(value: Any) -> Any:
    return value if isinstance(value, _SAFE) else _harmless_text(str(value))


@lru_cache(maxsize=4096)
def _harmless_text(text: str) -> str:
    return f"{' ' * text.startswith(' ')}{plain_text.plain(text)}{' ' * text.endswith(' ')}"


def _template_error(error: Exception, folder: Path) -> InputError:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).resolve().is_relative_to(folder.resolve())]
    where = f"{own[-1].filename}:{own[-1].lineno}" if own else str(folder)
    cause = f"there is no template {error.name!r}" if isinstance(error, jinja2.TemplateNotFound) else error
    hint = "Correct it, or take it out of the folder to use the bundled template."
    return InputError(f"the template cannot be filled: {cause}", where, hint)
