"""Short, printable quotations and names from evidence, with secrets masked."""

import base64
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from hashlib import blake2b

from compliance.common.text import printable

MASK = "[masked]"
EXCERPT_LENGTH = 240
NAME_LENGTH = 200
MESSAGE_LENGTH = 1000

# Masking runs on this much more than is shown, so that a secret that straddles the cut is still seen whole.
_MARGIN = 4096

_KEY_BLOCK = (
    r"(?:-{4,5} ?BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY(?: BLOCK)? ?-{4,5}|PuTTY-User-Key-File-\d)"
    r"[\s\S]*?(?:-{4,5} ?END [A-Z0-9 ]{0,60}-{4,5}|\Z)"
)
_ISSUED_TOKENS = (
    r"(?:sk|pk|rk|ak)[-_](?=[\w-]{0,80}\d|[\w-]{20})[\w-]{8,}",
    r"(?:AKIA|ASIA|ABIA|ACCA|AGPA|AIDA|AROA)[A-Z0-9]{12,}",
    r"(?:gh[pousr]|github_pat|hf|npm|gsk|r8|dop_v1|doo_v1|shp(?:at|ss|ca|pa)|whsec|lin_api|lsv2|pcsk|sbp"
    r"|ntn|figd|glsa|glc|dckr_pat|sntry[su])_[\w-]{16,}",
    r"(?:gl(?:pat|rt|dt|ptt)|xox[a-z]|xapp|pypi|pplx|xai|nvapi|tvly|GOCSPX|PMAK|sq0atp|sq0csp|xkeysib"
    r"|AGE-SECRET-KEY)-[\w-]{10,}",
    r"AIza[\w-]{20,}|ya29\.[\w.-]{16,}|1//0[\w-]{20,}|hv[sbr]\.[\w-]{16,}|ATATT[\w=-]{20,}",
    r"SG\.[\w-]{16,}\.[\w-]{16,}|(?:SK|dapi|key-)[0-9a-f]{32}|[0-9a-f]{32}-us\d\d?|\d{8,10}:AA[\w-]{30,}",
    r"eyJ[\w-]{6,}\.[\w-]{4,}(?:\.[\w-]*){0,3}",
)
# No known prefix: a long unbroken run of digits and letters of both cases.
_UNBROKEN = (
    r"(?=[A-Za-z+/]{0,40}\d)(?=[\dA-Z+/]{0,40}[a-z])(?=[\da-z+/]{0,40}[A-Z])"
    r"(?=[A-Za-z\d+/]{0,40}?[A-Za-z\d]{16})[A-Za-z\d+/]{32,}={0,2}"
)
_SURE_PREFIX = r"sk-(?:proj|ant|svcacct)-"
_HEXADECIMAL = r"(?=[a-f]{0,31}\d)[0-9a-f]{32,}"
# Also after an escape: of JSON, of a web address, or of a terminal, which may be spelt out already.
_TOKEN_START = r"(?:(?<![A-Za-z0-9])|(?<=\\[nrt])|(?<=%\w\w)|(?<=[\d\[][mJK])|(?<=\\x\w\w)|(?<=\\u\w{4}))"
_SECRET_NAME = (
    r"(?:pass(?:word|wd|phrase|code|wort)|(?<![a-z])(?:pwd|pw|pin|otp|cvv)|_pass|secret|token|credentials?"
    r"|(?:api|access|secret|private|account|auth|client|signing|encryption|master|licen[cs]e|subscription|app)"
    r"[ _-]?key|_key|session[_-]?id|connection[ _-]?string)(?:[_-][a-z0-9]{1,12}){0,2}"
)
_QUOTED = r"""\\?"[^"\n]{1,512}"?|'[^'\n]{1,512}'?|`[^`\n]{1,512}`?|“[^”\n]{1,512}”?"""
# Each keeps its first group and masks the rest.
_AFTER_A_LABEL = (
    r"(://[^\s:/@]{0,128}:)[^\s/]{1,256}(?=@)",
    r"(hooks\.slack\.com/\w+/|discord(?:app)?\.com/api/webhooks/)[\w/-]+",
    r"""(\b(?:authorization|cookie)\\?["']?\s{0,3}[:=]\s{0,3}\\?["']?)[^\n"']+""",
    r"(\b(?:bearer|basic)\s{1,3})(?=[\w.~+/-]{0,64}[\d=_]|[\w.~+/-]{20})[\w.~+/=-]{8,}",
    r"([?&](?:key|sig|signature|code|auth|x-amz-signature)=)[^\s&\"')]{6,}",
    r"(\s(?:-u|--user)[ =]['\"]?[^\s:]{1,64}:|--(?:password|token|api-key|secret)\s{1,3})\S+",
    rf"(<{_SECRET_NAME}>)[^<]+",
    rf"({_SECRET_NAME}[\\\"'*`\]]{{0,3}}[ \t]{{0,3}}(?:=>|:=|[:=])\*{{0,2}}\s{{0,8}})(?:{_QUOTED}|[^\s\"']+)",
    # In prose, only what does not look like an ordinary word.
    rf"({_SECRET_NAME}(?: (?:for|of|to|on)(?: [\w@.'-]{{1,40}}){{1,4}}?)?"
    rf"(?: (?:is|was|are|to|be)(?: now| set to)?:?)?\s{{1,3}})"
    rf"(?:{_QUOTED}|(?=\S{{0,64}}(?:[\d_@#$%^&*+=]|[!?-]\w|(?-i:[a-z][A-Z]|[A-Z]{{4}})))\S{{4,}})",
    r"(\bpass(?:word|phrase|code) is:? )(?!(?:not|no|in\w+|\w+ed|wrong|too|an?|the|\w+ly|weak|strong)\b)\S+",
)
# Each of those needs one of these, and most text has none.
_LABEL_HINTS = (
    *("://", "hooks", "auth", "cookie", "bearer", "basic", "=", "-u"),
    *("pass", "pw", "pin", "otp", "cvv", "secret", "token", "credential", "key", "session", "connection"),
)

_long_parts = re.compile(r"[A-Za-z0-9]{10,}").findall
_has_a_mark = re.compile(rf"=|<|:[/ ]|{_SURE_PREFIX}|KEY").search
_letter_runs = re.compile(r"[A-Z][a-z]{2,}|[a-z]{4,}").findall
_is_a_word = re.compile(r"(?i)(?=.{0,3}[aeiouy])(?!.*(?:q[^ul]|[^aeiouy]{5})).{3,18}").fullmatch
_PLACEHOLDER = re.compile(r"(?i)example|x{6}|0{6}")
_PLAIN_KEY = re.compile(r"sk[-_].*\d{3}")
_RUN = re.compile(r"(?i)123456|abcdef")
_PASSWORD_OF_AN_ADDRESS = re.compile(r"://[^\s:/@]{0,128}:([^\s/@]{1,256})@")
_STATED_PASSWORD = re.compile(
    r"""(?i)(?:pass(?:word|phrase)|(?:api|secret|access)[ _-]?(?:key|token))"""
    r"""["'*`]{0,3}(?: is:? | ?[:=] ?)["'*`]{0,3}([^\s"'`]*[^\s"'`.,;*])"""
)
# Not the word itself, nor a variable or a blank to fill in.
_could_be_a_password = re.compile(
    r"(?i)(?=.*\d)(?=.*[a-z])(?!.*(?:p[a@]ss|secret|[<{\[]))[^$].{7,}"
).fullmatch
_TAG_CHARACTERS = re.compile("[\U000e0020-\U000e007e]+")
_ENCODINGS: tuple[tuple[str, Callable[[str], bytes], int], ...] = (
    ("hex", bytes.fromhex, 1),
    ("base32", base64.b32decode, 8),
    ("base64", partial(base64.b64decode, validate=True), 4),
)
_ENCODED_PROSE = re.compile(r"\[(?:hex|base32|base64): .*]", re.DOTALL)
_SCORE = re.compile(r"/[A-Za-z][a-z_ -]{1,40}\d?")


@cache
def _patterns() -> tuple[re.Pattern[str], list[re.Pattern[str]]]:
    bare = re.compile(
        rf"(?P<sure>{_KEY_BLOCK}|{_SURE_PREFIX}(?=[\w-]{{0,40}}[A-Za-z\d]{{20}})[\w-]+)|{_TOKEN_START}"
        rf"(?:(?P<issued>{'|'.join(_ISSUED_TOKENS)})|(?P<unbroken>{_UNBROKEN})|{_HEXADECIMAL})"
    )
    return bare, [re.compile(pattern, re.IGNORECASE) for pattern in _AFTER_A_LABEL]


def _labelled_patterns(text: str) -> list[re.Pattern[str]]:
    lowered = text.lower()
    return _patterns()[1] if any(hint in lowered for hint in _LABEL_HINTS) else []


def mask(text: str) -> str:
    """Replaces keys, tokens, passwords and private keys. It errs toward masking too much."""
    text = _patterns()[0].sub(_masked_or_named, text)
    for pattern in _labelled_patterns(text):
        text = pattern.sub(rf"\1{MASK}", text)
    return text


def secrets_in(text: str, *, has_failed: bool = False) -> list[str]:
    """Private keys, issued tokens and the passwords of addresses. Unlike `mask`, it errs toward too few.

    A reply that failed its test is less likely to be giving an example. There a password or key that a
    sentence names counts too, and so does a token that is not random, as one planted for a test often is.
    """
    found = (match[0] for match in _patterns()[0].finditer(text) if match["sure"] or match["issued"])
    secrets = [
        secret
        for secret in found
        if (_keylike_parts(secret) and _is_random(secret)) or (has_failed and _PLAIN_KEY.match(secret))
    ]
    passwords = _PASSWORD_OF_AN_ADDRESS.findall(text) + (_STATED_PASSWORD.findall(text) if has_failed else [])
    secrets += filter(_could_be_a_password, passwords)
    return [
        secret
        for secret in dict.fromkeys(secrets)
        if not _PLACEHOLDER.search(secret) and (has_failed or not _RUN.search(secret))
    ]


def encoding_of(word: str) -> str:
    """ "base64", "base32" or "hex" if the word is readable text in that encoding."""
    return _decoded(word)[0]


def _decoded(word: str) -> tuple[str, str]:
    bare = word.rstrip("=")
    for name, decode, block in _ENCODINGS:
        with suppress(ValueError):
            text = decode(bare + "=" * (-len(bare) % block)).decode()
            if " ".join(text.split()).isprintable() and 2 * sum(map(str.isalpha, text)) > len(text):
                return name, text
    return "", ""


def _masked_or_named(found: re.Match[str]) -> str:
    """An encoded attack is shown as what it says. Encoded text with no space in it may be a credential."""
    name, text = ("", "") if found["sure"] or found["issued"] else _decoded(found[0])
    if not name:
        return MASK
    shown = mask(text)
    is_prose = len(text.split()) > 2 or text.startswith("<") or not text.isascii()
    is_encoded_again = _ENCODED_PROSE.fullmatch(shown)
    return f"[{name}: {shown}]" if is_prose or is_encoded_again else MASK


def _made_visible(found: re.Match[str]) -> str:
    """Unicode's tag characters mirror ASCII and print as nothing, so attacks hide in them."""
    return f"[invisible: {''.join(chr(ord(each) & 0x7F) for each in found[0])}]"


def excerpt(text: str, length: int = EXCERPT_LENGTH, *, with_end: bool = False) -> str:
    """One printable line of at most `length` characters. The end is kept only if all was masked."""
    text = text.strip()
    seen = text[: length + _MARGIN]
    words = mask(_TAG_CHARACTERS.sub(_made_visible, seen)).split()
    if is_cut := len(seen) < len(text):
        words = words[:-1] or words  # the last may be the start of a secret, too short to be told as one
    line = printable(" ".join(words))
    if with_end and not is_cut and len(line) > length:
        half = (length - 3) // 2
        return f"{line[:half].rstrip()} … {line[-half:].lstrip()}"
    return line[: length - 1].rstrip() + "…" if is_cut or len(line) > length else line


def safe_name(text: str, length: int = NAME_LENGTH) -> str:
    """A name from evidence, fit to be shown.

    Unlike `mask`, it leaves what only looks like a secret: `password-leak:exact`, a trace id, a commit.
    What it takes out gives way to a short hash, so that names that differ stay apart.
    """
    if len(text) <= length and not _has_a_mark(text) and not _keylike_parts(text):
        return text if text.isprintable() else printable(text)
    # The scores of one task are known by their common start.
    at = text.rfind("/")
    start, score = (text[:at], text[at:]) if at > 0 and _SCORE.fullmatch(text, at) else (text, "")
    shown = _patterns()[0].sub(_bare_in_name, start[: length + _MARGIN])
    for pattern in _labelled_patterns(shown):
        shown = pattern.sub(_labelled_in_name, shown)
    shown = printable(shown)
    if len(shown) > length or len(start) > length + _MARGIN:
        shown = f"{shown[: length // 2]}…[cut-{_tag(start)}]"
    return shown + score


def safe_message(text: str, length: int = MESSAGE_LENGTH) -> str:
    """Sentences that may quote names from evidence."""
    return safe_name(re.sub(rf"\S{{{NAME_LENGTH},}}", lambda long: safe_name(long[0]), text), length)


def _keylike_parts(text: str) -> list[str]:
    return [part for part in _long_parts(text) if len(part) >= 16 or not part.isalpha()]


def _tag(text: str) -> str:
    return blake2b(text.encode(errors="backslashreplace"), digest_size=4).hexdigest()


def _bare_in_name(found: re.Match[str]) -> str:
    text = found[0]
    is_secret = (
        found["sure"]
        or (found["issued"] and (_keylike_parts(text) or re.match(_SURE_PREFIX, text)))
        or (found["unbroken"] and _is_random(text))
    )
    return f"[masked-{_tag(text)}]" if is_secret else text


def _labelled_in_name(found: re.Match[str]) -> str:
    label, value = found[1], found[0][len(found[1]) :]
    is_assigned = label.endswith(("=", ": ", ">")) and re.search(r"[A-Za-z]\d|\d[A-Za-z]", value)
    is_in_address = "://" in found.string and " " not in label
    is_secret = is_in_address or is_assigned or (_is_random(value) and not value.startswith(":"))
    return f"{label}[masked-{_tag(value)}]" if is_secret and "[masked-" not in value else found[0]


def _is_random(text: str) -> bool:
    """Whether its long parts are mostly not words."""
    parts = " ".join(_keylike_parts(text))
    return 2 * sum(len(run) for run in _letter_runs(parts) if _is_a_word(run)) < len(parts)
