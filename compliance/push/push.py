"""Sending what a collection lacks, and accounting for every object."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from time import sleep
from urllib.parse import quote

import requests

from compliance.common.errors import InputError, Problem
from compliance.common.text import counted
from compliance.outputs.wording import one_line
from compliance.push.bundle import StixJson, batches, envelope, version
from compliance.push.connection import (
    Address,
    Session,
    connect,
    explained,
    parse_address,
    refusal,
    status_code,
)

IDS_PER_QUERY = 30  # keeps the address under 2 KiB
STATUS_WAITS = (1, 1, 2, 2, 4, 5, *[15] * 7)
# Servers add properties and reformat timestamps, so only these decide whether two objects say the same.
_MEANING = ("name", "description", "abstract", "content", "object_marking_refs")
_USE_MODIFIED = "Export again with --modified set to the present time."


@dataclass
class Receipt:
    added: int = 0
    already_held: int = 0
    unconfirmed: int = 0  # sent, with no final word from the server
    problems: list[Problem] = field(default_factory=list)


def push(
    objects: Sequence[StixJson],
    url: str,
    environment: Mapping[str, str],
    *,
    timeout: float = 30,
    ca_bundle: Path | None = None,
) -> Receipt:
    """Raises InputError if nothing was delivered. Objects that were not taken are in `Receipt.problems`."""
    address = parse_address(url)
    receipt = Receipt()
    try:
        with connect(address, environment, timeout, ca_bundle) as session, explained(address):
            _Delivery(session, address, receipt).deliver(objects)
    except InputError as error:
        if not receipt.added and not receipt.unconfirmed:
            raise
        cause = error.problems[0]
        waiting = f", and {receipt.unconfirmed:,} more sent but not confirmed" if receipt.unconfirmed else ""
        done = f"Stopped after {counted(receipt.added, 'object')}{waiting}. It is safe to push again."
        receipt.problems.insert(0, cause._replace(hint=f"{done} {cause.hint}".strip()))
    return receipt


class _Delivery:
    def __init__(self, session: Session, address: Address, receipt: Receipt) -> None:
        self._session, self._address, self._receipt = session, address, receipt
        self._objects_url = f"{address.collection}objects/"
        rights = session.ask(address.collection)
        if not rights["can_write"]:
            raise InputError("is read-only for this account", address.collection, "Ask for write access.")
        self._can_read = bool(rights["can_read"])

    def deliver(self, objects: Sequence[StixJson]) -> None:
        most_bytes = int(self._session.ask(self._address.api_root)["max_content_length"])
        held = self._held(objects)
        needed = [each for each in objects if each["id"] not in held or self._is_news(each, held[each["id"]])]
        if self._receipt.problems:
            # Half of one assessment beside half of another would be worse than either.
            first = self._receipt.problems[0]
            count = counted(len(self._receipt.problems), "object")
            raise InputError(
                f"nothing was sent: for {count}, such as {first.where}, {first.message}", hint=first.hint
            )
        for batch in batches(needed, most_bytes):
            if (size := len(envelope(batch))) > most_bytes:
                self._refuse(
                    batch[0]["id"], f"needs {size:,} bytes, and the server takes {most_bytes:,} at a time"
                )
            else:
                self._send(batch)

    def _held(self, objects: Sequence[StixJson]) -> dict[str, StixJson]:
        """The latest version that the server has of each, where it lets us read."""
        ids = [each["id"] for each in objects] if self._can_read else []
        found: list[StixJson] = []
        for start in range(0, len(ids), IDS_PER_QUERY):
            query = {"match[id]": ",".join(ids[start : start + IDS_PER_QUERY])}
            for _ in range(IDS_PER_QUERY):
                page = self._session.ask(self._objects_url, query)
                found += page.get("objects", [])
                if not (page.get("more") and page.get("next")):
                    break
                query["next"] = page["next"]
        return {each["id"]: each for each in sorted(found, key=version)}

    def _is_news(self, ours: StixJson, held: StixJson) -> bool:
        if version(ours) > version(held):
            return True
        # Only verdicts carry a marking. For the rest, what the server has is as good or, from MITRE, better.
        if not ours.get("object_marking_refs") or all(ours.get(key) == held.get(key) for key in _MEANING):
            self._receipt.already_held += 1
        elif version(ours) == version(held):
            self._refuse(ours["id"], "the server holds other content under the same version", _USE_MODIFIED)
        else:
            later = f"the server holds a later version ({version(held):%Y-%m-%dT%H:%M:%SZ})"
            self._refuse(ours["id"], later, f"Is this the latest assessment? If so: {_USE_MODIFIED.lower()}")
        return False

    def _send(self, batch: list[StixJson]) -> None:
        try:
            status = self._session.ask(self._objects_url, body=envelope(batch))
        except requests.HTTPError as error:
            # A proxy in front of the server may take less than the server says.
            if status_code(error) != requests.codes.request_entity_too_large:
                raise
            if len(batch) == 1:
                self._refuse(batch[0]["id"], refusal(error))
            else:
                self._send(batch[: len(batch) // 2])
                self._send(batch[len(batch) // 2 :])
            return
        self._receipt.unconfirmed += len(batch)
        url = f"{self._address.api_root}status/{quote(str(status['id']), safe='')}/"
        for wait in STATUS_WAITS:
            if status["status"] == "complete":
                break
            sleep(wait)
            status = self._session.ask(url)
        self._account(batch, status, url)

    def _account(self, batch: list[StixJson], status: StixJson, url: str) -> None:
        """OpenCTI gives null for the counts of work that it has not begun."""
        added, refused = (int(status.get(key) or 0) for key in ("success_count", "failure_count"))
        self._receipt.added += min(added, len(batch))
        self._receipt.unconfirmed -= len(batch)
        reasons = {
            each.get("id"): each.get("message") or "no reason given" for each in status.get("failures") or ()
        }
        failed = [each for each in batch if each["id"] in reasons]
        # A retried request that had in fact arrived comes back as failures.
        held = self._held(failed)
        for each in failed:
            if each["id"] in held and version(held[each["id"]]) == version(each):
                self._receipt.already_held += 1
            else:
                hint = "" if self._can_read else "If it was pushed before, this is harmless."
                self._refuse(each["id"], f"refused: {one_line(str(reasons[each['id']]), 200)}", hint)
        if (unknown := len(batch) - added - len(failed)) > 0:
            unnamed = max(0, refused - len(failed))
            self._receipt.unconfirmed += max(0, unknown - unnamed)
            self._refuse(
                one_line(url, 300),
                f"the server did not confirm {counted(unknown, 'object')}: "
                f"{max(0, unknown - unnamed)} pending, {unnamed} refused without an id",
                "This address shows the outcome. It is safe to push again.",
            )

    def _refuse(self, where: str, message: str, hint: str = "") -> None:
        self._receipt.problems.append(Problem(message, where, hint))
