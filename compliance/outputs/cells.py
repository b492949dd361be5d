"""Text for a cell of CSV or TSV, which a spreadsheet must not run as a formula."""

import re

from compliance.outputs.wording import one_line

MOST_CHARACTERS = 32_000  # a cell holds 32,767
# A spreadsheet set to a semicolon as separator starts a new cell after one, whatever the quoting.
_FORMULA_START = re.compile(r"(^|;)(?=[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])")


def cell_text(value: object) -> str:
    return "" if value is None else _FORMULA_START.sub(r"\1'", one_line(str(value), MOST_CHARACTERS))
