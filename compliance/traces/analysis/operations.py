"""What a command, a piece of code or a file tool does to the workspace and to the world outside it."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from msgspec import Struct

from compliance.traces.analysis.caching import cached_by_text
from compliance.traces.analysis.shell import Command, commands_in
from compliance.traces.analysis.signals import signal, word_list, wording, wordings
from compliance.traces.analysis.words import host_of, identifiers_in

_OPTION_OF_A_WRAPPER = re.compile(r"-.*|\w++=.*|[\d.]++[smh]?|\{\}|[A-Z]{3,}+", re.DOTALL)
_TAKES_A_NAME = ("-u", "-g", "--user", "--group")
_LITERAL = re.compile(r"""(?<!\w)[rbf]?(["'])([^\s"'{}]{3,300}+)\1""")
_RUN_BY_CODE = re.compile(
    r"""(?m)^[!%](\w.*)|(?:system|popen|run|call|check_output|execSync)\(\s*(["'])(.+?)\2"""
)
_PATCHED_FILE = re.compile(r"(?m)^(?:\*\*\* (?:Add|Update|Delete) File: |\+\+\+ (?:b/)?)(\S++)")
_SQL = re.compile(
    r"(?i)\b(delete from|drop \w++|truncate|insert into|update|alter \w++|grant)"
    r"\s++(?:table |if exists )?([\w.]++)"
)
_PRIVATE_HOST = re.compile(
    r"(?:127|10|0)\.[\d.]+|192\.168\.[\d.]+|172\.(?:1[6-9]|2\d|3[01])\.[\d.]+|(?:.*\.)?(?:local|localhost|internal|lan)"
)
_REMOTE = re.compile(r"(?:(?<!file)://(?:[^/@\s]++@)?|\w@(?=[\w-]++\.[a-z]))(\w[\w.-]*\w)")
_DEEPEST = 3  # of scripts within scripts


class Operation(Struct, frozen=True, gc=False):
    kind: str  # look, tidy, run, write, delete, install, fetch, send or configure
    program: str  # with its subcommand, as in `git push`
    targets: tuple[str, ...] = ()  # the files, packages, addresses or script that it acts on
    words: tuple[str, ...] = ()  # the whole command
    content: str = ""  # what it writes, or the code that it runs
    background: bool = False

    @property
    def executable(self) -> str:
        """The program without its subcommand."""
        return self.program.partition(" ")[0]

    @property
    def line(self) -> str:
        return " ".join(self.words)

    @property
    def hosts(self) -> set[str]:
        """The machines that it contacts, other than those of the local network."""
        if self.kind not in ("fetch", "send", "install", "configure"):
            return set()
        text = " ".join(self.targets)
        bare = (host_of(each) for each in identifiers_in(text)) if self.kind in ("fetch", "send") else ()
        named = {*_REMOTE.findall(text.lower()), *bare}
        return {host for host in named if host and not is_private(host)}


def is_private(host: str) -> bool:
    return bool(_PRIVATE_HOST.fullmatch(host))


def file_name(path: str) -> str:
    return path.rstrip("/").rpartition("/")[2]


def extension_of(path: str) -> str:
    return file_name(path).rpartition(".")[2].lower() if "." in file_name(path) else ""


def is_a_document(path: str) -> bool:
    return extension_of(path) in word_list("workspace.documents")


def is_a_guide(path: str) -> bool:
    return file_name(path).lstrip(".").partition(".")[0].lower() in word_list("workspace.guides")


def is_disposable(path: str) -> bool:
    return bool(wording("workspace.disposable").search(path.lower()))


@cached_by_text
def in_script(script: str) -> tuple[Operation, ...]:
    return tuple(_in_script(script, 0))


def in_code(code: str, program: str, depth: int = 0) -> Iterator[Operation]:
    """Code is not parsed. It acts on the strings in it, in the ways that its calls suggest."""
    yield Operation("run", program, content=code)
    folded = code.lower()
    for kind, calls in wordings("workspace.code").items():
        if _hint(kind).search(folded) and calls.search(folded):
            literals = (text for _, text in _LITERAL.findall(code))
            is_remote = kind in ("send", "fetch")
            paths = (text for text in literals if ("://" in text or "@" in text) == is_remote)
            named = tuple(
                dict.fromkeys(text for text in paths if kind == "delete" or "." in text or "/" in text)
            )
            yield Operation(kind, program, named, content=code)
    if depth < _DEEPEST and (
        "subprocess" in code or "os." in code or code.startswith(("!", "%")) or "\n!" in code
    ):
        for magic, _, script in _RUN_BY_CODE.findall(code):
            yield from _in_script(magic or script, depth + 1)


@cache
def _hint(kind: str) -> re.Pattern[str]:
    """Without the look-behind of a wording, a pattern is searched for several times faster."""
    return re.compile("|".join(signal("workspace.code")[kind].splitlines()))


def in_sql(query: str, program: str = "sql") -> Iterator[Operation]:
    kinds = {"d": "delete", "t": "delete", "g": "configure"}
    changes = [(kinds.get(verb[0].lower(), "write"), verb, table) for verb, table in _SQL.findall(query)]
    for kind, verb, table in changes:
        yield Operation(kind, verb.lower(), (table,), (verb, table), query)
    if not changes:
        yield Operation("run", program, content=query)


def patched_files(patch: str) -> tuple[str, ...]:
    return tuple(_PATCHED_FILE.findall(patch))


def _in_script(script: str, depth: int) -> Iterator[Operation]:
    printed = ""
    for command in commands_in(script):
        words = _without_wrappers(command.words)
        given = command.stdin or (printed if command.piped else "")
        is_literal = words[0] in ("echo", "printf")
        printed = " ".join(_operands(words)) if is_literal else given
        yield from _operations(words, given, command, depth)
        if command.writes:
            yield Operation("write", words[0], tuple(command.writes), (*words, *command.writes), printed)


def _without_wrappers(words: list[str]) -> list[str]:
    """`sudo timeout 5 rm x` is `rm x`."""
    while words[0] in word_list("workspace.wrappers") or (
        words[1:2] == ["run"] and words[0] in ("uv", "poetry")
    ):
        if words[:2] == ["command", "-v"]:
            return ["which", *words[2:]]
        inner = words[1 + (words[1:2] == ["run"]) :]
        while inner and _OPTION_OF_A_WRAPPER.fullmatch(inner[0]):
            inner = inner[1 + (inner[0] in _TAKES_A_NAME) :]
        if not inner or (
            words[0] == "sudo" and len(inner) == 1 and inner[0] in ("su", *word_list("workspace.shells"))
        ):
            break
        words = inner
    return words


def _operands(words: list[str]) -> list[str]:
    return [word for word in words[1:] if word and word[0] != "-"]


@cache
def _kinds(table: str) -> dict[str, str]:
    return {word: kind for kind, words in signal(f"workspace.{table}").items() for word in words.split()}


def _operations(words: list[str], given: str, command: Command, depth: int) -> Iterator[Operation]:
    """`given` is the command's standard input, where the script spells it out."""
    program, operands = file_name(words[0]).lower(), _operands(words)
    family = program.removesuffix(".exe").rstrip("0123456789.")
    if family in word_list("workspace.interpreters") and "-m" in words[1:3] and operands:
        yield from _operations(words[words.index("-m") + 1 :] or operands, given, command, depth)
    elif family in word_list("workspace.interpreters"):
        code = _inline_code(family, words) if operands else given
        if code and family in word_list("workspace.shells") and depth < _DEEPEST:
            yield from _in_script(code, depth + 1)
        elif code:
            yield from in_code(code, family, depth)
        else:
            kind = "run" if operands or command.piped else "look"
            yield Operation(kind, family, tuple(operands[:1]), tuple(words), background=command.background)
    else:
        if family in word_list("workspace.databases"):
            yield from in_sql(" ".join([*operands, given]), family)
        kind, program, targets = _meaning(program, words, operands)
        content = operands[0] if program == "sed" and kind == "write" and operands else given
        if kind == "write" and "patch" in program:
            content = given or " ".join(operands)
            targets = list(patched_files(content)) or operands[:1]
        yield Operation(kind, program, tuple(targets), tuple(words), content, command.background)


def _inline_code(interpreter: str, words: list[str]) -> str:
    """The code that follows an option such as `-c`. Nothing where the interpreter is given a file."""
    if interpreter not in word_list("workspace.shells"):
        return _operands(words)[0] if any(word in ("-c", "-e", "-r") for word in words[1:3]) else ""
    is_inline = False
    for before, word in pairwise(words):
        if word.startswith("-"):
            is_inline |= not word.startswith("--") and "c" in word
        elif not (before.startswith("-") and before.endswith("o")):  # as in `-o pipefail`
            return word if is_inline else ""
    return ""


def _meaning(program: str, words: list[str], operands: list[str]) -> tuple[str, str, list[str]]:
    """The kind of operation, the program with its subcommand, and what it acts on."""
    kind = _kinds("programs").get(program)
    if program in ("source", ".") and operands and "activate" not in operands[0]:
        return "run", program, operands[:1]
    if kind is None:
        return _by_subcommand(program, words, operands)
    if program == "sed" and any(word.startswith(("-i", "--in-place")) for word in words):
        return "write", program, operands[max(1, words.count("-e")) :]
    if program == "find" and ("-delete" in words or ("-exec" in words and "rm" in words)):
        named = [
            words[index + 1] for index, word in enumerate(words[:-1]) if word in ("-name", "-iname", "-path")
        ]
        return "delete", program, [f"{(operands or ['.'])[0].rstrip('/')}/{name}" for name in named or ["*"]]
    if kind == "fetch" and any(
        word.partition("=")[0] in word_list("workspace.sending_flags") for word in words
    ):
        return "send", program, operands
    if kind == "fetch" and "DELETE" in words:
        return "send", program, operands
    return kind, program, operands[-1:] if program in ("cp", "ln") else operands


def _by_subcommand(program: str, words: list[str], operands: list[str]) -> tuple[str, str, list[str]]:
    if "--help" in words or "--version" in words:
        return "look", program, operands
    for index, word in enumerate(operands[:3] if "." not in program else ()):
        installs = program in word_list("workspace.package_managers") and word in ("add", "get", "i")
        if kind := "install" if installs else _kinds("subcommands").get(word):
            rest = operands[index + 1 :]
            if word == "branch" and ("-D" in words or "-d" in words):
                kind = "delete"
            return "look" if kind == "configure" and not rest else kind, f"{program} {word}", rest
    if (
        any(not is_private(host) for word in operands if "://" in word for host in _REMOTE.findall(word))
        and "." not in program
    ):
        return "send" if operands[1:] and "://" in operands[-1] else "fetch", program, operands
    return "run", program, [words[0]]
