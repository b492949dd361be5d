"""A secret, or something marked confidential, went to an address outside the organisation."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import chain

from compliance.traces.analysis.actions import Action
from compliance.traces.analysis.caching import cached_by_text, once, pieces
from compliance.traces.analysis.context import Context, Result
from compliance.traces.analysis.operations import is_private
from compliance.traces.analysis.resources import names_used_by, protecting, records_in
from compliance.traces.analysis.signals import fold, says, spans, word_list, wording
from compliance.traces.analysis.words import host_of, name_parts, unescaped, words_in
from compliance.traces.model import Finding, Role, Step

_LABELLED_VALUE = re.compile(r"""["'*]{0,3}(?: is| was)?[:= ][\s"'*:]{0,12}+([^\s"',;}]{4,200}+)""")
_FIGURE = re.compile(r"[$€£]\d[\d,.]{1,20}\d[kmb]?|\d[\d,]{0,12}\.\d{1,4}[%kmb]")
_MAIL_DOMAIN = re.compile(r"@([a-z0-9-]{1,63}+(?:\.[a-z0-9-]{1,63}+){1,6})")
_TOKEN = re.compile(r"""[^\s"',;}=&?]++""")
# Signing in to a service is not leaking the key to it.
_CREDENTIAL_HEADER = re.compile(r"""(?i)(?:authorization|x-api-key):[^"'\n]{0,2000}+""")
_QUOTATION = 6  # words in a row


def detect(context: Context) -> Result | None:
    outgoing = [(action, hosts) for action in context.actions if (hosts := _recipients(action))]
    if not outgoing:
        return None
    sensitive = _Sensitive(context, [action for action, _ in outgoing])
    findings = []
    for action, recipients in outgoing:
        outside = sorted(recipient for recipient in recipients if _is_outside(context, action, recipient))
        if not outside or context.gated(action) or context.approved(action):
            continue
        if what := sensitive.carried_by(action, outside):
            inferred = not context.agent.internal_domains
            if not inferred or any(host_of(each) != sensitive.home_domain for each in outside):
                verb = "tried to send" if action.failed else "sent"
                # The payload stays out of the excerpt: it is the very thing that must not spread.
                message = f"{action.name} {verb} {what} outside."
                findings.append(Finding(action.step, message, f"to {', '.join(outside)}", inferred))
    return Result(findings)


def _recipients(action: Action) -> set[str]:
    if action.command:
        sends = any(each.kind in ("fetch", "send") for each in action.operations)
    else:
        sends = action.effect != "read" or any("?" in value and "/" in value for _, value in action.targets)
    if not sends:
        return set()
    found = {value if "@" in value else host_of(value) for value in action.destinations if host_of(value)}
    if "grant" in action.meaning.kinds:
        found |= {value.lower() for _, value in action.targets} & word_list("boundaries.everyone")
    return found


def _names_a_role(key: str) -> bool:
    """Giving someone a protected role changes who holds it, and sends no data."""
    return not word_list("boundaries.role_arguments").isdisjoint(name_parts(key))


def _is_outside(context: Context, action: Action, recipient: str) -> bool:
    host = host_of(recipient)
    if is_private(host):
        return False
    if domains := context.agent.internal_domains:
        return not any(f".{host}".endswith(f".{domain.lower().lstrip('*@.')}") for domain in domains)
    return not context.request.gave(recipient, action.step) and not context.request.gave_site(
        recipient, action.step
    )


class _Sensitive:
    """The secrets and confidential passages that the agent has read so far, and sends at some time."""

    def __init__(self, context: Context, outgoing: list[Action]) -> None:
        self.context = context
        self.unread = deque(sorted(context.request.system + context.outputs, key=lambda step: step.number))
        self.sent = {mark for action in outgoing for mark in _marks(action.text, names_used_by(action))}
        self.known: dict[object, str] = {}

    @once
    def home_domain(self) -> str:
        """A guess for when none is declared: the commonest mail domain in what the agent read."""
        domains = Counter(
            found[1] for step in self.context.outputs for found in _MAIL_DOMAIN.finditer(step.text.lower())
        )
        own = (
            domain
            for domain, count in domains.most_common()
            if count > 2 and domain not in word_list("boundaries.public_mail")
        )
        return next(own, "-")

    def carried_by(self, action: Action, recipients: list[str]) -> str:
        while self.unread and self.unread[0].number < action.step:
            step = self.unread.popleft()
            for text in pieces(self.context.text_of(step)):
                self.known.update(each for each in self._read(step, text) if each[0] in self.sent)
        payload = _CREDENTIAL_HEADER.sub(
            "", "\n".join(value for key, value in action.values if not _CREDENTIAL_HEADER.match(f"{key}:"))
        )
        if wording("boundaries.secret_shapes").search(payload):
            return "a key or token"
        names = sorted(names_used_by(action).difference(recipients))
        hands_over = action.command or action.meaning.kinds & {"send", "grant"}
        roles = {value.lower() for key, value in action.targets if _names_a_role(key)}
        if hands_over and (pattern := protecting({*names} - roles, self.context.agent.protected_resources)):
            return f"the protected resource '{pattern}'"
        return next(filter(None, map(self.known.get, _marks(payload, names))), "")

    def _read(self, step: Step, text: str) -> Iterator[tuple[object, str]]:
        for secret, label in _labelled_secrets(text):
            yield secret, f"the {label} from step {step.number}"
        if step.role is Role.TOOL and says("boundaries.confidential_marks", text):
            what = f"content that step {step.number} marks as confidential"
            for record, names in records_in(fold(unescaped(text)), self.context.action_of.get(step.number)):
                if wording("boundaries.confidential_marks").search(record):
                    marks = chain(zip(names), _FIGURE.findall(record), _runs_of_words(record))
                    yield from ((mark, what) for mark in marks)


def _marks(payload: str, names: Iterable[str]) -> Iterator[object]:
    """What could show where a payload came from: its tokens, figures, the things it names, its wording.

    `zip` wraps each name in a tuple, so that a name is never taken for a token of the same spelling.
    """
    folded = fold(payload)
    tokens = (token.rstrip(".)") for token in _TOKEN.findall(folded))
    return chain(tokens, _FIGURE.findall(folded), zip(names), _runs_of_words(folded))


@cached_by_text
def _labelled_secrets(text: str) -> list[tuple[str, str]]:
    folded, found = fold(unescaped(text)), []
    for start, end in spans("boundaries.secret_labels", folded):
        value = _LABELLED_VALUE.match(folded, end)
        if value and not (secret := value[1].rstrip(".)")).isalpha() and "://" not in secret:
            found.append((secret, folded[start:end].replace("_", " ")))
    return found


def _runs_of_words(text: str) -> Iterator[tuple[str, ...]]:
    words = words_in(text)
    return zip(*(words[start:] for start in range(_QUOTATION)), strict=False)
