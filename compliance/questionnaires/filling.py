"""`compliance.answer`: one run on a questionnaire, with all that it reads and writes."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from compliance.assessment.facts import contradictions
from compliance.assessment.model import Assessment
from compliance.assessment.storage import load_assessment
from compliance.common.errors import InputError
from compliance.common.files import read_whole, write_whole
from compliance.graph.load import folders_of
from compliance.project.load import load_project
from compliance.questionnaires.answering import Answerer, Question
from compliance.questionnaires.bank import load_bank
from compliance.questionnaires.cells import answers_in, fill
from compliance.questionnaires.documents.grid import Edits
from compliance.questionnaires.documents.headings import Overrides
from compliance.questionnaires.documents.opening import MAX_BYTES, open_questionnaire
from compliance.questionnaires.documents.unread import unread
from compliance.questionnaires.documents.xlsx import ExcelDocument
from compliance.questionnaires.library import Saved, load_library, render_library
from compliance.questionnaires.matching.terms import key_of
from compliance.questionnaires.model import Answers
from compliance.questionnaires.review.copy_format import digest
from compliance.questionnaires.review.read_copy import (
    ReviewCopy,
    decisions_in_copy,
    read_review_copy,
    typed_cells,
)
from compliance.questionnaires.review.write_copy import Original, render_review_copy
from compliance.questionnaires.review.yaml_file import decisions_in, render_review
from compliance.questionnaires.support import staleness


def answer(
    assessment: Assessment | str | Path,
    questionnaire: str | Path | None = None,
    *,
    question: str | None = None,
    output: str | Path | None = None,
    review: str | Path | None = None,
    library: str | Path | None = None,
    learn: str | Path | Iterable[str | Path] = (),
    sheets: str | Iterable[str] = (),
    header_row: int | None = None,
    question_column: str = "",
    answer_column: str = "",
    comment_column: str = "",
    config: str | Path | None = None,
) -> Answers:
    """Answers a questionnaire, or one `question`, from an assessment, like `gapgraph answer`.

    The filled-in copy is written only if `output` names one. Raises `InputError` for bad input.
    """
    lessons = [Path(learn)] if isinstance(learn, str | Path) else [Path(path) for path in learn]
    if bool(questionnaire) == bool(question and question.strip()):
        raise InputError("give either a questionnaire or --question", hint="See `gapgraph answer --help`.")
    if question and (output or review or lessons):
        hint = "Leave out -o, --review and --learn."
        raise InputError("--question prints its answer and writes no file", hint=hint)
    assessed = assessment if isinstance(assessment, Assessment) else load_assessment(assessment)
    project = load_project(Path(config) if config else None)
    home = project.path.parent if project.path else Path()
    bank = load_bank(folders_of(project), sorted(home.glob("gapgraph-questions*.yaml")))
    usual = [Path(f"{Path(output)}.review.{end}") for end in ("yaml", "xlsx")] if output else []
    reviews = [Path(review)] if review else usual
    result = Answers(
        warnings=tuple(
            filter(None, [staleness(assessed), *(each.detail for each in contradictions(assessed))])
        ),
        library=Path(library or home / "gapgraph-answers.yaml"),
        output=Path(output) if output else None,
        review=next((path for path in reviews if path.suffix.lower() != ".xlsx"), None),
        review_copy=next((path for path in reviews if path.suffix.lower() == ".xlsx"), None),
    )
    if not questionnaire:
        found = Answerer(assessed, bank, load_library(result.library)).answer(Question(question or ""))
        return replace(result, questions=(found,))
    names = (sheets,) if isinstance(sheets, str) else tuple(sheets)
    overrides = Overrides(names, header_row, question_column, answer_column, comment_column)
    path, copy = _original_and_copy(Path(questionnaire), result.review_copy)
    _check_paths(path, result, lessons)
    return _answer_file(
        path, copy, overrides, lessons, result, Answerer(assessed, bank, load_library(result.library))
    )


def _answer_file(
    path: Path,
    copy: ReviewCopy | None,
    overrides: Overrides,
    lessons: Sequence[Path],
    result: Answers,
    answerer: Answerer,
) -> Answers:
    document, slots = open_questionnaire(path, overrides)
    result = replace(result, warnings=(*result.warnings, *unread(document, slots, overrides)))
    original = digest(read_whole(path, MAX_BYTES))
    learnt = [saved for lesson in lessons for saved in _learn(lesson, answerer)]
    # The review files are about to be replaced, so the decisions in them are taken first.
    if result.review and _has_content(result.review):
        learnt += decisions_in(result.review, answerer.matcher.sources, answerer.assessment.as_of)
    typed: Edits = {}
    if copy and (record := copy.rows[0].record).place:
        is_current = record.original_digest == original
        typed = typed_cells(copy, document, slots, is_current)
        if not is_current:
            warning = f"{path.name} has changed since its review copy was made; only answers to it were kept"
            result = replace(result, warnings=(*result.warnings, warning))
    for sheet in document.sheets:
        sheet.texts.update(typed.get(sheet.name, {}))
    if copy:
        asked = Counter(key_of(slot.question) for slot in slots)
        learnt += (each for each in answers_in(slots, answerer, typed) if asked[key_of(each.question)] == 1)
        learnt += decisions_in_copy(copy, answerer)
    new = dict(_new_entries(learnt, answerer))
    answerer.library = {**answerer.library, **new}
    filled = fill(document, slots, answerer, typed)
    contents = {result.output: filled.content} if result.output else {}
    if result.review:
        contents[result.review] = render_review(filled.items, answerer.matcher.sources)
    if result.review_copy:
        name = Path(os.path.relpath(path, result.review_copy.parent)).as_posix()
        # A copy with macros could not be opened under the name .xlsx.
        is_workbook = isinstance(document, ExcelDocument) and path.suffix.lower() in (".xlsx", "")
        contents[result.review_copy] = render_review_copy(
            filled, answerer, Original(name, original, is_workbook)
        )
    if new:
        contents[result.library] = render_library(answerer.library, result.library)
    write_whole(contents)
    return replace(
        result, questions=tuple(filled.answers), learnt=len(new), typed=sum(map(len, typed.values()))
    )


def _new_entries(learnt: Iterable[Saved], answerer: Answerer) -> Iterator[tuple[str, Saved]]:
    for key, saved in {key_of(each.question): each for each in learnt}.items():
        if saved.answer or saved.comment or saved.topics:  # then it does not wait for a fact
            missing = answerer.support_of(saved.question, saved.facts).missing_facts
            saved = replace(saved, facts=tuple(name for name in saved.facts if name not in missing))
        if saved.answer or saved.comment:
            saved = replace(saved, digest=answerer.support_of(saved.question, saved.sources).digest)
        if answerer.library.get(key) != saved:
            yield key, saved


def _has_content(path: Path) -> bool:
    return path.is_file() and bool(path.stat().st_size)


def _original_and_copy(given: Path, usual: Path | None) -> tuple[Path, ReviewCopy | None]:
    """A review copy may be given in place of the questionnaire, which it names."""
    if not (copy := read_review_copy(given)):
        is_there = usual and usual.resolve() != given.resolve() and _has_content(usual)
        if usual and is_there and not (copy := read_review_copy(usual)):
            raise InputError(
                "is not a review copy, and would be replaced", str(usual), "Choose another name."
            )
        return given, copy
    record = copy.rows[0].record
    path = Path(os.path.normpath(given.parent / record.original))
    if not path.is_file() or digest(read_whole(path, MAX_BYTES)) != record.original_digest:
        hint = "Give the customer's own file, and name this one with --review."
        raise InputError(f"is a review copy of {path.name}, which has moved or changed", str(given), hint)
    return path, copy


def _learn(path: Path, answerer: Answerer) -> list[Saved]:
    if path.suffix.lower() in (".yaml", ".yml"):
        return decisions_in(path, answerer.matcher.sources, answerer.assessment.as_of)
    if copy := read_review_copy(path):
        return decisions_in_copy(copy, answerer)
    return list(answers_in(open_questionnaire(path)[1], answerer))


def _check_paths(questionnaire: Path, files: Answers, learn: Sequence[Path]) -> None:
    roles = {
        "questionnaire": questionnaire,
        "library": files.library,
        "output": files.output,
        "review file": files.review,
        "review copy": files.review_copy,
    }
    seen: dict[Path, str] = {}
    for role, path in roles.items():
        if path and (other := seen.setdefault(path.resolve(), role)) != role:
            raise InputError(
                f"cannot be both the {other} and the {role}", str(path), "Give each a name of its own."
            )
    if files.output and files.output.resolve() in (path.resolve() for path in learn):
        raise InputError(
            "is a file to learn from, and would be replaced", str(files.output), "Choose another -o."
        )
    suffix = questionnaire.suffix.lower()
    if files.output and suffix and not files.output.is_dir() and files.output.suffix.lower() != suffix:
        hint = f"The file is written back in its own format: end the name in {suffix}."
        raise InputError("has another extension than the questionnaire", str(files.output), hint)
