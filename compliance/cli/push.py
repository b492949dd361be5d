"""`gapgraph push`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from compliance.common.errors import raise_all

MOST_BUNDLE_BYTES = 256 << 20


def push(
    bundle: Annotated[
        Path, typer.Argument(metavar="BUNDLE", help="A file that `gapgraph export stix` wrote.")
    ],
    url: Annotated[
        str,
        typer.Option("--url", metavar="URL", help="The collection: https://HOST/API-ROOT/collections/ID/"),
    ],
    ca_bundle: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Certificates to trust in place of the usual ones.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(min=0.1, max=3600, metavar="SECONDS", help="How long to wait for each reply.")
    ] = 30,
) -> None:
    """Send a STIX bundle to a TAXII 2.1 collection.

    \b
    Credentials come from the environment:
      GAPGRAPH_TAXII_USER and GAPGRAPH_TAXII_PASSWORD, or GAPGRAPH_TAXII_TOKEN

    \b
    Example:
      gapgraph push bundle.json --url https://HOST/API-ROOT/collections/ID/
    """
    from compliance.common.files import read_whole
    from compliance.common.text import counted
    from compliance.push.bundle import read_bundle
    from compliance.push.push import push as send

    objects = read_bundle(read_whole(bundle, MOST_BUNDLE_BYTES), str(bundle))
    receipt = send(objects, url, os.environ, timeout=timeout, ca_bundle=ca_bundle)
    missing = max(0, len(objects) - receipt.added - receipt.already_held - receipt.unconfirmed)
    waiting = f"{receipt.unconfirmed:,} sent but not confirmed, " if receipt.unconfirmed else ""
    print(
        f"{counted(len(objects), 'object')}: {receipt.added:,} added, "
        f"{receipt.already_held:,} already there, {waiting}{missing:,} not delivered"
    )
    raise_all(receipt.problems)
