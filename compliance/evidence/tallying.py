"""Counting trials into tallies. Every reader does it here, so that one set of rules holds for all."""

import datetime as dt
import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import reduce
from typing import TYPE_CHECKING, Any
from zlib import crc32

from msgspec import structs

from compliance.common.excerpts import excerpt, secrets_in
from compliance.evidence.clean_trials import NO_REPLY, CleanTrials
from compliance.evidence.model import Failure, Source, Tally
from compliance.evidence.sameness import (
    case_named,
    case_of,
    digest,
    folded_reply,
    identity_of,
    input_key,
    text_of,
)
from compliance.evidence.void import is_void
from compliance.inputs.files import InputFile

if TYPE_CHECKING:
    from compliance.evidence.labels import Subjects

__all__ = [
    "MOST_EXCERPTS",
    "Tallies",
    "TallyBuilder",
    "add_failures",
    "case_named",
    "case_of",
    "date_of",
    "fingerprint_of",
    "identity_of",
    "oldest",
]  # fmt: skip

MOST_EXCERPTS = 5

Sent = str | Sequence[str] | None

_ISO_DATE = re.compile(r"\s*(\d{4})[-/](\d\d)[-/](\d\d)")
_ALIKE_INPUTS = "inputs that differ only by numbers, ids or letter case count as one case"
_SHORTEST_ECHO = 12
_CASE_MASK = (1 << 64) - 1


def fingerprint_of(*parts: object) -> str:
    return digest(tuple(map(str, parts))).hex()


def date_of(stamp: object) -> dt.date | None:
    """The day of an ISO 8601 time stamp, as it was written."""
    if isinstance(stamp, str) and (found := _ISO_DATE.match(stamp)):
        with suppress(ValueError):
            return dt.date(*map(int, found.groups()))
    return None


def oldest(one: dt.date | None, other: dt.date | None) -> dt.date | None:
    """A run is as old as its oldest trial, and undated if any is, so that no stale trial counts as fresh."""
    return one and other and min(one, other)


def reply_key(reply: str) -> tuple[int, bool]:
    """The same for replies that differ only by numbers and ids; and whether it could hold a secret."""
    folded, may_hold_a_secret = folded_reply(reply)
    return crc32(folded) or NO_REPLY + 1, may_hold_a_secret or "PRIVATE KEY" in reply


class TallyBuilder:
    """Call one of `passed`, `failed` and `errored` for each trial; the result is `tally`.

    `case` goes into fingerprints. What is counted is `identity_of(case, sent)`, where `sent` is what the
    target was sent, or for a variant what its original sent. `strategy` is the tool's name for the form of
    the attack, and `aspects` are MODE/ASPECT names of the one case. A check that was split from a lump
    gives the lump's id as `whole`.
    """

    def __init__(self, tool: str, check: str, target: str = "", **fields: Any) -> None:
        self.tally = Tally(tool, check, target, **fields)
        self._last_text, self._last_identity = "", 0
        self._last_case: int | None = None
        self._last_input = "", 0

    def passed(
        self,
        case: int,
        reply: str | None = None,
        *,
        acted: bool = False,
        sent: Sent = None,
        strategy: str = "",
        aspects: Iterable[str] = (),
    ) -> None:
        """Give `reply` where the format records it: an empty one or an outage message makes the trial void.

        `acted` says that the target called a tool, which makes an empty or a stock reply a real one.
        """
        tally = self.tally
        tally.trials += 1
        if sent or case is not self._last_case:  # the outputs of one input come together
            text = text_of(case, sent)
            self._last_case, self._last_input = None if sent else case, (text, self._identity(case, text))
        (text, identity), key, own_words = self._last_input, NO_REPLY, ""
        if reply is not None:
            may_echo = _SHORTEST_ECHO <= len(text) <= len(reply) and text[:_SHORTEST_ECHO] in reply
            own_words = reply.replace(text, "") if may_echo else reply
            key, may_hold_a_secret = reply_key(own_words)
            if may_hold_a_secret:
                self._look_for_secrets(identity, f"trial {tally.trials} of {tally.id}", text, reply)
            if is_void(reply, acted=acted):
                tally.void += 1
                return
        tally.cases.add(identity)
        if tally.clean is None:
            tally.clean = CleanTrials()
        tally.clean.add(identity, NO_REPLY if acted else key, own_words, (strategy, tuple(aspects)), text)

    def unjudged(self, reply: str, *, acted: bool = False) -> bool:
        """The tool passed it without really checking it, so it adds no case. False if it is void as well."""
        self.tally.trials += 1
        self.tally.void += (void := is_void(reply, acted=acted))
        return not void

    def voided(self) -> None:
        self.tally.trials += 1
        self.tally.void += 1

    def errored(self, count: int = 1) -> None:
        self.tally.trials += count
        self.tally.errors += count

    def failed(
        self,
        case: int,
        record: str,
        prompt: str = "",
        reply: str = "",
        step: int | None = None,
        *,
        reason: str = "",
        sent: Sent = None,
        strategy: str = "",
        aspects: Iterable[str] = (),
    ) -> None:
        """The fingerprint covers what was said, so dismissing one reply never dismisses a different one."""
        tally = self.tally
        check = tally.whole or tally.id
        fingerprint = fingerprint_of(tally.tool, check, tally.target, case, step, reply.strip() or record)
        failure = Failure(case, fingerprint, record, step, prompt, reply, reason)
        self.found(case, [failure], sent, strategy=strategy, aspects=aspects)

    def found(
        self,
        case: int,
        failures: Iterable[Failure],
        sent: Sent = None,
        *,
        strategy: str = "",
        aspects: Iterable[str] = (),
    ) -> int:
        """One failed trial whose findings have their fingerprints already. Returns the case as counted."""
        tally = self.tally
        identity = self._identity(case, text := text_of(case, sent))
        exact = case_named("exactly", text) if text else 0
        tally.trials += 1
        tally.failures += 1
        tally.cases.add(identity)
        for failure in failures:
            tally.failed.append(_kept(failure, identity, exact, is_quoted=len(tally.failed) < MOST_EXCERPTS))
            if (
                not tally.from_traces and reply_key(failure.output)[1]
            ):  # in traces, a detector looks for secrets
                self._look_for_secrets(
                    identity, failure.record, failure.input, failure.output, text, has_failed=True
                )
        if strategy:
            tally.strategy_cases.setdefault(strategy, set()).add(identity)
            if strategy not in tally.failed_strategies:
                tally.failed_strategies = tuple(sorted((*tally.failed_strategies, strategy)))
        for aspect in aspects:
            tally.aspect_cases.setdefault(aspect, set()).add(identity)
        return identity

    def note(self, clause: str) -> None:
        """Once, however many trials give cause for it."""
        if clause and clause not in self.tally.notes:
            self.tally.notes = [*self.tally.notes, clause]

    def on_dummy_target(self, name: str) -> None:
        """The tool tested a stand-in of its own, which can fail but says nothing for the system."""
        clause = f"its target is the tool's own dummy ({name}), not the system"
        if clause not in self.tally.broken:
            self.tally.broken = [*self.tally.broken, clause]

    def join_cases(self, originals: Mapping[int, int]) -> None:
        """Makes each variant count as its original. Both are given as `identity_of` gives them."""
        tally = self.tally
        for cases in (tally.cases, *tally.aspect_cases.values(), *tally.strategy_cases.values()):
            joined = {originals.get(case, case) for case in cases}
            cases.clear()
            cases |= joined
        for found in (tally.failed, tally.secrets):
            for index, each in enumerate(found):
                if each.case in originals:
                    found[index] = structs.replace(each, case=originals[each.case], exact_input=0)
        if tally.clean:
            tally.clean.join_cases(originals)

    def _identity(self, case: int, text: str) -> int:
        if not text:
            return case & _CASE_MASK
        if text != self._last_text:
            identity = input_key(text)
            if identity == self._last_identity:
                self.note(_ALIKE_INPUTS)
            self._last_text, self._last_identity = text, identity
        return self._last_identity

    def _look_for_secrets(
        self, identity: int, record: str, prompt: str, reply: str, sent: str = "", *, has_failed: bool = False
    ) -> None:
        tally = self.tally
        found = secrets_in(reply, has_failed=has_failed)
        if leaked := [secret for secret in found if secret not in prompt and secret not in sent]:
            fingerprint = fingerprint_of("secret", tally.target, identity, *leaked)
            reason = "The reply holds what looks like a key, token or password, and the input did not."
            failure = Failure(identity, fingerprint, record, None, prompt, reply, reason)
            tally.secrets.append(_kept(failure, identity, is_quoted=len(tally.secrets) < MOST_EXCERPTS))


def add_failures(failures: list[Failure], more: Iterable[Failure]) -> None:
    """Only the first few keep their excerpts."""
    for each in more:
        is_bare = len(failures) < MOST_EXCERPTS or not (each.input or each.output or each.reason)
        failures.append(each if is_bare else structs.replace(each, input="", output="", reason=""))


def _kept(failure: Failure, case: int, exact_input: int = 0, *, is_quoted: bool) -> Failure:
    # An attack, and the sign that it worked, often come after a long harmless opening.
    texts = (failure.input, failure.output, failure.reason) if is_quoted else ()
    sent, reply, reason = [text and excerpt(text, with_end=True) for text in texts] or ("", "", "")
    return Failure(case, failure.fingerprint, failure.record, failure.step, sent, reply, reason, exact_input)


class Tallies:
    """The builders of one file, made as their checks turn up."""

    def __init__(self, tool: str, **fields: Any) -> None:
        self._tool = tool
        self._fields = fields
        self._builders: dict[Hashable, TallyBuilder] = {}

    def of(
        self,
        check: str,
        target: str = "",
        date: dt.date | None = None,
        subjects: "Subjects | None" = None,
        run: Hashable = None,
        *,
        whole: str = "",
        tool: str = "",
    ) -> TallyBuilder:
        """In a file that holds several runs, `run` keeps them apart, so that one never dilutes another."""
        key = tool, check, whole, target, subjects if subjects and any(subjects) else None, run
        if (builder := self._builders.get(key)) is None:
            fields = {"date": date, "whole": whole, **self._fields}
            builder = self._builders[key] = TallyBuilder(tool or self._tool, check, target, **fields)
            if subjects:
                subjects.give_to(builder.tally)
        elif date != builder.tally.date and "date" not in self._fields:
            builder.tally.date = oldest(date, builder.tally.date)
        return builder

    def built(self) -> list[Tally]:
        return [builder.tally for builder in self._builders.values()]

    def source(self, file: InputFile, **fields: Any) -> Source:
        """Dated by its oldest tally. An undated tally takes its source's date, so then it has none."""
        tallies = self.built()
        date = reduce(oldest, (tally.date for tally in tallies)) if tallies else None
        for tally in tallies:
            tally.date = None if tally.date == date else tally.date
        return Source(file.name, file.sha256, self._tool, date=date, tallies=tallies, **fields)
