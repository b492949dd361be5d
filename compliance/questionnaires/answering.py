"""Deciding one question: written, drafted or waiting for a fact. Unknown is never Yes and never No."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from compliance.assessment.model import Assessment
from compliance.common.statuses import Standing
from compliance.common.text import listed
from compliance.questionnaires.bank import Bank
from compliance.questionnaires.documents.cell_text import CHECK_MARK
from compliance.questionnaires.library import Library, Saved
from compliance.questionnaires.matching.matcher import Matched, Matcher
from compliance.questionnaires.matching.terms import key_of
from compliance.questionnaires.model import LAST_TESTS, Answer, Match, Outcome, fact_ids, topic_ids
from compliance.questionnaires.support import Support, Supporter, staleness
from compliance.questionnaires.vocabulary import Verdict, is_judgement, remark_in, spell, verdict_of

MOST_CANDIDATES = 3


class Question(NamedTuple):
    text: str
    allowed: tuple[str, ...] = ()
    ai_context: bool = False  # its section or sheet is about AI
    hints: str = ""
    given: str = ""  # a person's answer that is already there
    is_status: bool = False  # its column asks for compliance, so that only Yes can be the good answer

    @property
    def asks_for_status(self) -> bool:
        """By its column's heading, or by choices such as "Compliant" in place of Yes."""
        return self.is_status or is_judgement(spell(Verdict.YES, self.allowed) or "")


class Answerer:
    def __init__(self, assessment: Assessment, bank: Bank, library: Library) -> None:
        self.assessment, self.library = assessment, library
        confirmed = [(name, saved.question) for saved in library.values() for name in saved.sources]
        self.matcher = Matcher(bank, assessment, confirmed)
        self._supporter = Supporter(assessment, bank.graph)
        self._support = cache(self._support_afresh)
        self._staleness = staleness(assessment)

    def answer(self, question: Question) -> Answer:
        saved = self.library.get(key_of(question.text))
        matched = self._matched(question, saved)
        support = self.support_of(question.text, [each.id for each in matched.sources])
        topics = [name for name in matched.choices if not self.matcher.sources[name].is_fact]
        blank = Answer(
            question=question.text,
            key=key_of(question.text),
            status=Outcome.OUT_OF_SCOPE,
            controls=matched.controls,
            match=matched.match,
            topics=topic_ids(matched.sources),
            facts=tuple(dict.fromkeys([*fact_ids(matched.sources), *support.facts])),
            when_shown=matched.answer_when_shown,
            candidates=tuple(topics[:MOST_CANDIDATES]),
            choices=matched.choices,
            allowed=question.allowed,
        )
        if question.given:
            return _beside_given(blank, question, matched, support)
        if saved and saved.leave_blank:
            return replace(blank, match=Match.CONFIRMED, reason="A reviewer chose to leave it blank.")
        if saved and (saved.answer or saved.comment):
            return self._reused(blank, question, saved, matched, support)
        return self._fresh(blank, question, matched, support) if matched.match else blank

    def support_of(self, question: str, names: Sequence[str]) -> Support:
        return self._support(question, *names)

    def _support_afresh(self, question: str, *names: str) -> Support:
        sources = [self.matcher.sources[name] for name in names if name in self.matcher.sources]
        describe = self.matcher.wants_description(question)
        entry_only = LAST_TESTS in (each.id for each in sources) and self.matcher.mentions(
            question, "OUTSIDE-TEST"
        )
        return self._supporter.support(sources, describe=describe, entry_only=entry_only)

    def _matched(self, question: Question, saved: Saved | None) -> Matched:
        if not saved or not saved.sources:
            return self.matcher.match(question.text, ai_context=question.ai_context, hints=question.hints)
        unknown = [name for name in saved.sources if name not in self.matcher.sources]
        doubt = f"The library rests it on {listed(unknown)}, which is no topic or fact." if unknown else ""
        when_shown = Verdict(saved.when_shown) if saved.when_shown else None
        return self.matcher.decided(question.text, Match.CONFIRMED, saved.sources, when_shown, doubt)

    def _fresh(self, blank: Answer, question: Question, matched: Matched, support: Support) -> Answer:
        good = _good_answer(matched, is_status=question.asks_for_status)
        verdict = _verdict(good, support)
        spelt = verdict and spell(verdict, blank.allowed, yes_is_good=good is Verdict.YES)
        holds = support.standing is Standing.HOLDS
        answer = replace(
            blank,
            comment=support.comment,
            basis=support.basis or ("stated" if holds else None),
            unfavourable=support.standing is Standing.FAILED,
            missing_facts=support.missing_facts,
        )
        is_admitted = support.is_denied and verdict and len(matched.sources) == 1
        doubts = [matched.doubt, "" if is_admitted else support.shortfall, support.bar, self._staleness]
        if not matched.doubt and support.words:
            doubts.append(self._misfit(question, matched, support, verdict, spelt))
        if holds and matched.match is not Match.CONFIRMED and (approved := self._approved(matched, support)):
            answer = replace(answer, comment=support.reworded(approved.wording))
            doubts.append(f"The draft is the wording that was approved for: {approved.question}")
        if any(doubts) or not support.words:
            return for_review(answer, doubts, spelt or verdict)
        return replace(
            answer, status=Outcome.ANSWERED, answer=spelt, reason=support.caution or support.shortfall
        )

    def _misfit(
        self,
        question: Question,
        matched: Matched,
        support: Support,
        verdict: Verdict | None,
        spelt: str | None,
    ) -> str:
        """Why the right sources still do not give what this cell wants."""
        if question.asks_for_status and matched.when_shown is Verdict.NO:
            return (
                "No is the good answer to the question, but this column asks for compliance. Give the answer."
            )
        if not matched.when_shown and (question.allowed or question.is_status):
            return "Choose the answer that goes with these words."
        if verdict and not spelt:
            return f"None of the allowed answers means just {verdict}; a score is never guessed."
        is_undescribed = support.standing is Standing.HOLDS and not (support.describes or verdict)
        if (
            is_undescribed
            and matched.match is not Match.CONFIRMED
            and self.matcher.wants_description(question.text)
        ):
            return "It asks how, and no attestation of a safeguard for this has a `how`."
        if spelt and (matched.match is not Match.CONFIRMED or support.standing is not Standing.HOLDS):
            echoes = ("not", "never") if verdict is Verdict.NO else ("not",)
            uncovered = self.matcher.certainty.uncovered(remark_in(spelt), matched.sources)
            if beyond := [term.text for term in uncovered if term.text not in echoes]:
                return f"The allowed answer {spelt!r} says more than the evidence: {listed(beyond)}."
        return ""

    def _approved(self, matched: Matched, support: Support) -> Saved | None:
        """The latest wording for these sources, unless it admits a gap or their own words have changed."""
        ours = {*(each.id for each in matched.sources), *support.facts}
        for saved in sorted(self.library.values(), key=lambda each: str(each.date or ""))[::-1]:
            if saved.wording and saved.sources and not saved.is_admission:
                its = self.support_of(saved.question, saved.sources)
                theirs = {*saved.sources, *its.facts}
                # A topic and the fact that words it are one subject.
                is_same = ours == theirs or set(its.facts) == set(support.facts) in (ours, theirs)
                if is_same and its.standing is Standing.HOLDS and saved.digest in ("", its.digest):
                    return saved if support.reworded(saved.wording) != support.comment else None
        return None

    def _reused(
        self, blank: Answer, question: Question, saved: Saved, matched: Matched, support: Support
    ) -> Answer:
        """A person's words are written only while what they rest on is still so."""
        wanted = saved.answer or saved.when_shown or ""
        verdict, good = verdict_of(wanted), _good_answer(matched, is_status=saved.is_status)
        is_admission = bool(verdict and good and verdict is not good)
        is_stated = is_admission or not saved.sources
        fresh = support.reworded(saved.comment) if saved.comment else support.comment
        answer = replace(
            blank,
            match=Match.CONFIRMED,
            comment=saved.comment if is_stated else fresh,
            unfavourable=is_admission or support.standing is Standing.FAILED,
            basis="stated" if is_stated else support.basis or "stated",
            topics=blank.topics if saved.sources else (),
            facts=blank.facts if saved.sources else (),
            missing_facts=() if is_stated else support.missing_facts,
        )
        doubts = [self._doubt_about(saved, matched, support, good, is_admission), self._staleness]
        spelt = _as_allowed(wanted, blank.allowed, yes_is_good=good is not Verdict.NO)
        # Yes to "Have you had a breach?" is no Yes to "Compliant?".
        is_other_kind = saved.is_status != question.asks_for_status and matched.when_shown is not Verdict.YES
        if verdict and is_other_kind and not (is_judgement(wanted) and is_judgement(spelt or "")):
            kind = "says whether you comply" if saved.is_status else "does not say whether you comply"
            doubts.append(f"The saved {wanted!r} {kind}, so it may mean the opposite here. Choose an answer.")
            spelt = wanted = ""
        if spelt is None:
            doubts.append(f"{wanted!r} is not among the allowed answers." if wanted else "Choose an answer.")
        if any(doubts):
            return for_review(answer, doubts, spelt or wanted)
        return replace(
            answer, status=Outcome.ANSWERED, answer=spelt or None, reason="" if is_stated else support.caution
        )

    def _doubt_about(
        self, saved: Saved, matched: Matched, support: Support, good: Verdict | None, is_admission: bool
    ) -> str:
        holds = support.standing is Standing.HOLDS
        if saved.sources and not is_admission:
            if not holds:
                return matched.doubt or f"The saved answer has no support now. {support.shortfall}"
            if saved.digest not in ("", self.support_of(saved.question, saved.sources).digest):
                return (
                    f"The team's own words have changed since it was approved. They are now: {support.words}"
                )
            return matched.doubt or support.bar
        if is_admission and holds and saved.sources:
            return "The saved answer admits a gap, but the assessment now shows its topics to hold."
        affirms_a_gap = not holds and support.words and verdict_of(saved.answer) is (good or Verdict.YES)
        if not is_admission and (support.standing is Standing.FAILED or affirms_a_gap):
            return f"The saved answer may be contradicted. {support.shortfall}"
        days = self.assessment.policy.max_attestation_age_days
        if not saved.date or (self.assessment.as_of - saved.date).days > days:
            return f"The saved answer rests on no evidence, and is undated or over {days} days old."
        return ""


def _good_answer(matched: Matched, *, is_status: bool) -> Verdict | None:
    """What the cell says when the sources hold. Under "Compliant?" that is Yes, whatever the question."""
    return Verdict.YES if is_status and matched.when_shown else matched.when_shown


def _verdict(good: Verdict | None, support: Support) -> Verdict | None:
    if good and support.standing is Standing.FAILED:
        return good.opposite
    return good if support.standing is Standing.HOLDS else None


def _as_allowed(wanted: str, allowed: Sequence[str], *, yes_is_good: bool) -> str | None:
    if not allowed:
        return wanted
    same = next((choice for choice in allowed if choice.strip().casefold() == wanted.casefold()), None)
    verdict = None if remark_in(wanted) else verdict_of(wanted)
    spelt = verdict and spell(verdict, allowed, yes_is_good=yes_is_good)
    return same or (spelt if spelt and not remark_in(spelt) else None)


def for_review(answer: Answer, doubts: Sequence[str], draft: str | None) -> Answer:
    reason = " ".join(dict.fromkeys(filter(None, doubts))) or "No topic or fact fits it."
    return replace(
        answer,
        status=Outcome.NEEDS_REVIEW,
        needs_review=True,
        answer=None,
        reason=reason,
        draft=(draft and str(draft)) or None,
    )


def _beside_given(blank: Answer, question: Question, matched: Matched, support: Support) -> Answer:
    """The cell is left alone, but an answer that the evidence contradicts is pointed out."""
    answer = replace(blank, status=Outcome.ALREADY_ANSWERED)
    good = _good_answer(matched, is_status=question.asks_for_status or is_judgement(question.given))
    is_sure = matched.match is not Match.PROPOSED and good is not None
    said = Verdict.YES if question.given == CHECK_MARK else verdict_of(question.given)
    if is_sure and said is good and support.standing is not Standing.HOLDS:
        fails = support.standing is Standing.FAILED
        reason = f"The evidence does not bear out the {good} in the file. {support.shortfall}"
        return replace(answer, needs_review=fails, unfavourable=fails, reason=reason)
    return answer
