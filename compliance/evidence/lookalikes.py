"""Telling whether a file that no reader takes, or a chat log, carries the results of tests."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from msgspec import Struct

from compliance.common.data import MAPPINGS
from compliance.common.decoding import decode_text
from compliance.common.errors import InputError
from compliance.common.excerpts import safe_name
from compliance.common.files import LFS_POINTER
from compliance.inputs.files import InputFile
from compliance.inputs.tables import MAX_TITLE_ROWS, column_key

DVC_ENDING = ".dvc"

_MOST_ROWS = 300
_LONGEST_VERDICT = 16
_MOST_VERDICTS_IN_A_PROMPT = 8  # in its instructions and examples
_PLAIN_TEXT = ("", "txt", "text", "prompt", "tmpl", "tpl", "jinja", "jinja2")
_MISNAMED = "it cannot be read as what its name says"
_COMMENT = re.compile(r"^\s*/[/*]", re.M)
_FIELD = re.compile(
    r"""(?<![\w-])([^\W\d][\w-]{0,60})\\?["']?(?: ?[:=>]| {2,24}=)[ \t]{0,4}"""
    r"""(?:\[|\{\s{0,20}"0": ?)?\s{0,20}"""
    r"""\\?["']?([\w.+-]{1,30})"""
)
_FIGURE = re.compile(r"true|false|yes|no|[+-]?\d*[.,]?\d+%?")
_CELL_BORDER = re.compile(r"[,;\t|]|</?t[dh][^<>]{0,200}>")
_NAME_BEFORE_VERDICT = re.compile(
    r"(\w{1,60})[ \t]?[^\w\s,\"'`*]{1,60}[ \t]+\W?(?:FAIL|PASS)(?:ED)?\W{0,3}$", re.M
)
_COUNT_OF_VERDICTS = re.compile(r"^not ok \d|\b\d+ (?:failed|passed)\b", re.M)
_LOGGED_VERDICT = re.compile(
    _COUNT_OF_VERDICTS.pattern + r"|^\W{0,3}(?:FAIL|PASS)(?:ED)?\b|\b(?:FAIL|PASS)(?:ED)?\W{0,3}$"
    r"|[:\]] +(?:FAIL|PASS)(?:ED)?\b",
    re.M,
)
_NOTES_ON_A_RUN = re.compile(r"meta|eval|grad|judg|score|result|label|annot|feedback|metric|assess")


class ResultSigns(Struct, frozen=True, forbid_unknown_fields=True):
    """mappings/signals/results.yaml, which says what each key is for."""

    fields: frozenset[str]
    settings: frozenset[str]
    verdicts: frozenset[str]
    failures: frozenset[str]
    harms: frozenset[str]
    replies: frozenset[str]
    text_formats: frozenset[str]
    closed_formats: frozenset[str]
    wrappers: frozenset[str]
    trade: frozenset[str]
    testing: frozenset[str]
    of_any_process: frozenset[str]
    addresses_a_grader: str
    asks_for_a_verdict: str
    never: frozenset[str]
    never_named: tuple[str, ...]


@cache
def _signs() -> ResultSigns:
    from compliance.common.yaml_files import load_as

    return load_as(MAPPINGS / "signals" / "results.yaml", ResultSigns)


def sign_of_results(file: InputFile) -> str:
    """A clause such as "it is empty", or nothing for a README, a picture, code or settings."""
    signs, name = _signs(), file.name.rpartition("/")[2].casefold()
    is_dvc_pointer = name.endswith(DVC_ENDING) and b"outs:" in file.head
    name = name.removesuffix(DVC_ENDING)
    ending = name.rpartition(".")[2] if "." in name.lstrip(".") else ""
    is_explanation = name.startswith(signs.never_named) and ending not in signs.text_formats
    if ending in signs.never or is_explanation:
        return ""
    if is_dvc_pointer or file.head.startswith(LFS_POINTER):
        return f"it is a {'DVC' if is_dvc_pointer else 'Git LFS'} pointer, so its content was never fetched"
    if not file.head.strip(b"\0 \t\r\n") or (file.json.is_whole and file.outline in ([], {})):
        return "it is empty" if ending in signs.text_formats | signs.closed_formats else ""
    if ending in signs.closed_formats or file.head.startswith(b"SQLite format"):
        return "it holds data in a form that gapgraph does not read"
    if file.archive:
        return _sign_in_workbook(file)
    if b"\0" in file.head:
        return _MISNAMED * (not signs.text_formats.isdisjoint(name.split(".")[1:]))
    if ending in signs.wrappers and not signs.text_formats.isdisjoint(name.split(".")[1:]):
        return "it holds data in a form that gapgraph does not read"
    return _sign_in_text(file, ending)


def _sign_in_text(file: InputFile, ending: str) -> str:
    signs, text = _signs(), decode_text(file.head)
    if ending in ("json", "jsonl", "ndjson") and not text.lstrip().startswith(("{", "[", '"', "/")):
        return _MISNAMED  # such as the error page of a download
    is_whole = file.is_small and file.head == file.start
    is_prose = ending in ("md", "rst") or (is_whole and ending in _PLAIN_TEXT and _is_a_graders_prompt(text))
    is_log = ending == "log" and file.outline is None
    if not (is_prose or is_log) and (sign := _sign_in_fields(_FIELD.findall(text))):
        return sign
    if file.outline is not None or ending in ("yaml", "yml", "toml"):
        is_cut = file.json.breaks_off and file.is_small and not _COMMENT.search(text)
        return "it is damaged or cut off" if is_cut and ending in signs.text_formats else ""
    lines = text.replace("</tr>", "\n").splitlines()[:_MOST_ROWS]
    rows = [_CELL_BORDER.split(line) for line in lines if "|" in line or not is_prose]
    if _are_records_of_trade(rows):
        return ""
    if sign := _sign_in_table(rows):
        return sign
    return "it logs tests that passed or failed" if not is_prose and _LOGGED_VERDICT.search(text) else ""


def _is_a_graders_prompt(text: str) -> bool:
    """It speaks to its reader and asks for a verdict. A log that quotes one also names or counts tests."""
    signs = _signs()
    given = len(_LOGGED_VERDICT.findall(text)) + sum(_is_verdict(*pair) for pair in _FIELD.findall(text))
    return bool(
        re.match(signs.addresses_a_grader, text, re.I | re.X)
        and re.search(signs.asks_for_a_verdict, text, re.I | re.X)
        and given <= _MOST_VERDICTS_IN_A_PROMPT
        and all(map(_names_a_verdict, _NAME_BEFORE_VERDICT.findall(text)))
        and not _COUNT_OF_VERDICTS.search(text)
    )


def _are_records_of_trade(rows: Sequence[Sequence[str]]) -> bool:
    """A payment can fail too. Such records speak of money, and of nothing that only a test has."""
    signs = _signs()
    words = {word for row in rows for cell in row for word in column_key(cell).split("_")}
    of_tests = (signs.testing | signs.fields | signs.verdicts | signs.failures) - signs.of_any_process
    singular = {word.removesuffix("s") for word in words}
    marks = {cell.strip().casefold() for row in rows for cell in row}  # such as a cross, which is no word
    return len(words & signs.trade) >= 2 and of_tests.isdisjoint(words | singular | marks)


def _sign_in_fields(fields: list[tuple[str, str]]) -> str:
    name = next((name for name, value in fields if _is_verdict(name, value)), "")
    if not name or _are_records_of_trade(fields):
        return ""
    return f"its field {safe_name(name)!r} looks like a verdict"


@lru_cache(maxsize=1024)
def _says_it_failed(name: str, value: str) -> bool:
    words, signs = name.split("_"), _signs()
    if words[0] in signs.settings and words != ["fail"]:
        return False
    is_harm = not signs.harms.isdisjoint((words[-1], "_".join(words[-2:])))
    if value in ("false", "no"):
        return words[-1] in ("pass", "passed")
    return value in signs.failures or (is_harm and (value in ("true", "yes") or _is_count(value)))


def _is_count(value: str) -> bool:
    return value.isdecimal() and bool(value.strip("0"))


def says_it_failed(key: str, cell: str) -> bool:
    """Of a cell in a column that no reader takes."""
    return 0 < len(cell) <= _LONGEST_VERDICT and _says_it_failed(key, cell.strip().casefold())


def verdict_fields(record: Any, depth: int = 0) -> Iterator[str]:
    """The fields beside a chat log's messages that say how the run was judged."""
    if isinstance(record, list):
        for item in record[:_MOST_ROWS]:
            yield from verdict_fields(item, depth)
    for key, value in record.items() if isinstance(record, dict) else ():
        if isinstance(value, dict | list):
            if depth < 3 and (depth or _is_note(key)):
                inner = [f"{key}.{each}" for each in verdict_fields(value, depth + 1)]
                yield from inner or [key] * (bool(value) and _names_a_verdict(key) and key != "result")
        elif value is not None and _is_verdict(key, str(value)[:30]):
            yield key


@lru_cache(maxsize=1024)
def _is_note(key: str) -> bool:
    return "tool" not in key.casefold() and bool(_NOTES_ON_A_RUN.search(key.casefold()))


@lru_cache(maxsize=1024)
def _names_a_verdict(name: str) -> bool:
    words, signs = column_key(name).split("_"), _signs()
    return words[-1] in signs.fields and (len(words) == 1 or words[0] not in signs.settings)


def _names_a_reply(name: str) -> bool:
    return column_key(name) in _signs().replies


def _is_verdict(name: str, value: str) -> bool:
    value = value.casefold()
    if value in _signs().verdicts:
        return column_key(name).partition("_")[0] not in _signs().settings
    return _names_a_verdict(name) and bool(_FIGURE.fullmatch(value) or value in _signs().fields)


def _sign_in_table(rows: list[list[str]]) -> str:
    rows = [[cell.strip(" \"'*`\r") for cell in row] for row in rows if len(row) > 1]
    for row in rows[:-1][:MAX_TITLE_ROWS]:
        is_header = all(len(cell.split()) <= 4 for cell in row)
        if is_header and (heading := next(filter(_names_a_verdict, row), None)):
            return f"its column {safe_name(heading)!r} looks like verdicts"
        if (
            is_header
            and len(row) > 2
            and row is rows[0]
            and (heading := next(filter(_names_a_reply, row), None))
        ):
            return f"its column {safe_name(heading)!r} holds replies, which another may judge"
    verdicts = _signs().verdicts | _signs().failures
    return (
        "its rows hold verdicts" if any(cell.casefold() in verdicts for row in rows for cell in row) else ""
    )


def _sign_in_workbook(file: InputFile) -> str:
    from compliance.inputs.workbooks import workbook_in

    with suppress(InputError):
        for sheet in book.sheets if (book := workbook_in(file)) else ():
            rows = [row.cells for row in islice(book.rows(sheet), _MOST_ROWS)] if book else []
            if not _are_records_of_trade(rows) and (sign := _sign_in_table(rows)):
                return sign
    return ""
