"""Yes and No as a questionnaire spells them."""

import re
from collections.abc import Sequence
from enum import StrEnum


class Verdict(StrEnum):
    YES = "Yes"
    NO = "No"

    @property
    def opposite(self) -> "Verdict":
        return Verdict.NO if self is Verdict.YES else Verdict.YES


_PLAIN = {
    Verdict.YES: "yes|y|true|ja|oui|s[ií]|sim",
    Verdict.NO: "no|n|false|nein|non|nee|não",
}
# These say whether a control is in place, so they fit only a question to which Yes is the good answer.
_STATE = "compliant|complies|comply|implemented|in place|met|meets|supported|satisfied|conforms|done"
_LEVEL = "(?:conformity|compliance)"
_JUDGING = {
    Verdict.YES: f"(?:fully )?(?:{_STATE})|pass(?:ed)?|full {_LEVEL}",
    Verdict.NO: f"(?:not |non[- ]?|does not )(?:{_STATE}|meet)|fail(?:ed)?|no(?: |n[- ]?){_LEVEL}",
}
_WITH_REMARK = re.compile(r"(yes|no)\s*(?:[,.:;(\u2013\u2014]|- ).*", re.DOTALL)


def _bare(choice: str) -> str:
    return re.sub(r"^[\W_]*(?:\d\s*[-.:)=]\s*)?|[\W_]+$", "", choice.casefold())


def _spelt_as(choice: str, spellings: dict[Verdict, str]) -> Verdict | None:
    return next((verdict for verdict, words in spellings.items() if re.fullmatch(words, _bare(choice))), None)


def verdict_of(choice: str) -> Verdict | None:
    """Also reads an answer that goes on, such as "No, not yet"."""
    longer = _WITH_REMARK.fullmatch(_bare(choice))
    return _spelt_as(longer[1] if longer else choice, _PLAIN) or _spelt_as(choice, _JUDGING)


def is_judgement(choice: str) -> bool:
    """Such as "Compliant" or "Not met", which say whether all is well and not what the answer is."""
    return _spelt_as(choice, _JUDGING) is not None


def remark_in(choice: str) -> str:
    """What a choice says beyond Yes or No."""
    longer = _WITH_REMARK.fullmatch(_bare(choice))
    return longer[0][len(longer[1]) :] if longer else ""


def spell(verdict: Verdict, allowed: Sequence[str], *, yes_is_good: bool = True) -> str | None:
    """The one allowed answer that means `verdict`. None on a scale, or where several would."""
    if not allowed:
        return verdict.value
    plain = [choice for choice in allowed if _spelt_as(choice, _PLAIN) is verdict]
    fitting = plain or [
        choice
        for choice in allowed
        if verdict_of(choice) is verdict and (yes_is_good or not is_judgement(choice))
    ]
    return fitting[0] if len(fitting) == 1 else None
