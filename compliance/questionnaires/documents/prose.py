"""Questions outside tables, in Markdown or Word: lists, tasks, and paragraphs with a place to answer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from compliance.questionnaires.documents.cell_text import (
    CHECK_MARK,
    asks,
    choices_in_cell,
    is_unanswered,
    role_of,
    ticked,
    title_words,
    with_answer,
)
from compliance.questionnaires.documents.grid import Address, Sheet
from compliance.questionnaires.documents.paragraphs import Kind, Paragraph, Place
from compliance.questionnaires.documents.words import Role, pattern
from compliance.questionnaires.vocabulary import Verdict, verdict_of

PROSE = "Text"  # the sheet of these questions; its rows are the numbers of lines or paragraphs
QUESTION, ANSWER, COMMENT = 2, 3, 4  # its columns
_FEWEST_BARE = 3  # fewer paragraphs that merely end in "?" are taken for rhetoric


class Change(NamedTuple):
    """Text for a stretch of a paragraph, or for a new paragraph below it."""

    place: Place
    text: str
    is_markup: bool = False  # a ticked box, which must not be escaped
    below_item: Paragraph | None = None


@dataclass
class _Item:
    lead: Paragraph
    section: str
    is_asked: bool  # its section is for the respondent
    siblings: list[Paragraph]
    parent: "_Item | None" = None
    under: "_Item | None" = None  # a question that stands as a paragraph earlier in its section
    body: list[Paragraph] = field(default_factory=list)  # advice, or somebody's answer
    options: list[Place] = field(default_factory=list)
    reply: Place | None = None
    comment: Place | None = None
    explains: bool = False  # its section is about the form
    is_labelled: bool = False  # a label such as "Answer:" stands under it
    children: list["_Item"] = field(default_factory=list)

    @property
    def has_place(self) -> bool:
        return bool(self.options or self.reply)

    @property
    def question(self) -> str:
        """One that ends in a colon goes on in the list under it."""
        parts = [each.words for each in self.body if each.is_listed and self.lead.words.endswith(":")]
        return f"{self.lead.words} {'; '.join(parts)}".strip()

    @property
    def own_words(self) -> str:
        return " ".join(each.words for each in self.body if each.is_an_answer)


class Prose:
    def __init__(self, paragraphs: Sequence[Paragraph], title: str) -> None:
        self._items = {item.lead.number: item for item in _chosen(list(_candidates(paragraphs)))}
        self._places: dict[Address, list[Place]] = {}
        self._sections: dict[int, str] = {}
        self.sheet = Sheet(
            PROSE, {}, title, can_write=self._places.__contains__, is_part=True, sections=self._sections
        )
        for number, item in self._items.items():
            self._add(number, item)
        used = {each.number for item in self._items.values() for each in item.body}
        in_tables = {each.table.question for each in paragraphs if each.table}
        for each in paragraphs:  # kept so that the user can be told of them
            if (
                each.number not in used
                and each.kind is not Kind.HEADING
                and not each.place
                and each.words not in in_tables
            ):
                self.sheet.texts.setdefault(Address(each.number, QUESTION), each.words)

    def _add(self, number: int, item: _Item) -> None:
        texts, answer = self.sheet.texts, Address(number, ANSWER)
        texts[Address(number, QUESTION)] = item.question
        self._sections[number] = f"{item.section} {item.parent.lead.words if item.parent else ''}"
        places = self._places[answer] = item.options or ([item.reply] if item.reply else [])
        given = "\n".join(place.text for place in places)
        if not item.options and is_unanswered(given):
            given = item.own_words or (CHECK_MARK if item.lead.is_ticked else given)
        texts[answer] = given
        if comment := (item.reply if item.options else None) or item.comment:
            self._places[Address(number, COMMENT)] = [comment]
            texts[Address(number, COMMENT)] = comment.text

    def changes(self, texts: Mapping[Address, str]) -> Iterator[Change]:
        for address, text in texts.items():
            item, places = self._items[address.row], self._places[address]
            old = "\n".join(place.text for place in places)
            if not places:
                last = [item.lead, *item.body][-1]
                yield Change(Place(last, len(last.text), len(last.text)), text, below_item=item.lead)
            elif any(text == with_answer(old, choice) != choice for choice in choices_in_cell(old)):
                lines = iter(text.split("\n"))
                for place in places:
                    new = "\n".join(next(lines) for _ in place.text.split("\n"))
                    if new != place.text:
                        yield Change(place, new, is_markup=True)
            else:
                yield Change(places[0], text)
            box = item.lead.box
            if box and address.column == ANSWER and verdict_of(text) is Verdict.YES:
                yield Change(box, ticked(box.text), is_markup=True)


def _candidates(paragraphs: Sequence[Paragraph]) -> Iterator[_Item]:
    """Each paragraph that may be an item. What follows it is added to it as the walk goes on."""
    headings: list[Paragraph] = []
    open_items: list[_Item] = []  # the latest, after those that it is nested in
    siblings: dict[int, list[Paragraph]] = {}
    latest = None
    for index, each in enumerate(paragraphs):
        last = open_items[-1] if open_items else None
        if each.kind is Kind.BREAK:
            _hand_over(last, each.table)
            open_items, siblings = [], {}
        elif last and (_takes_place(open_items, paragraphs, index) or _is_advice(last, each)):
            if not each.place and last.options[-1:] != [each.whole]:
                last.body.append(each)
        elif not each.place:
            if each.kind is Kind.HEADING:
                headings = [*(above for above in headings if above.level < each.level), each]
                open_items, siblings = [], {}
            open_items = [item for item in open_items if item.lead.holds(each)]
            # The document's own title says nothing of who fills in a section.
            titles = [
                title_words(above.words)
                for above in headings
                if above is not paragraphs[0] and "?" not in above.words
            ]
            titles += [
                title_words(item.lead.words)
                for item in open_items
                if not item.lead.level and not item.lead.is_listed and not asks(item.lead.words)
            ]
            item = _Item(
                each,
                " ".join(above.words for above in headings[-2:] if above is not each),
                not any(map(pattern("NOT-ASKED").fullmatch, titles)),
                siblings.setdefault(each.depth, []) if each.is_listed else [each],
                open_items[-1] if open_items else None,
                options=[each.trailing_choices] if each.trailing_choices else [],
                reply=None if each.trailing_choices else each.trailing_blank,
                explains=any(map(pattern("EXPLAINS").fullmatch, titles)),
                under=None if each.level else _question_above(latest),
            )
            if each.is_listed:
                item.siblings.append(each)
            if item.parent:
                item.parent.children.append(item)
            open_items.append(latest := item)
            yield item


def _hand_over(item: _Item | None, table: Sheet | None) -> None:
    """A table that begins with the label "Answer" is the place for the question above it."""
    if not item or not table or item.has_place or not item.is_asked or table.width != 2:
        return
    if (
        role_of(table.text(Address(1, 1))) is Role.ANSWER
        and asks(item.lead.words)
        and not role_of(table.text(Address(1, 2)))
    ):
        table.question, item.is_asked = item.question, False


def _question_above(last: _Item | None) -> _Item | None:
    if last is None or (last.under and not (last.lead.is_called_question or last.lead.is_numbered)):
        return last and last.under
    is_question = last.lead.is_called_question or (last.lead.asks_outright and last.lead.kind is Kind.TEXT)
    return last if is_question and not last.lead.is_listed else None


def _takes_place(open_items: list[_Item], paragraphs: Sequence[Paragraph], index: int) -> bool:
    """Gives the paragraph to an open item as its choices, reply or comment, and says whether it did."""
    each, item = paragraphs[index], open_items[-1]
    parent = item.parent
    if (
        each.kind is Kind.REPLY
        and not each.text.strip("> ")
        and ">" in each.text
        and ">" in paragraphs[index - 1].text[:4]
    ):
        return True  # an empty line within a quotation
    # After the fields and choices that spell a question out, the labelled place is the question's own.
    if (
        each.kind is Kind.REPLY
        and each.label
        and item.under
        and not item.under.reply
        and (item.has_place or not asks(item.lead.words))
        and not item.lead.is_numbered
    ):
        item.under.reply = each.place
        return True
    # One place after a question's unanswered parts belongs to the whole question.
    if parent and asks(parent.lead.words) and each.depth <= item.lead.depth and each.kind is not Kind.TASK:
        is_whole = not parent.has_place and not any(child.has_place for child in parent.children)
        if is_whole and each.place and (len(parent.children) > 1 or not item.lead.is_numbered):
            parent.body += [child.lead for child in parent.children]
            for child in parent.children:
                child.is_asked = False
            parent.children.clear()
            open_items.pop()
            item = parent
    if each.kind is Kind.TASK and _is_option(item, paragraphs, index):
        item.options.append(each.whole)
    elif each.kind is Kind.CHOICES and each.place and not item.options:
        item.options.append(each.place)
    elif each.kind is Kind.REPLY and not (item.reply and not is_unanswered(item.reply.text)):
        # Under a bare "Response:" stands the place itself, or the answer.
        if not item.reply or (not item.reply.text and not each.label):
            item.reply = each.place
        item.is_labelled |= bool(each.label)
    elif each.kind is Kind.COMMENT:
        item.comment = item.comment or each.place
    return bool(each.place) or item.options[-1:] == [each.whole]


def _is_option(item: _Item, paragraphs: Sequence[Paragraph], index: int) -> bool:
    """Whether a line with a tick box is a choice of answer, and not a task of its own."""
    each = paragraphs[index]
    if item.options:
        previous = item.options[-1].paragraph
        return previous.kind is Kind.TASK and previous.depth <= each.depth and "?" not in each.words[-1:]
    if not item.lead.holds(each) and item.lead.kind is Kind.TASK:
        return False
    run = []
    for following in paragraphs[index : index + 40]:
        if following.kind is not Kind.TASK or following.depth != each.depth:
            break
        run.append(following.words)
    lead = " ".join(part.words for part in (item.lead, *item.body))
    return not any(words.endswith("?") and words.count("(") == words.count(")") for words in run) and bool(
        any(map(verdict_of, run))
        or any(map(pattern("OTHER-CHOICE").match, run))
        or pattern("PICK").search(lead)
        or (item.under and item.lead.words.endswith(":") and item.lead.kind is not Kind.TASK)
        or (item.lead.kind is Kind.TEXT and "?" in item.lead.words)
    )


def _is_advice(item: _Item, each: Paragraph) -> bool:
    """Whether the paragraph goes with the item before it."""
    lead = item.lead
    if each.kind in (Kind.HEADING, Kind.TASK) or each.place:
        return False
    if not asks(lead.words) and not (lead.is_listed or lead.is_numbered or lead.is_called_question):
        return lead.kind is Kind.HEADING and bool(item.reply) and "?" not in each.words
    if each.is_listed or each.is_numbered:
        is_own = each.asks_outright or (each.is_numbered and asks(each.words))
        return lead.holds(each) and not is_own and (asks(lead.words) or not asks(each.words))
    if each.is_called_question or each.is_title:
        return False
    if each.asks_outright or (asks(each.words) and (item.has_place or not asks(lead.words))):
        return lead.is_listed and each.depth > lead.depth and asks(lead.words) and not item.has_place
    # After a finished item, a paragraph at the margin begins something else.
    is_finished = item.options or (item.reply and item.reply.text) or item.comment
    return not is_finished and (not lead.is_listed or each.depth > lead.depth or not each.ends_list)


def _chosen(items: list[_Item]) -> list[_Item]:
    items = [
        item
        for item in items
        if (item.is_asked or (item.is_labelled and asks(item.lead.words)))
        and any(map(str.isalpha, item.lead.words))
    ]
    bare = sum(item.lead.asks_outright for item in items) >= _FEWEST_BARE
    return [item for item in items if _is_item(item, bare)]


def _is_item(item: _Item, bare_questions_count: bool) -> bool:
    lead, words = item.lead, item.lead.words
    if item.explains and not (item.has_place and "?" in words):
        return False
    if words.endswith(":") and any(map(pattern("JUDGEMENT").search, _choices(item))):
        return False
    if item.has_place:
        is_marked = lead.is_listed or lead.is_numbered or lead.is_called_question or item.is_labelled
        is_statement = any(map(verdict_of, _choices(item))) or (
            is_marked and not item.options and len(words.split()) > 2
        )
        return "?" in words or ((asks(words) or is_statement) and not pattern("ABOUT-THE-FORM").search(words))
    if pattern("CLOSING").match(words) or (pattern("ABOUT-THE-FORM").search(words) and "?" not in words):
        return False
    if item.children and (lead.kind is Kind.HEADING or "?" not in words):
        return asks(words) and not words.endswith(":") and lead.is_listed
    if lead.kind is Kind.TASK or lead.is_called_question:
        return True
    if not (lead.is_listed or lead.is_numbered) or lead.kind is Kind.HEADING:
        return lead.asks_outright and (bare_questions_count or lead.is_numbered)
    asking = sum(asks(each.words) for each in item.siblings)
    if "?" in words or pattern("OBLIGES").search(words):
        return True
    # A statement counts among questions, and a request among its like.
    is_among_questions = asking > 1 or 2 * asking >= len(item.siblings)
    return 3 * asking >= len(item.siblings) and (asks(words) or (is_among_questions and not lead.is_title))


def _choices(item: _Item) -> tuple[str, ...]:
    return choices_in_cell("\n".join(place.text for place in item.options))
