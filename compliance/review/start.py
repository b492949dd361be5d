"""Opening a review: the assessment, the project file that it came from, and the graph."""

from pathlib import Path

from msgspec.structs import replace

from compliance.assessment.storage import load_assessment
from compliance.assessment.validation import validated
from compliance.common.data import EXAMPLE
from compliance.common.errors import InputError
from compliance.common.files import document_hash, sha256_of
from compliance.evidence.registry import graph_with_plugins
from compliance.project.load import FILE_NAMES, load_project
from compliance.project.placeholders import without_unreasoned_rulings
from compliance.review.agenda import Item, agenda
from compliance.review.decisions import Recorder


def open_review(saved: Path, config: Path | None, *, will_record: bool) -> tuple[list[Item], Recorder]:
    """Without `config`, decisions go to the file that the assessment was made with."""
    assessment = load_assessment(saved)
    if assessment.audience == "external":
        raise InputError(
            "is an external edition, which lacks the evidence", str(saved), "Give the internal one."
        )
    used, example = assessment.provenance.project_file, EXAMPLE / FILE_NAMES[0]
    made_with = assessment.provenance.project_sha256
    if not config and made_with == sha256_of(example) and document_hash(Path(used)) != made_with:
        if will_record:
            hint = "`gapgraph review --list` shows what would await you."
            raise InputError("is the bundled example, which takes no decisions", str(saved), hint)
        config = example
    if not config and used and not Path(used).is_file():
        hint = "Run this in the folder where you assessed, or name the project file with -c."
        raise InputError(f"was made with {used}, which is not here", str(saved), hint)
    path = config or Path(used or next((name for name in FILE_NAMES if Path(name).is_file()), FILE_NAMES[0]))
    project = load_project(path if config or path.exists() else None)
    ours, theirs = project.settings.system.name, assessment.system.name
    if ours and theirs and ours != theirs:
        raise InputError(
            f"is for {ours}, but the assessment is of {theirs}", str(path), "Name its file with -c."
        )
    graph = graph_with_plugins(project)
    settings = without_unreasoned_rulings(validated(project, graph).settings)
    # A parent's answer that the assessment lacks was overruled, and is not one that was given since.
    own = (
        each for at, each in enumerate(settings.attestations) if not project.generation("attestations", at)
    )
    items = agenda(assessment, replace(settings, attestations=tuple(own)), graph)
    return items, Recorder(path, assessment, graph)
