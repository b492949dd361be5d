"""The controls and frameworks that a question names. Their ids and names come from the frameworks' files."""

import re
from collections.abc import Iterable, Iterator

from compliance.assessment.model import Assessment
from compliance.graph.graph import Graph
from compliance.graph.model import Framework

NAMED = "thatframework"  # stands for the name of an assessed framework, here and in wording.yaml

_Tokens = tuple[str, ...]


def _tokens(text: str) -> _Tokens:
    return tuple(token.lstrip("0") or "0" for token in re.findall(r"[^\W\d_]+|\d+", text.casefold()))


def _names(framework: Framework) -> list[str]:
    return [framework.id, framework.title, framework.short_title, framework.id_prefix, *framework.aliases]


class Citations:
    def __init__(self, graph: Graph, assessment: Assessment, other_sources: re.Pattern[str]) -> None:
        assessed = {(each.id, each.edition) for each in assessment.frameworks}
        self._assessed = [each for each in graph.frameworks if (each.id, each.edition) in assessed]
        self._other_sources = other_sources
        self._owners = _owners_of_names(graph.frameworks)
        self._spellings: dict[tuple[str, str], dict[str, list[_Tokens]]] = {}
        self.prefixes = tuple(each.id_prefix for each in self._assessed if each.id_prefix)
        patterns = [f"(?:{each.id_pattern})" for each in self._assessed if each.id_pattern]
        cited = rf"(?<!\w)(?:{'|'.join(patterns) or '(?!)'})(?!\w)"
        self._ids = re.compile(cited, re.I)
        self._asides = re.compile(rf"[(\[][^()\[\]]{{0,30}}{cited}(?:[^()\[\]]|\(\w+\)){{0,40}}[)\]]", re.I)

    def controls(self, text: str, around: str = "") -> Iterator[tuple[str, bool]]:
        """Each control that is cited, and whether that is sure. "Article 22" may be of another law."""
        for framework in (each for each in self._assessed if each.id_pattern):
            for found in re.finditer(rf"(?<!\w)(?:{framework.id_pattern})(?!\w)", text, re.I):
                cited, own = _bare(found[0], framework), self._spellings_in(framework)
                exact = [name for name, forms in own.items() if cited in forms]
                near = [
                    name
                    for name, forms in own.items()
                    if any(a[: len(cited)] == cited[: len(a)] for a in forms)
                ]
                is_ours = not self._other_sources.search(text) or framework in self._named(f"{text} {around}")
                is_sure = is_ours if framework.id_prefix else bool(exact)
                yield from ((name, is_sure) for name in exact or near)

    def without_references(self, text: str) -> str:
        """An id in brackets, or before or after the question, asks for nothing. One within it does."""
        text = self._asides.sub(" ", text).strip()
        for found in reversed(list(self._ids.finditer(text))):
            before, after = text[: found.start()], text[found.end() :]
            if not self._unnamed(before):
                text = after.lstrip(" :.-\u2013\u2014")
            elif not self._unnamed(after) and "?" in before and not self._unnamed(before.rpartition("?")[2]):
                text = before[: before.rindex("?") + 1]
        return text

    def without_ids(self, text: str) -> str:
        return self._ids.sub(" ", text).replace(NAMED, " ")

    def may_cite_others(self, text: str) -> bool:
        return bool(self._other_sources.search(text)) and not self._named(text)

    def without_names(self, text: str) -> str:
        """Puts one word for the name of a framework, if every framework that is named was assessed."""
        named = self._named(text)
        if not named or not {each.id for each in named} <= {each.id for each in self._assessed}:
            return text
        names = [name for each in self._assessed if each in named for name in (*_names(each), each.edition)]
        word = "|".join(
            map(re.escape, sorted({w for name in names for w in re.findall(r"\w+", name.casefold())}))
        )
        return re.sub(
            rf"\b(?:{word})\b(?:\W{{1,2}}(?:{word})\b)*",
            lambda run: NAMED if self._named(run[0]) else run[0],
            text,
            flags=re.I,
        )

    def _unnamed(self, text: str) -> set[str]:
        """The words that are no part of an assessed framework's name."""
        return set(_tokens(text)).difference(*(_tokens(" ".join(_names(each))) for each in self._assessed))

    def _named(self, text: str) -> list[Framework]:
        tokens = set(_tokens(text))
        return [framework for words, same in self._owners.items() if words <= tokens for framework in same]

    def _spellings_in(self, framework: Framework) -> dict[str, list[_Tokens]]:
        if (key := (framework.id, framework.edition)) not in self._spellings:
            self._spellings[key] = {each.id: _spellings(each.id, framework) for each in framework.controls}
        return self._spellings[key]


def _owners_of_names(frameworks: Iterable[Framework]) -> dict[frozenset[str], list[Framework]]:
    """The words of each name that only one framework has, with the editions that go by it."""
    owners: dict[frozenset[str], list[Framework]] = {}
    for framework in frameworks:
        for name in filter(None, _names(framework)):
            owners.setdefault(frozenset(_tokens(name)), []).append(framework)
    return {words: same for words, same in owners.items() if len({each.id for each in same}) == 1}


def _spellings(control: str, framework: Framework) -> list[_Tokens]:
    """A control for paragraphs "(1)-(3)" is also cited by each of them."""
    span = re.search(r"\((\d+)\)-\((\d+)\)$", control)
    single = [f"{control[: span.start()]} {n}" for n in range(int(span[1]), int(span[2]) + 1)] if span else []
    return [_bare(each, framework) for each in (control, *single)]


def _bare(citation: str, framework: Framework) -> _Tokens:
    """Without the framework's name in front, and with its abbreviations spelt one way."""
    spelt = {_tokens(short): _tokens(meant) for short, meant in framework.abbreviations.items()}
    tokens = _tokens(citation)
    for name in sorted(map(_tokens, filter(None, _names(framework))), key=len, reverse=True):
        tokens = tokens[len(name) :] if tokens[: len(name)] == name else tokens
    return tuple(each for token in tokens for each in spelt.get((token,), (token,)))
