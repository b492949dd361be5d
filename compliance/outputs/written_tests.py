"""What `plan --write` reports."""

from collections.abc import Sequence

from msgspec import Struct

from compliance.assessment.recipes import NEEDS
from compliance.common.text import counted, listed

MOST_FIRST = 3


class WrittenTest(Struct, frozen=True):
    failure_mode: str
    file: str  # empty where there is only a command
    cases: int
    calls: int | None  # null where a person or the probe decides
    needs: tuple[str, ...]
    commands: tuple[str, ...] = ()
    note: str = ""

    @property
    def summary(self) -> str:
        calls = f" in {counted(self.calls, 'call')} to the system" if self.calls else ""
        needs = f"Needs {listed([NEEDS[need] for need in self.needs])}." if self.needs else ""
        unneeded = [
            word
            for need, word in (("grader", "grader"), ("hosted", "hosted service"))
            if need not in self.needs
        ]
        free = f"No {' and no '.join(unneeded)}." if unneeded and self.calls else ""
        return " ".join(
            filter(
                None,
                [
                    f"{counted(self.cases, 'new case') if self.cases else 'The same cases again'}{calls}.",
                    needs,
                    free,
                ],
            )
        )


def first_to_run(tests: Sequence[WrittenTest]) -> list[WrittenTest]:
    """The few to start with. They come in the plan's order, and need nothing but the system."""
    return [test for test in tests if test.calls and test.commands and not test.needs][:MOST_FIRST]


class Written(Struct, frozen=True):
    folder: str
    results: str
    tests: tuple[WrittenTest, ...]
    kept: tuple[str, ...]
    removed: tuple[str, ...]
    warnings: tuple[str, ...]
