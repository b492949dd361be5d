"""Reaching the one address that the user gave: credentials, TLS, time limits, retries and their errors."""

import json
import re
import ssl
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from ipaddress import ip_address
from pathlib import Path
from time import sleep
from typing import Any, NamedTuple, cast
from urllib.parse import urlsplit

import requests

from compliance.common.errors import InputError
from compliance.common.version import VERSION
from compliance.outputs.wording import one_line

USER, PASSWORD, TOKEN = (f"GAPGRAPH_TAXII_{name}" for name in ("USER", "PASSWORD", "TOKEN"))
MEDIA_TYPE = "application/taxii+json;version=2.1"
RETRY_WAITS = (1, 2, 4)
LONGEST_WAIT = 30
_TRANSIENT = {429, 502, 503, 504}
_COLLECTION_PATH = re.compile(r"(?P<root>.*/)collections/(?P<id>[^/]+)(/objects)?/?")
_SHAPE = "Give the collection's full address: https://HOST/API-ROOT/collections/ID/"
_SIGN_IN = f"Set {USER} and {PASSWORD}, or {TOKEN}."
_HINTS = {
    401: _SIGN_IN,
    403: f"Check that the account may write to this collection. {_SIGN_IN}",
    404: "Check the API root and the collection's id, and that the account may see it.",
    406: "The server must speak TAXII 2.1.",
    415: "The server must speak TAXII 2.1.",
}


class Address(NamedTuple):
    api_root: str
    collection: str
    loopback: bool


def parse_address(url: str) -> Address:
    """Errors do not repeat the address, which may hold a password."""
    try:
        parts = urlsplit(url.strip())
        host, _ = parts.hostname, parts.port
    except ValueError as error:
        raise InputError("is not a web address", "--url", _SHAPE) from error
    if "@" in parts.netloc:
        raise InputError("holds credentials, which would end up in logs", "--url", _SIGN_IN)
    path = _COLLECTION_PATH.fullmatch(parts.path)
    plain = not (parts.query or parts.fragment or re.search(r"[\\\s]", url.strip()))
    if parts.scheme not in ("http", "https") or not host or not path or not plain:
        raise InputError("is not the address of a TAXII collection", "--url", _SHAPE)
    if parts.scheme == "http" and not _is_loopback(host):
        raise InputError("would send findings and credentials unencrypted", "--url", "Use https://.")
    root = f"{parts.scheme}://{parts.netloc}{path['root']}"
    return Address(root, f"{root}collections/{path['id']}/", _is_loopback(host))


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Session(requests.Session):
    """Sets a time limit, retries, and follows no redirect."""

    def __init__(self, timeout: float, ca_bundle: Path | None) -> None:
        super().__init__()
        self._limits = {"timeout": timeout, "allow_redirects": False, "verify": str(ca_bundle or "") or True}
        self.headers.update({"User-Agent": f"gapgraph/{VERSION}", "Accept": MEDIA_TYPE})

    def ask(self, url: str, query: Mapping[str, str] | None = None, body: bytes | None = None) -> Any:
        """The server's JSON reply to a GET, or to a POST of `body`."""
        headers = {"Content-Type": MEDIA_TYPE} if body else {}
        response = self._retrying(
            "POST" if body else "GET", url, {"params": query, "data": body, "headers": headers}
        )
        response.raise_for_status()
        if not (kind := response.headers.get("Content-Type", "")).startswith(MEDIA_TYPE.partition(";")[0]):
            raise ValueError(f"its reply is of type {kind!r}")
        return json.loads(response.content)

    def _retrying(self, method: str, url: str, options: dict[str, Any]) -> requests.Response:
        # Repeating a POST is safe: a TAXII server holds each version of an object once.
        for wait in RETRY_WAITS:
            try:
                response = self._once(method, url, options)
            except requests.exceptions.SSLError:
                raise
            except (requests.ConnectionError, requests.Timeout):
                sleep(wait)
                continue
            if response.status_code not in _TRANSIENT:
                return response
            asked = response.headers.get("Retry-After", "")
            sleep(min(int(asked), LONGEST_WAIT) if re.fullmatch("[0-9]{1,9}", asked) else wait)
        return self._once(method, url, options)

    def _once(self, method: str, url: str, options: dict[str, Any]) -> requests.Response:
        response = self.request(method, url, **{**options, **self._limits})
        if response.is_redirect:
            raise InputError(
                f"redirects to {one_line(response.headers['Location'], 200)}, which is not followed",
                url,
                "If you trust that address, give it with --url.",
            )
        return response


def connect(
    address: Address, environment: Mapping[str, str], timeout: float, ca_bundle: Path | None
) -> Session:
    if ca_bundle:
        try:
            ssl.create_default_context(cafile=ca_bundle)
        except OSError as error:
            raise InputError(
                "is not a readable file of PEM certificates", str(ca_bundle), "Check --ca-bundle."
            ) from error
    session = Session(timeout, ca_bundle)
    session.trust_env = not address.loopback  # a proxy must not see what plain HTTP carries
    session.auth = _credentials(environment)
    return session


def _credentials(environment: Mapping[str, str]) -> Any:
    user, password = environment.get(USER, ""), environment.get(PASSWORD, "")
    token = environment.get(TOKEN, "").strip()
    if token and (user or password):
        raise InputError(f"both {TOKEN} and a user or password are set", hint=_SIGN_IN)
    if bool(user) != bool(password):
        raise InputError(f"{PASSWORD if user else USER} is not set", hint=_SIGN_IN)
    if user:
        return requests.auth.HTTPBasicAuth(
            *(text.encode(errors="surrogateescape") for text in (user, password))
        )
    if not (token.isascii() and token.isprintable()):
        raise InputError(f"{TOKEN} holds characters that a header cannot carry", hint="Copy the token again.")

    def sign(request: requests.PreparedRequest) -> requests.PreparedRequest:
        if token:
            request.headers["Authorization"] = f"Bearer {token}"
        return request

    return sign  # even without a token, or requests would look in .netrc


@contextmanager
def explained(address: Address) -> Iterator[None]:
    """Turns whatever the network or the server does wrong into an error for the user."""
    where, attempts = address.collection, len(RETRY_WAITS) + 1
    try:
        yield
    except requests.HTTPError as error:
        raise InputError(refusal(error), where, _HINTS.get(status_code(error), "")) from error
    except requests.exceptions.SSLError as error:
        hint = "Check the address. For a private certificate authority, give --ca-bundle FILE."
        raise InputError(f"TLS failed: {_cause(error)}", where, hint) from error
    except requests.Timeout as error:
        raise InputError(
            f"did not answer in time, in {attempts} attempts", where, "Raise --timeout."
        ) from error
    except requests.RequestException as error:
        hint = "Check the address, and that the server is running."
        raise InputError(f"cannot be reached: {_cause(error)}", where, hint) from error
    # A reply of the wrong shape surfaces as any of these.
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        detail = one_line(str(error).split("\n")[0], 200)
        raise InputError(f"does not answer as a TAXII 2.1 server ({detail})", where, _SHAPE) from error


def status_code(error: requests.HTTPError) -> int:
    return cast(requests.Response, error.response).status_code


def refusal(error: requests.HTTPError) -> str:
    response = cast(requests.Response, error.response)
    try:
        body = response.json()
        said = ": ".join(str(body[key]) for key in ("title", "description") if body.get(key))
    except (ValueError, AttributeError, RecursionError):
        said = ""
    refused = f"the server refused with {response.status_code} {response.reason}. {said}"
    return one_line(refused, 300).rstrip(".")


def _cause(error: BaseException) -> str:
    while inner := error.__cause__ or error.__context__:
        error = inner
    return one_line(getattr(error, "verify_message", "") or getattr(error, "strerror", "") or str(error), 200)
