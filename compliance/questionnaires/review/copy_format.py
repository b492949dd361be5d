"""The review copy: the customer's workbook, or a plain one, with a draft and a decision beside each question.

The file that is sent is always made from the customer's original, so nothing of the review can reach it.
A hidden cell in each row records what was put there, which tells a person's changes from ours.
"""

import hashlib

import msgspec

from compliance.questionnaires.documents.cell_text import single_spaced
from compliance.questionnaires.documents.grid import Address
from compliance.questionnaires.model import YesOrNo

FORMAT_VERSION = 1
ACCEPT, USE, LEAVE_BLANK = "Accept", "Use ", "Leave blank"
# The columns that are added, with their widths in characters. A width of 0 hides one.
COLUMNS = {
    "Review (internal; do not send)": 34,
    "Decision": 20,
    "Answer": 11,
    "Draft": 56,
    "Source": 24,
    "Other sources": 64,
    "Record": 0,
}


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    gapgraph_review: int  # the format's version; this first key also marks the cell
    original: str  # the questionnaire's path, from the review copy's folder
    original_digest: str
    place: str  # of this record, in a copy of the customer's workbook
    question: str
    topics: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()
    when_shown: YesOrNo | None = None
    answer: str = ""
    draft_digest: str = ""
    is_generated: bool = False  # the draft is its sources' words, and nobody's wording
    wrote: dict[str, str] = {}  # digests of what we put in the customer's cells
    status_column: bool = False  # its column asks for compliance


def beside(record: Address, heading: str) -> Address:
    """The cell under this heading in the row of a record."""
    headings = list(COLUMNS)
    return Address(record.row, record.column - headings.index("Record") + headings.index(heading))


def digest(content: bytes | str) -> str:
    """White space in a text does not count, as office programs change it when they save."""
    data = content if isinstance(content, bytes) else single_spaced(content).encode()
    return hashlib.sha256(data).hexdigest()[:12]
