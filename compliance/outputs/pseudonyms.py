"""Numbered stand-ins for the names of files, checks and targets. A hash of a known name could be guessed."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from compliance.assessment.model import Assessment
from compliance.common.excerpts import mask

WITHHELD = "[withheld]"

_ENDINGS = (
    "jsonl?|ndjson|ya?ml|[ct]sv|xml|sarif|eval|zip|gz|zst|db|log|txt|md|pdf|html?|docx?|xlsx?|py|[jt]s|sh"
)
_PLACE = re.compile(
    rf"://|\\|^\W?(?:~|\.{{1,2}}|[a-z]:)?/\w|/[^/]+/|\w\.(?:{_ENDINGS})\b|\d+(?:\.\d+){{3}}"
    r"|(?:localhost|\w\.[a-z]+):\d{2,5}\b",
    re.IGNORECASE,
)
_PUNCTUATION = ".,;:!?()[]{}<>'\"`“”"


class Pseudonyms:
    def __init__(self, assessment: Assessment) -> None:
        self._assessment = assessment
        self._numbers: dict[str, dict[str, int]] = defaultdict(dict)
        for source in assessment.sources:
            self.file(source.path)
        unread = (*assessment.skipped, *assessment.set_aside, *assessment.damaged)
        self.files = {*self._numbers["file"], *(each.path for each in unread)}

    def file(self, path: str) -> str:
        return self._numbered("file", path)

    def document(self, path: str) -> str:
        return self._numbered("document", path)

    def check(self, check: str) -> str:
        return f"{check.partition(':')[0]}:{self._numbered('check', check)}"

    def target(self, name: str) -> str:
        """The assessed system keeps its name, unless that is an address or a file."""
        is_plain = name in self._assessment.targets and "/" not in name and not _PLACE.search(name)
        return name if is_plain or not name else self._numbered("target", name)

    def scrub(self, text: str) -> str:
        """For the few sentences of the project file that a reader cannot do without."""
        for name in self._names_with_spaces:
            text = text.replace(name, WITHHELD)
        return mask(re.sub(r"\S+", self._scrub_word, text))

    def _scrub_word(self, word: re.Match[str]) -> str:
        bare = word[0].strip(_PUNCTUATION)
        is_name = bare.casefold() in self._names or _PLACE.search(word[0])
        return word[0].replace(bare, WITHHELD) if bare and is_name else word[0]

    def _numbered(self, kind: str, name: str) -> str:
        numbers = self._numbers[kind]
        return f"{kind}-{numbers.setdefault(name, len(numbers) + 1)}"

    @cached_property
    def _names(self) -> set[str]:
        """A check that is called after its failure mode gives nothing away."""
        public = " ".join(f"-{mode.id}-" for mode in self._assessment.failure_modes)
        return {name for name in map(str.casefold, self._private_names()) if f"-{name}-" not in public}

    @cached_property
    def _names_with_spaces(self) -> list[str]:
        return sorted({name for name in self._private_names() if " " in name}, key=lambda n: (-len(n), n))

    def _private_names(self) -> Iterator[str]:
        found = self._assessment
        paths = [*self.files, *found.provenance.parents]
        paths += [
            document.path
            for safeguard in found.safeguards
            for result in safeguard.attestations
            for document in result.documents
        ]
        for path in paths:
            yield from (path, path.rpartition("/")[2])
        agent = found.agent
        yield from (*agent.internal_domains, *agent.protected_resources)
        # A tool that is called by one plain word cannot be told from that word.
        yield from (
            name
            for name in (*found.tools_seen, *found.harness_tools, *(tool.name for tool in agent.tools))
            if not (name.isalpha() and name.islower())
        )
        for check in (check for source in found.sources for check in source.checks):
            for name in (check.id, check.id.partition("/")[0]):
                yield from (name, f"{check.tool}:{name}")
