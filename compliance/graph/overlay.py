"""What `catalog import` stores from a publisher's file, and how it lies over the bundled mappings."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from compliance.common.errors import InputError, refuse_newer_format
from compliance.graph import model
from compliance.graph.cache import user_folder

SCHEMA_VERSION = 1


class Mitigation(Struct, frozen=True):
    id: str
    title: str
    mitigates: tuple[str, ...] = ()


class Overlay(Struct, frozen=True, kw_only=True):
    generator: Literal["gapgraph"] = "gapgraph"
    schema_version: int = SCHEMA_VERSION
    framework: str
    release: str  # empty where the file names none
    texts: dict[str, str]
    tactics: tuple[model.Tactic, ...] = ()
    techniques: tuple[model.Technique, ...] = ()
    mitigations: tuple[Mitigation, ...] = ()


def overlay_folder() -> Path | None:
    folder = user_folder("XDG_DATA_HOME", ".local/share")
    return folder / "imports" if folder else None


def overlay_files() -> list[Path]:
    folder = overlay_folder()
    try:
        return sorted(folder.glob("*.json")) if folder else []
    except OSError:
        return []


def decode_overlay(content: bytes, path: Path) -> Overlay:
    way_out = "Run `gapgraph catalog import` on the publisher's file again, or delete this one."
    try:
        overlay = msgspec.json.decode(content, type=Overlay)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise InputError(f"this imported file is damaged: {error}", str(path), way_out) from error
    refuse_newer_format(overlay.schema_version, SCHEMA_VERSION, str(path))
    return overlay


def default_edition(knowledge: model.Knowledge, framework_id: str) -> model.Framework | None:
    return next((each for each in knowledge.frameworks if each.id == framework_id and each.default), None)


def is_newer(overlay: Overlay, framework: model.Framework) -> bool:
    return bool(overlay.mitigations) and release_order(overlay.release) > release_order(framework.edition)


def release_order(release: str) -> list[int]:
    """2026.10 follows 2026.9, and both follow the old numbering, 5.6.0."""
    return [int(part) for part in release.split(".") if part.isdecimal()]


def quotable_texts(overlay: Overlay, framework: model.Framework) -> dict[str, str]:
    """An older release's text is not quoted for an id that has since taken another meaning."""
    reused = {
        each.id
        for each in framework.retired
        if each.change == "reused" and release_order(overlay.release) < release_order(each.release)
    }
    return {entry_id: text for entry_id, text in overlay.texts.items() if entry_id not in reused}


def apply_overlay(knowledge: model.Knowledge, overlay: Overlay) -> model.Knowledge:
    """A newer release becomes the default edition. The bundled one can still be chosen by name."""
    if (bundled := default_edition(knowledge, overlay.framework)) is None:
        return knowledge
    knowledge = replace(knowledge, official_texts=knowledge.official_texts | quotable_texts(overlay, bundled))
    if not is_newer(overlay, bundled):
        return knowledge
    ours = {control.id: control for control in bundled.controls}
    newer = replace(
        bundled,
        edition=overlay.release,
        released=None,
        tactics=overlay.tactics,
        techniques=overlay.techniques,
        controls=tuple(
            replace(
                ours.get(each.id) or _new_control(each, bundled), title=each.title, mitigates=each.mitigates
            )
            for each in overlay.mitigations
        ),
    )
    at = knowledge.frameworks.index(bundled)
    return replace(
        knowledge,
        frameworks=(
            *knowledge.frameworks[:at],
            newer,
            replace(bundled, default=False),
            *knowledge.frameworks[at + 1 :],
        ),
        safeguards=(
            *knowledge.safeguards,
            *(_new_safeguard(each, bundled) for each in overlay.mitigations if each.id not in ours),
        ),
    )


def safeguard_id(mitigation_id: str, framework: model.Framework) -> str:
    return f"{_name(framework)}-{mitigation_id.partition('.')[2]}".lower()


def _name(framework: model.Framework) -> str:
    return (*framework.aliases, framework.id)[0]


def _new_control(mitigation: Mitigation, framework: model.Framework) -> model.Control:
    """Nobody has mapped it yet, so only an attestation of its own can meet it."""
    return model.Control(
        id=mitigation.id,
        title=mitigation.title,
        summary=f"Added after these mappings were made; see {framework.publisher}'s own text.",
        requires=(
            model.Requirement(
                "The mitigation itself is in place.", has=safeguard_id(mitigation.id, framework)
            ),
        ),
        url=framework.url_of("control", mitigation.id),
        tests_suffice=False,
    )


def _new_safeguard(mitigation: Mitigation, framework: model.Framework) -> model.Safeguard:
    return model.Safeguard(
        id=safeguard_id(mitigation.id, framework),
        title=mitigation.title,
        kind="organisational",
        description=f"What {_name(framework)} describes under {mitigation.id}.",
        evidence="A dated attestation, with the documents behind it.",
        question=f"Is {_name(framework)} mitigation {mitigation.id}, {mitigation.title}, in place?",
    )
