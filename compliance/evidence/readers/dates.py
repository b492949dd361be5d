"""The day of a run: one that crosses midnight, and one that only its file's name tells."""

import datetime as dt
import re

from compliance.evidence.model import Tally
from compliance.evidence.reader import Context
from compliance.evidence.tallying import date_of

_HOUR = re.compile(r"[T ](\d\d):\d\d")
_DATED_NAME = re.compile(r"(?:^|[/_])(20\d\d)([01]\d)([0-3]\d)_\d{6}(?!\d)")
_LATE, _EARLY = 22, 2
_DAY = dt.timedelta(days=1)


def crosses_midnight(before: str, after: str) -> bool:
    """Whether one time stamp is late in a day, and the other early in the next."""
    first, second, late, early = date_of(before), date_of(after), _HOUR.search(before), _HOUR.search(after)
    if not (first and second and late and early):
        return False
    return second - first == _DAY and int(late[1]) >= _LATE and int(early[1]) < _EARLY


def is_one_run(first: Tally, second: Tally, last_stamp: str, next_stamp: str) -> bool:
    """Of one check on two days. A case that comes again shows another run.

    Where no times are given, the days are joined only so that a single failure is not judged as a short run
    of its own. Anything more would let a clean day dilute a failing one.
    """
    if not (first.date and second.date and second.date - first.date == _DAY) or first.cases & second.cases:
        return False
    if _HOUR.search(last_stamp) and _HOUR.search(next_stamp) and "00:00:00" not in last_stamp:
        return crosses_midnight(last_stamp, next_stamp)
    short, long = sorted((first, second), key=lambda tally: tally.trials)
    return short.failures == 1 and long.failures * short.trials < long.trials


def date_hints(name: str, context: Context) -> list[str]:
    """For an undated file. A name is easily changed, so its date is only offered."""
    if (named := _DATED_NAME.search(name)) and not (context.entry and context.entry.date):
        return [f"its name suggests {'-'.join(named.groups())}; declare that as its `date`"]
    return []
