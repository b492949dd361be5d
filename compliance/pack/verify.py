"""Checking a pack. Nothing in it is trusted, and a check that was not made is never shown as passed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from compliance.assessment.model import Assessment
from compliance.assessment.storage import load_assessment, to_json
from compliance.common.errors import InputError
from compliance.common.files import sha256_of
from compliance.common.text import counted, listed
from compliance.common.version import VERSION
from compliance.graph.load import load_graph
from compliance.inputs.files import InputFile
from compliance.inputs.own_outputs import is_own_output
from compliance.pack import replay
from compliance.pack.archive import Unpacked, unpack
from compliance.pack.differences import (
    changed_verdicts,
    differences,
    everything,
    holds_only,
    verdicts,
    verdicts_and_figures,
)
from compliance.pack.manifest import (
    ASSESSMENT,
    BASELINE,
    FOLDERS,
    HTML,
    IMPORTS,
    INPUTS,
    MANIFEST,
    MAPPINGS,
    MARKERS,
    OUTSIDE,
    PDF,
    PackError,
    laid_out,
)
from compliance.pack.replay import Recomputed, changed_mappings
from compliance.pack.reports import agreement
from compliance.pack.sandbox import raise_if_machine_fault, scratch_folder
from compliance.pack.verification import Check, Verification, conclude, failed, first_of, outside_the_verdicts

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey


def verify_pack(
    path: str | Path,
    *,
    key: str | Path | None = None,
    recompute: bool = True,
    other_release: bool = False,
    jobs: int = 1,
) -> Verification:
    """Checks a pack's hashes and signature, and recomputes its verdicts. `key` names a public key."""
    found, public_key = Verification(), None
    if key:
        from compliance.pack.signing import load_public_key

        public_key = load_public_key(Path(key))
    with scratch_folder() as scratch:
        try:
            pack = unpack(Path(path), scratch)
            claimed = _assessment_in(pack)
        except PackError as error:
            found.hashes = failed("the pack is not intact", error.args)
        else:
            _Verifier(pack, claimed, found, other_release, jobs).run(public_key, recompute)
    conclude(found, recompute)
    return found


def _is_earlier(version: str) -> bool:
    theirs, ours = ([int(part) for part in re.findall("[0-9]{1,9}", each)[:3]] for each in (version, VERSION))
    return len(theirs) == 3 and theirs < ours


def _assessment_in(pack: Unpacked) -> Assessment:
    try:
        claimed = load_assessment(pack.sandbox.place_of(ASSESSMENT))
    except InputError as error:
        raise PackError(f"{ASSESSMENT} {error.problems[0].message}") from error
    manifest = pack.manifest
    stated = (claimed.provenance.gapgraph_version, claimed.system.name, claimed.as_of, claimed.audience)
    if stated != (manifest.gapgraph_version, manifest.system, manifest.as_of, manifest.audience):
        raise PackError(f"{MANIFEST} describes another assessment")
    private = (*FOLDERS, BASELINE) if claimed.audience == "external" else ()
    if strays := [name for name in manifest.files if name.startswith(private)]:
        raise PackError(*(f"{name} has no place in a pack of the external edition" for name in strays))
    return claimed


class _Verifier:
    def __init__(
        self, pack: Unpacked, claimed: Assessment, found: Verification, other_release: bool, jobs: int
    ) -> None:
        self.pack, self.claimed, self.found, self.jobs = pack, claimed, found, jobs
        self.manifest, self.release = pack.manifest, pack.manifest.gapgraph_version
        self.sandbox = pack.sandbox
        self.is_external = claimed.audience == "external"
        self.changed = [] if self.is_external else self._changed_mappings()
        self.other_release = other_release
        # Anyone can claim an earlier release, so the claim changes what is said and excuses no difference.
        self.is_earlier = not other_release and _is_earlier(self.release)

    def run(self, key: "Ed25519PublicKey | None", recomputing: bool) -> None:
        found, claimed = self.found, self.claimed
        system = f"{claimed.system.name or 'Unnamed system'} {claimed.system.version}".strip()
        found.subject = f"{system}, assessed on {claimed.as_of} by gapgraph {self.release}"
        found.hashes = self._hashes()
        if found.hashes.result == "failed":
            return
        found.signature = self._signature(key)
        if found.signature.result == "failed":
            return
        found.intact, found.earlier_release = True, self.is_earlier
        found.mappings = self._mappings(recomputing)
        found.verdicts = self._verdicts(recomputing)
        found.reports = self._reports()
        if loosened := [setting.label for setting in claimed.policy_settings if setting.loosened]:
            found.cautions.append(f"The policy is looser than the default in: {listed(loosened)}.")
        found.ledger, found.doubts = claimed.ledger, claimed.doubts
        found.cautions += outside_the_verdicts(claimed)

    def _changed_mappings(self) -> list[str]:
        try:
            return list(changed_mappings(self.sandbox.place_of(MAPPINGS)))
        except InputError as error:
            return self._lines(error)

    def _hashes(self) -> Check:
        if not self.other_release and (odd := list(self._not_as_written())):
            writer = "gapgraph" if self.is_earlier else "this release"
            return failed(self._advised(f"{listed(odd)}: not as {writer} writes it"))
        if self.is_earlier and (swapped := list(self._not_as_assessed())):
            return failed("the assessment records other hashes for these files", swapped)
        if not self.pack.is_sealed:
            self.found.cautions.append("The files were zipped again after `gapgraph pack` wrote them.")
        return Check("passed", f"{counted(len(self.manifest.files), 'file')} match the manifest")

    def _not_as_written(self) -> Iterator[str]:
        yield from (
            name for name, text in MARKERS.items() if self.sandbox.place_of(name).read_bytes() != text
        )
        stored, ours = self.sandbox.place_of(ASSESSMENT).read_bytes(), to_json(self.claimed)
        if self.is_earlier:  # it lacks our newer keys, but may neither repeat a key nor have one that we lack
            with suppress(ValueError):
                if holds_only(keys := msgspec.json.decode(stored), msgspec.json.decode(ours)):
                    ours = laid_out(keys)
        if stored != ours:
            yield ASSESSMENT

    def _not_as_assessed(self) -> Iterator[str]:
        """These hashes do not depend on any release's rules."""
        claimed, sandbox = self.claimed, self.sandbox
        recorded = [
            *((source.path, source.sha256) for source in claimed.sources),
            *claimed.provenance.parents.items(),
        ]
        for name, digest in [*recorded, (claimed.provenance.project_file, claimed.provenance.project_sha256)]:
            with suppress(PackError, OSError):
                if (place := sandbox.resolve(name, sandbox.base)).is_file() and sha256_of(place) != digest:
                    yield name

    def _signature(self, key: "Ed25519PublicKey | None") -> Check:
        if self.pack.envelope is None:
            if key:
                return failed("a key was given, but the pack is not signed")
            return Check("not-checked", "the pack is not signed")
        from compliance.pack.signing import fingerprint, signer_of

        try:
            signer = signer_of(self.pack.envelope, self.manifest, self.pack.manifest_sha256)
        except PackError as error:
            return failed(str(error))
        if key is None:
            return Check("not-checked", "the pack is signed; give the signer's public key with --key")
        if signer != key:
            keys = [f"given:  {fingerprint(key)}", f"signer: {fingerprint(signer)}"]
            return failed("another key signed it", keys)
        return Check("passed", f"signed with the given key, {fingerprint(key)}")

    def _mappings(self, recomputing: bool) -> Check:
        if self.is_external:
            if self.claimed.provenance.mappings_sha256 == load_graph(imports=()).sha256:
                return Check("not-checked", "none are packed; the assessment names this release's by hash")
            self.found.cautions.append("It was made with other mappings than this release's. Ask for them.")
            return Check("not-checked", "none are packed")
        if not self.changed:
            return Check("passed", f"the same as those of the installed gapgraph {VERSION}")
        summary = f"they differ from those of the installed gapgraph {VERSION}"
        if self.is_earlier:
            return Check("not-checked", f"{summary}, which are used in their place")
        details = [*first_of(self.changed, 4)]
        details += self._effect_of_installed_mappings() if recomputing else []
        if not self.other_release:
            return failed(self._advised(summary, "They were edited, or are of another build"), details)
        self.found.cautions.append("The pack's own mappings were used. Compare them with that release's.")
        return Check("not-checked", summary, first_of(details))

    def _effect_of_installed_mappings(self) -> list[str]:
        try:
            ours = replay.recompute(self.sandbox, self.claimed, jobs=self.jobs).assessment
        except Exception as error:
            raise_if_machine_fault(error)
            return ["it cannot be assessed with the installed mappings"]
        moved = differences(verdicts(self.claimed), verdicts(ours), ordered=False)
        statuses_first = sorted(moved, key=lambda each: not each.place.endswith(".status"))
        lines = [each.line("with the installed mappings") for each in statuses_first]
        return lines or ["the installed ones give the same verdicts"]

    def _advised(self, summary: str, otherwise: str = "") -> str:
        """Adds the way out for a pack of another release."""
        way_out = f"Verify it with gapgraph {self.release}, or allow for that with --other-release"
        return ". ".join(filter(None, [summary, otherwise if self.release == VERSION else way_out]))

    def _verdicts(self, recomputing: bool) -> Check:
        if self.is_external:
            return Check("not-checked", "the external edition holds no evidence to recompute them from")
        if not recomputing:
            return Check("not-checked", "--no-recompute was given")
        if missing := replay.missing_plugins(self.claimed):
            self.found.missing_plugins = missing
            return Check("not-checked", f"they need a plugin that is not installed: {listed(missing)}")
        own_mappings = bool(self.changed) and not self.is_earlier
        try:
            again = replay.recompute(self.sandbox, self.claimed, packed_mappings=own_mappings, jobs=self.jobs)
            unused = list(self._unused(again))
        except Exception as error:  # a forged pack can break any assumption, and that is a failed check
            summary = "its verdicts cannot be recomputed"
            if self.is_earlier:
                summary = self._advised(f"{summary} under today's rules")
            return failed(summary, self._lines(error))
        if fault := self._disagreement(again.assessment):
            return fault
        if unused:
            return failed("the pack holds files that the assessment did not use", unused)
        self.found.cautions += self._cautions(again)
        claimed = self.claimed
        modes = counted(len(claimed.failure_modes), "failure mode")
        judged = f"{modes} and {counted(len(claimed.controls), 'control')}"
        how = ", but with the pack's own mappings" if own_mappings else ""
        return Check("passed", f"{judged} recomputed from {counted(len(claimed.sources), 'source')}{how}")

    def _disagreement(self, again: Assessment) -> Check | None:
        claimed = self.claimed
        if self.release != VERSION:  # the hash of the mappings takes in other files from release to release
            names = {key: getattr(claimed.provenance, key) for key in ("mappings_sha256", "mappings_date")}
            again = replace(again, provenance=replace(again.provenance, **names))
            if self.other_release and not claimed.ledger:  # release 0.1 kept none
                again = replace(again, ledger=None)
        view = verdicts_and_figures if self.other_release else everything
        found = differences(view(claimed), view(again), ordered=not self.other_release)
        if not (faults := [each.line() for each in found]):
            return None
        if not self.is_earlier:
            return failed(self._advised("the evidence gives another assessment"), faults)
        self.found.changed_verdicts = changed = list(changed_verdicts(claimed, again))
        if changed:
            confirm = f"To confirm the pack's own, verify it with gapgraph {self.release}"
            return failed(f"today's rules change {counted(len(changed), 'verdict')}. {confirm}")
        return failed(
            self._advised("today's rules give the same verdicts, in other words or figures"), faults
        )

    def _unused(self, again: Recomputed) -> Iterator[str]:
        used, evidence = set(again.other_inputs), set(again.evidence)
        for name in self.manifest.files:
            if name.startswith((INPUTS, OUTSIDE, IMPORTS)):
                place = self.sandbox.place_of(name)
                if place not in used and (place not in evidence or self._was_passed_over(place)):
                    yield name

    def _was_passed_over(self, place: Path) -> bool:
        """Our own outputs are neither read nor listed. A tar archive may merely begin with one."""
        try:
            with InputFile.at(place) as file:
                return is_own_output(file) and file.head[257:262] != b"ustar"
        except InputError:
            return False

    def _cautions(self, again: Recomputed) -> Iterator[str]:
        if self.other_release:
            yield "With --other-release, verdicts and their counts were compared, but not the rest."
        if again.own_mappings:
            yield f"The assessor's own mappings can change verdicts: {listed(again.own_mappings)}."
        if imports := [name for name in self.manifest.files if name.startswith(IMPORTS)]:
            yield f"Imported framework files were used, which can change the controls: {listed(imports)}."
        if plugins := self.claimed.provenance.plugins:
            yield f"Plugins read evidence or brought mappings: {listed(plugins)}."
        if again.idle_paths:
            yield f"Named as evidence, but nothing from there is packed: {listed(again.idle_paths)}."
        if self.claimed.damaged:
            yield f"{counted(len(self.claimed.damaged), 'damaged file')} went unread and may hold failures."
        if self.claimed.skipped:
            yield f"Skipped as of no known format: {listed([file.path for file in self.claimed.skipped])}."
        if self.claimed.changes:
            yield "The baseline is taken as it is: its own evidence is not in this pack."

    def _reports(self) -> Check:
        names = [name for name in (HTML, PDF) if name in self.manifest.files]
        if not names:
            return Check("not-checked", "none is packed")
        same_release = not (self.other_release or self.is_earlier)
        try:
            results = {name: agreement(name, self.claimed, self.sandbox, same_release) for name in names}
        except Exception as error:
            return failed("they cannot be rendered from the assessment", self._lines(error))
        if wrong := [f"{name} {each.why}" for name, each in results.items() if each.agrees == "no"]:
            return failed(self._advised("they disagree with the assessment"), wrong)
        if unknown := [name for name, each in results.items() if each.agrees == "unknown"]:
            self.found.cautions.append(
                f"Do not rely on {listed(unknown)}. Render your own with `gapgraph export pdf --plain`."
            )
            details = (
                f"{name}: {each.why or 'the same when rendered again'}" for name, each in results.items()
            )
            return Check("not-checked", "not all could be compared", tuple(details))
        return Check("passed", f"{listed(names)}: the same bytes when rendered again")

    def _lines(self, error: Exception) -> list[str]:
        raise_if_machine_fault(error)
        if isinstance(error, InputError):
            lines = [f"{each.where}: {each.message}".removeprefix(": ") for each in error.problems]
        else:
            lines = [str(error) if isinstance(error, PackError) else f"{type(error).__name__}: {error}"]
        return [self.sandbox.as_packed(line) for line in lines]
