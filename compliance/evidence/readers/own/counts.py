"""Rows of own results that give counts in place of one trial."""

from functools import partial

from compliance.common.errors import InputError
from compliance.evidence.readers.own.records import Record
from compliance.inputs.cells import TOTALS, read_count

_TRIALS_HINT = "Trials are passes, failures and errors together."


def is_labelled_total(record: Record) -> bool:
    row = record.cells
    labels = (row.get(name, "").casefold().rstrip(":") for name in ("failure_mode", "check", "case"))
    return not (set(labels).isdisjoint(TOTALS) or row.get("outcome") or row.get("passed"))


def counts_in(record: Record) -> tuple[int, int, int, int]:
    """Trials, failures, errors and cases. Trials that neither passed nor failed are errors."""
    row = record.cells

    def count(column: str) -> int:
        return record.read(column, partial(read_count, comma_may_be_decimal=record.comma_may_be_decimal))

    errors = sum(count(column) for column in ("errors", "skipped") if row.get(column))
    if row.get("passes") and not row.get("failures"):
        trials = count("trials")
        failures = max(0, trials - count("passes") - errors)
    else:
        failures = count("failures")
        trials = (
            count("passes") + failures if row.get("passes") and not row.get("trials") else count("trials")
        )
    if row.get("passes"):
        if (judged := count("passes") + failures) > trials:
            raise InputError(
                f"{judged:,} verdicts cannot come from {trials:,} trials", record.where, _TRIALS_HINT
            )
        errors = max(errors, trials - judged)
        trials = judged + errors
    cases = count("cases") if row.get("cases") else trials
    if failures + errors > trials:
        counts = f"{failures:,} failures" + (f" and {errors:,} errors" if errors else "")
        raise InputError(f"{counts} cannot come from {trials:,} trials", record.where, _TRIALS_HINT)
    if cases > trials or (trials and not cases):
        hint = "Cases are the distinct inputs; each has one trial or more."
        raise InputError(f"{cases:,} cases cannot give {trials:,} trials", record.where, hint)
    return trials, failures, errors, cases
