"""Making a pack. It is written only once its own contents have given the same assessment again."""

import os.path
import shutil
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from compliance.api import PathLike
from compliance.assessment.model import Assessment
from compliance.assessment.storage import load_assessment, to_json
from compliance.common.errors import InputError
from compliance.common.files import staged
from compliance.common.text import listed
from compliance.common.version import VERSION
from compliance.outputs.external import edition
from compliance.outputs.reports_folder import keep_inputs, known_formats, saved_file
from compliance.pack.archive import Content, write_zip
from compliance.pack.differences import differences, everything
from compliance.pack.inputs import Gathered, gather
from compliance.pack.manifest import (
    ASSESSMENT,
    BASELINE,
    MANIFEST,
    MARKERS,
    SIGNATURE,
    Manifest,
    Member,
    Origin,
    PackError,
    laid_out,
)
from compliance.pack.replay import installed_mappings, missing_plugins, recompute
from compliance.pack.reports import rendered_reports
from compliance.pack.sandbox import Sandbox, scratch_folder
from compliance.pack.search import find_baseline, likely_roots

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

_DIFFERENCES_SHOWN = 5


class Packed(NamedTuple):
    audience: str
    files: int
    warnings: tuple[str, ...]
    signer: str = ""  # the key's fingerprint


class _Inputs(NamedTuple):
    contents: dict[str, Content]
    gathered: Gathered


_NO_INPUTS = _Inputs({}, Gathered({}, Origin(), Path(), ()))


def write_pack(
    assessment: PathLike,
    output: PathLike,
    *,
    formats: Collection[str] = ("html", "pdf"),
    key: PathLike | None = None,
    passphrase: str | Callable[[], str] = "",
    root: PathLike | None = None,
    baseline: PathLike | None = None,
    audience: str | None = None,
    jobs: int = 1,
) -> Packed:
    """Zips a saved assessment and all that it rests on, signed if `key` names a private key.

    Raises `InputError` if any of that is missing or has changed.
    """
    wanted, folder = known_formats(formats), Path(root) if root else None
    if folder and not folder.is_dir():
        raise InputError("no such folder", str(root), "Name the folder that `gapgraph assess` ran in.")
    private_key = None
    if key:
        from compliance.pack.signing import load_private_key

        private_key = load_private_key(Path(key), passphrase if callable(passphrase) else lambda: passphrase)
        keep_inputs(Path(output), [Path(key)], "the key")
    saved = Path(os.path.abspath(saved_file(assessment)))  # noqa: PTH100
    earlier = Path(baseline) if baseline else None
    packed = _write(
        saved, Path(output), wanted, private_key, folder and folder.resolve(), earlier, audience, jobs
    )
    if private_key:
        from compliance.pack.signing import fingerprint

        return packed._replace(signer=fingerprint(private_key.public_key()))
    return packed


def _write(
    saved: Path,
    output: Path,
    formats: Collection[str],
    key: "Ed25519PrivateKey | None",
    root: Path | None,
    baseline: Path | None,
    audience: str | None,
    jobs: int,
) -> Packed:
    assessment = load_assessment(saved)
    if audience == "internal" and assessment.audience == "external":
        hint = "Run `gapgraph assess` again without --audience external."
        raise InputError("is an external edition, which names no evidence", str(saved), hint)
    with ExitStack() as stack:
        inputs = _NO_INPUTS
        if assessment.audience == "internal":
            inputs = stack.enter_context(_inputs(assessment, saved, root, baseline, jobs))
        keep_inputs(output, [saved, *inputs.gathered.files.values(), *filter(None, [baseline])])
        warnings = []
        if later := inputs.gathered.unassessed:
            warnings.append(f"Left out, as the assessment did not read it: {listed(later)}.")
        assessment = edition(assessment, audience or "internal")
        folder = inputs.gathered.project_folder
        if assessment.audience == "external":  # without logo or templates, so that `verify` can compare it
            inputs, folder = _NO_INPUTS, stack.enter_context(scratch_folder())
        reports, trouble = rendered_reports(assessment, folder, formats)
        contents = {**inputs.contents, **reports, ASSESSMENT: to_json(assessment)}

        def closing(files: dict[str, Member]) -> dict[str, bytes]:
            return _manifest_and_signature(assessment, inputs.gathered.origin, files, key)

        with staged(output) as scratch:
            write_zip(scratch, contents, closing)
    return Packed(assessment.audience, len(contents) + len(MARKERS), (*warnings, *trouble))


@contextmanager
def _inputs(
    assessment: Assessment, saved: Path, root: Path | None, baseline: Path | None, jobs: int
) -> Iterator[_Inputs]:
    """Copies of the inputs, from the first folder whose files give this assessment."""
    if (version := assessment.provenance.gapgraph_version) != VERSION:
        message = f"was made by gapgraph {version}, and this is {VERSION}"
        raise InputError(message, str(saved), "Pack it with that release, or run `gapgraph assess` again.")
    if missing := missing_plugins(assessment):
        raise InputError(
            f"was made with a plugin that is not installed: {listed(missing)}", str(saved), "Install it."
        )
    refusals = []
    for folder in likely_roots(assessment, saved, root):
        with ExitStack() as stack:
            try:
                gathered = gather(assessment, folder)
                near = [*filter(None, [folder]), saved.parent, saved.parent.parent, Path.cwd()]
                earlier = find_baseline(assessment, baseline, [*near, gathered.project_folder])
                sandbox = Sandbox(stack.enter_context(scratch_folder()), gathered.origin)
                contents = _copied(gathered, earlier, sandbox)
                _confirm(assessment, sandbox, saved, jobs)
            except InputError as error:
                refusals.append(error)
                continue
            except (OSError, PackError) as error:
                hint = "If the scratch space is full, set TMPDIR to a folder with more room."
                raise InputError(f"its inputs cannot be copied: {error}", str(saved), hint) from error
            yield _Inputs({**contents, **installed_mappings()}, gathered)
            return
    raise refusals[0]


def _copied(gathered: Gathered, baseline: Assessment | None, sandbox: Sandbox) -> dict[str, Content]:
    contents: dict[str, Content] = {
        name: shutil.copyfile(path, sandbox.new_place(name)) for name, path in gathered.files.items()
    }
    if baseline:
        contents[BASELINE] = place = sandbox.new_place(BASELINE)
        place.write_bytes(to_json(baseline))
    sandbox.make_links()
    return contents


def _confirm(assessment: Assessment, sandbox: Sandbox, saved: Path, jobs: int) -> None:
    try:
        again = recompute(sandbox, assessment, jobs=jobs).assessment
        first = islice(differences(everything(assessment), everything(again)), _DIFFERENCES_SHOWN)
        found = [each.line() for each in first]
    except InputError as error:
        found = [f"{each.where}: {each.message}" for each in error.problems[:_DIFFERENCES_SHOWN]]
    if found:
        lines = "".join(f"\n    {sandbox.as_packed(line)}" for line in found)
        hint = "The evidence has changed since, or the assessment was edited. Run `gapgraph assess` again."
        raise InputError(f"does not follow from its evidence as it is now:{lines}", str(saved), hint)


def _manifest_and_signature(
    assessment: Assessment, origin: Origin, files: dict[str, Member], key: "Ed25519PrivateKey | None"
) -> dict[str, bytes]:
    manifest = Manifest(
        gapgraph_version=assessment.provenance.gapgraph_version,
        system=assessment.system.name,
        as_of=assessment.as_of,
        audience=assessment.audience,
        signer=key.public_key().public_bytes_raw().hex() if key else "",
        origin=origin,
        files=files,
    )
    closing = {MANIFEST: laid_out(manifest)}
    if key:
        from compliance.pack.signing import sign

        closing[SIGNATURE] = sign(manifest, key)
    return closing
