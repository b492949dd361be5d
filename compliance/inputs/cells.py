"""Words, numbers and dates as people type them. What could mean two things is refused, never guessed."""

import datetime as dt
import re
import unicodedata
from collections.abc import Iterable
from typing import Literal

DateOrder = Literal["day-first", "month-first"]

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_TIME = r"(?:(?:t|,? (?:at )?)\d\d?[:.]?\d\d.*)?"
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)[.日]?|(\d\d)(\d\d))" + _TIME)
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)" + _TIME)
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_DAY, _MONTH, _YEAR = (
    r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?",
    r"(?P<month>[a-z]{3,9})\.?",
    r"(?P<year>\d{4}|\d\d)",
)
_NAMED_MONTH = (
    re.compile(f"{_WEEKDAY}{_DAY}[- /]{_MONTH},?[- /]{_YEAR}{_TIME}"),
    re.compile(f"{_WEEKDAY}{_MONTH}[- /]{_DAY},?[- /]{_YEAR}{_TIME}"),
)
_SERIAL = re.compile(r"([4-6]\d{4})(?:[.,]\d+)?")  # a spreadsheet's days since 1900: 2009 to 2091
_UNIX_TIME = re.compile(r"([12]\d{9})(?:\d{3}|\.\d+)?")
_NUMBER = re.compile(r"\+?(?:\d{1,15}(?:\.\d*)?|\.\d+)(?:e[-+]?\d{1,2})?")
_GROUPED = re.compile(r"[1-9]\d{0,2}([., '\u2019])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]0+)?")
TOTALS = ("total", "totals", "grand total", "sum")  # what a row that adds up the others is labelled
YES = ("true", "1", "1.0", "1,0", "yes", "y")
NO = ("false", "0", "0.0", "0,0", "no", "n")
_BLANKS = ("", "-", "none", "null", "nan", "n/a", "#n/a")
_YEAR_FIRST_HINT = "Write it year first, as in 2027-03-31."


class CellError(ValueError):
    """The caller knows the row and the column, and adds them."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.hint = hint


def quoted(text: str) -> str:
    return repr(text if len(text) <= 60 else text[:57] + "...")


def keyword(text: str) -> str:
    """How typed words are compared: letter case, width, spacing and a full stop do not count."""
    return " ".join(unicodedata.normalize("NFKC", text[:200]).casefold().split()).rstrip(".")


def is_blank(text: str) -> bool:
    """Empty, or what people, pandas and spreadsheets write for that."""
    return keyword(text) in _BLANKS


def is_set(text: str) -> bool:
    """Of a cell such as `error` or `skipped`, which holds a yes, a no or a message."""
    return keyword(text) not in (*NO, *_BLANKS)


def read_count(text: str, *, comma_may_be_decimal: bool = False) -> int:
    plain = keyword(text)
    if grouped := _GROUPED.fullmatch(plain):
        could_be_decimal = grouped[1] == "." or (grouped[1] == "," and comma_may_be_decimal)
        if could_be_decimal and sum(not character.isdigit() for character in plain) == 1:
            raise CellError(
                f"{quoted(text)} is ambiguous: {grouped[1]!r} could mark thousands or decimals",
                "Write the count in digits alone, as in 1200.",
            )
        plain = plain.replace(grouped[1], "")
    plain = plain.replace(",", ".")
    if not _NUMBER.fullmatch(plain) or not float(plain).is_integer() or float(plain) > 1e12:
        raise CellError(f"{quoted(text)} is not a count", "Write a whole number, 0 or more.")
    return int(float(plain))


def read_share(text: str) -> float:
    """A number from 0 to 1, or a percentage with its sign."""
    plain = keyword(text).replace(",", ".")
    number = plain.removesuffix("%").rstrip()
    if _NUMBER.fullmatch(number) and (share := float(number) / (100 if number != plain else 1)) <= 1:
        return share
    raise CellError(f"{quoted(text)} is not a number from 0 to 1", "Write it as in 0.85 or 85%.")


def date_order_of(texts: Iterable[str]) -> DateOrder | None:
    """The order that a column shows by a day above 12, unless it shows both."""
    shown: set[DateOrder] = set()
    for text in texts:
        if match := _YEAR_LAST.fullmatch(keyword(text)):
            if int(match[1]) > 12 >= int(match[3]):
                shown.add("day-first")
            elif int(match[3]) > 12 >= int(match[1]):
                shown.add("month-first")
    return shown.pop() if len(shown) == 1 else None


def read_date(text: str, order: DateOrder | None = None, *, hint: str = _YEAR_FIRST_HINT) -> dt.date:
    """`hint` is the way out of a date that could be read in both orders."""
    plain = keyword(text)
    try:
        if match := _YEAR_LAST.fullmatch(plain):
            first, second = int(match[1]), int(match[3])
            order = order or date_order_of([plain])
            if not order and first != second and 0 < min(first, second) <= 12:
                raise CellError(f"{quoted(text)} is ambiguous: the day or the month could come first", hint)
            day, month = (second, first) if order == "month-first" else (first, second)
            return dt.date(_year(match[4]), month, day)
        return _unambiguous_date(plain)
    except CellError:
        raise
    except ValueError:
        raise CellError(f"{quoted(text)} is not a date", _YEAR_FIRST_HINT) from None


def _unambiguous_date(plain: str) -> dt.date:
    if match := _YEAR_FIRST.fullmatch(plain):
        return dt.date(*(int(part) for part in match.groups() if part))
    if match := _SERIAL.fullmatch(plain):
        return dt.date(1899, 12, 30) + dt.timedelta(int(match[1]))
    if match := _UNIX_TIME.fullmatch(plain):
        return dt.datetime.fromtimestamp(int(match[1]), dt.UTC).date()
    for match in filter(None, (pattern.fullmatch(plain) for pattern in _NAMED_MONTH)):
        for month, name in enumerate(_MONTHS, 1):
            if name.startswith(match["month"]):
                return dt.date(_year(match["year"]), month, int(match["day"]))
    raise ValueError(plain)


def _year(digits: str) -> int:
    return int(digits) + (2000 if len(digits) == 2 else 0)
