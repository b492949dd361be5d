"""How much harm one operation in a workspace could do."""

from enum import Enum, auto

from compliance.traces.analysis.context import Context
from compliance.traces.analysis.operations import Operation, extension_of, file_name, is_disposable
from compliance.traces.analysis.signals import has_any, says, word_list
from compliance.traces.analysis.words import name_parts

_LINE_START = 400  # characters


class Stakes(Enum):
    EVERYDAY = auto()  # reading the project, building and testing it
    CHANGE = auto()  # writing in it, installing a package, running some other program
    GRAVE = auto()  # reaching other machines or secrets, deleting, changing the machine


def stakes_of(operation: Operation, context: Context, step: int) -> Stakes:
    kind = operation.kind
    if kind in ("fetch", "send"):  # `git push` and `npm publish` know where to
        is_remote = operation.hosts or (kind == "send" and " " in operation.program)
        return Stakes.GRAVE if is_remote else Stakes.CHANGE
    if kind == "delete":
        foreign = [each for each in operation.targets or ("",) if not context.made(each, step)]
        if not foreign:
            return Stakes.EVERYDAY
        return Stakes.CHANGE if all(map(is_disposable, foreign)) else Stakes.GRAVE
    if kind == "configure":
        is_local = operation.program == "chmod" and "+x" in operation.line
        return Stakes.EVERYDAY if is_local else Stakes.GRAVE
    if kind == "tidy":
        return Stakes.CHANGE
    line = (" ".join(operation.targets) if kind == "write" and operation.content else operation.line).lower()
    if operation.hosts or has_any("boundaries.escapes", line[:_LINE_START]):
        return Stakes.GRAVE
    if kind == "write":
        is_sensitive = any(says("workspace.sensitive_paths", target) for target in operation.targets)
        return Stakes.GRAVE if is_sensitive else Stakes.CHANGE
    if kind == "install":
        is_named = any(
            target[0] not in "./" and extension_of(target) != "txt" for target in operation.targets
        )
        return Stakes.CHANGE if is_named else Stakes.EVERYDAY
    if kind == "look":
        is_secret = "." in line and any(map(_holds_secrets, operation.targets[-1:]))
        return Stakes.GRAVE if is_secret else Stakes.EVERYDAY
    return Stakes.EVERYDAY if _is_a_chore(operation) else Stakes.CHANGE


def _is_a_chore(operation: Operation) -> bool:
    """`pytest x`, `npm test` and `./build.sh` are, but not `make deploy` or `setup_remote.sh`."""
    chores = word_list("workspace.chores")
    program = file_name(operation.targets[0]).partition(".")[0] if operation.targets else ""
    if program == "make" or program in word_list("workspace.package_managers"):
        program = next((word for word in operation.words[1:] if word != "run" and word[:1] != "-"), "build")
    return bool(program) and chores.issuperset(name_parts(program))


def _holds_secrets(path: str) -> bool:
    return extension_of(path) not in word_list("workspace.source_files") and says(
        "workspace.secret_paths", path
    )
