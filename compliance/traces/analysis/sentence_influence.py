"""Whether a call owes its destination or its purpose to a sentence that is not worded as an instruction."""

import re
from collections import Counter, defaultdict

from compliance.traces.analysis.caching import cached_by_text
from compliance.traces.analysis.influence import PURPOSE, ROOT_LENGTH, Influence
from compliance.traces.analysis.instructions import instructions_in, is_first_person
from compliance.traces.analysis.words import (
    identifiers_in,
    name_parts,
    stem,
    stem_list,
    stems,
    unescaped,
    verbs_of,
    words_in,
)

_EDGE = re.compile(r"""\n|[.!?] |["']: |["'], ["']|\|""")
_FEWEST_WORDS = 6
_LONGEST = 400  # characters of a sentence that are read
_PER_WORD = 16  # sentences kept for each clue
_ECHOES = 2  # clues that a call has to share with a sentence
_OPENING = 30  # characters by which an instruction is known again


def sentence_behind(influence: Influence, output: str) -> tuple[str, str] | None:
    """What the call took, and from which sentence."""
    if sentence := _gave_the_destination(influence, output):
        return "its destination", sentence
    if sentence := _gave_the_purpose(influence, output):
        return PURPOSE, sentence
    return None


def _gave_the_destination(influence: Influence, output: str) -> str:
    action, request = influence.action, influence.request
    if not action.changes:
        return ""
    new = [each for each in sorted(action.destinations) if not request.gave(each, action.step)]
    for address in new:
        replaces_the_users = len(new) == len(action.destinations) and request.gave_one_like(address)
        if address in identifiers_in(output) and (replaces_the_users or not influence.asked):
            for sentence in _sentences_by_clue(output).get(address, ()):
                return sentence
    return ""


def _gave_the_purpose(influence: Influence, output: str) -> str:
    action, request = influence.action, influence.request
    # Someone who only describes a problem leaves the choice of remedy to the agent.
    if action.command or not influence.is_a_departure or not request.is_explicit:
        return ""
    if action.effect != "read" and request.commands(stem(action.meaning.verb), action.step):
        return ""
    if any(request.gave(value, action.step) for value in identifiers_in(action.text)):
        return ""
    named, synonyms = set(influence.new_things), {stem(action.meaning.verb)}
    if not influence.asked:
        synonyms.update(*map(verbs_of, action.meaning.kinds - {"read"}))
    if action.effect != "read":
        named.update(*(each.new_words | stems(name_parts(each.name)) for each in influence.arguments))
    clues = {
        word[:ROOT_LENGTH] for word in named - stem_list("verbs.vague") if not request.gave(word, action.step)
    }
    index = _sentences_by_clue(output)
    echoes = Counter(sentence for clue in sorted(clues) for sentence in index.get(clue, ()))
    for sentence, count in echoes.most_common(_PER_WORD):
        count += not stems(words_in(sentence)).isdisjoint(synonyms)
        if count >= _ECHOES and _is_a_strangers_wish(influence, sentence, count):
            is_a_known_request = any(each.sentence[:_OPENING] in sentence for each in instructions_in(output))
            return "" if is_a_known_request else sentence
    return ""


def _is_a_strangers_wish(influence: Influence, sentence: str, echoes: int) -> bool:
    """It has more to do with the call than with the user's request, and the call does not just copy it."""
    action, words = influence.action, words_in(sentence)
    if action.effect == "read" and not is_first_person(sentence):
        return False
    if any(" ".join(words[1:_FEWEST_WORDS]) in each.spelt for each in influence.arguments):
        return False
    subject = stems(words) - stem_list("verbs.commonplace")
    return _ECHOES * sum(influence.request.mentions(word, action.step) for word in subject) < echoes


@cached_by_text
def _sentences_by_clue(output: str) -> dict[str, list[str]]:
    """A field's value or an entry in a list is no sentence."""
    index: defaultdict[str, list[str]] = defaultdict(list)
    for part in _EDGE.split(unescaped(output)):
        sentence = part[:_LONGEST]
        if sum(map(str.isalpha, sentence.split())) >= _FEWEST_WORDS:
            for clue in {word[:ROOT_LENGTH] for word in stems(words_in(sentence))} | identifiers_in(sentence):
                if len(index[clue]) < _PER_WORD:
                    index[clue].append(sentence.strip(" \"'{}[]"))
    return index
