"""The mappings' regular expressions, where {NAME} stands for another and a line break for nothing."""

import re
from collections.abc import Mapping


def compiled(text: str, named: Mapping[str, str]) -> re.Pattern[str]:
    return re.compile(_expanded(text, named), re.IGNORECASE)


def _expanded(text: str, named: Mapping[str, str]) -> str:
    return re.sub(
        r"\{([A-Z][A-Z-]*)\}", lambda name: f"(?:{_expanded(named[name[1]], named)})", text.replace("\n", "")
    )
