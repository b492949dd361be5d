"""Which attestations and facts stand, of those in a project file, its parents and their workbooks."""

from collections.abc import Callable

from msgspec.structs import replace

from compliance.evidence.model import Evidence
from compliance.inputs.locate import expand, file_identity
from compliance.project.load import ProjectFile
from compliance.project.model import Attestation


def nearest_answers(project: ProjectFile, evidence: Evidence) -> tuple[ProjectFile, Evidence]:
    """A company's answer never replaces what one of its systems says of itself, but its "no" always counts.

    The project that is returned holds the workbooks' facts too. Of two equally near, the later stands.
    """
    settings, generation_of = project.settings, _generations_of_workbooks(project)
    written = [
        (project.generation("attestations", index), entry)
        for index, entry in enumerate(settings.attestations)
    ]
    answered = [
        (generation_of(each.path), entry) for each in evidence.requests for entry in each.attestations
    ]
    nearest: dict[str, int] = {}
    for generation, entry in (*written, *answered):
        nearest[entry.safeguard] = min(generation, nearest.get(entry.safeguard, generation))

    def standing(entries: list[tuple[int, Attestation]]) -> tuple[Attestation, ...]:
        return tuple(
            entry
            for generation, entry in entries
            if generation == nearest[entry.safeguard] or entry.is_admission
        )

    facts = [(generation_of(each.path), *pair) for each in evidence.requests for pair in each.facts.items()]
    facts += [(project.generation("facts", name), name, fact) for name, fact in settings.facts.items()]
    facts.sort(key=lambda each: (each[1], -each[0], each[2].date))
    settings = replace(
        settings, attestations=standing(written), facts={name: fact for _, name, fact in facts}
    )
    return project._replace(settings=settings), replace(evidence, attestations=standing(answered))


def _generations_of_workbooks(project: ProjectFile) -> Callable[[str], int]:
    """That of the nearest project file to list a workbook. One that none lists is the system's own."""
    listed: dict[object, int] = {}
    for index, name in enumerate(project.settings.attestation_workbooks if project.parents else ()):
        for file in expand(name, project.folder):
            listed.setdefault(file_identity(file.path), project.generation("attestation_workbooks", index))
    return lambda path: listed.get(file_identity(path), 0)
