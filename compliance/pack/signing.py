"""Ed25519 keys, and the signature: an in-toto statement about the manifest, in a DSSE envelope."""

import base64
import hashlib
import json
from collections.abc import Callable
from pathlib import Path

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from securesystemslib.dsse import Envelope
from securesystemslib.exceptions import Error as SigningError
from securesystemslib.signer import CryptoSigner, SSlibKey  # type: ignore[attr-defined]

from compliance.common.decoding import decode_text
from compliance.common.errors import InputError
from compliance.common.files import read_whole
from compliance.inputs.limits import MIB
from compliance.pack.manifest import ASSESSMENT, HTML, MANIFEST, PDF, SIGNATURE, Manifest, PackError, laid_out

PASSPHRASE = "GAPGRAPH_KEY_PASSPHRASE"
PAYLOAD_TYPE = "application/vnd.in-toto+json"
PREDICATE_TYPE = "urn:gapgraph:audit-pack:v1"

_MAKE_ONE = "Make one with: openssl genpkey -algorithm ed25519 -out signer.pem"
_DERIVE_ONE = "The signer gets it with: openssl pkey -in signer.pem -pubout -out signer.pub"


def load_private_key(path: Path, passphrase: Callable[[], str]) -> Ed25519PrivateKey:
    """PEM or OpenSSH. `passphrase` is called only for an encrypted key."""
    content = _key_text(path)
    is_ssh = b"OPENSSH PRIVATE KEY" in content
    load = serialization.load_ssh_private_key if is_ssh else serialization.load_pem_private_key
    hint = _MAKE_ONE
    try:
        try:
            key = load(content, None)
        except TypeError:
            hint = f"It is encrypted. Give the right passphrase in {PASSPHRASE}."
            key = load(content, passphrase().encode())
    except UnsupportedAlgorithm as error:
        raise InputError(f"cannot be opened: {error}", str(path), _MAKE_ONE) from error
    except (ValueError, TypeError) as error:
        raise InputError("cannot be opened as a private key", str(path), hint) from error
    if not isinstance(key, Ed25519PrivateKey):
        raise InputError("is not an Ed25519 key", str(path), _MAKE_ONE)
    return key


def load_public_key(path: Path) -> Ed25519PublicKey:
    content = _key_text(path)
    if b"PRIVATE KEY" in content:
        raise InputError("is a private key; give its public key", str(path), _DERIVE_ONE)
    try:
        is_pem = b"-----BEGIN" in content
        key = (serialization.load_pem_public_key if is_pem else serialization.load_ssh_public_key)(content)
    except (ValueError, UnsupportedAlgorithm) as error:
        raise InputError("is not a public key", str(path), _DERIVE_ONE) from error
    if not isinstance(key, Ed25519PublicKey):
        raise InputError("is not an Ed25519 key", str(path), "Ask the signer for the key that signed it.")
    return key


def _key_text(path: Path) -> bytes:
    return decode_text(read_whole(path, MIB)).replace("\r\n", "\n").strip().encode() + b"\n"


def fingerprint(key: Ed25519PublicKey) -> str:
    """As `ssh-keygen -l` prints it."""
    line = key.public_bytes(serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH)
    digest = hashlib.sha256(base64.b64decode(line.split()[1])).digest()
    return "SHA256:" + base64.b64encode(digest).decode().rstrip("=")


def sign(manifest: Manifest, key: Ed25519PrivateKey) -> bytes:
    digest = hashlib.sha256(laid_out(manifest)).hexdigest()
    envelope = Envelope(_statement(manifest, digest), PAYLOAD_TYPE, {})
    envelope.sign(CryptoSigner(key))
    return _envelope_json(envelope)


def signer_of(content: bytes, manifest: Manifest, manifest_sha256: str) -> Ed25519PublicKey:
    """The key that signed this manifest. Whose key it is, the pack cannot say."""
    try:
        key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(manifest.signer))
        envelope = Envelope.from_dict(json.loads(content))
        envelope.verify([SSlibKey.from_crypto(key)], threshold=1)
    except (SigningError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise PackError("the signature is not valid") from error
    if len(envelope.signatures) != 1 or _envelope_json(envelope) != content:
        raise PackError(f"{SIGNATURE} has changed")
    if (envelope.payload_type, envelope.payload) != (PAYLOAD_TYPE, _statement(manifest, manifest_sha256)):
        raise PackError("the signature is for another manifest, so the pack was changed after signing")
    return key


def _statement(manifest: Manifest, manifest_sha256: str) -> bytes:
    named = (ASSESSMENT, HTML, PDF)
    digests = {MANIFEST: manifest_sha256}
    digests |= {name: manifest.files[name].sha256 for name in named if name in manifest.files}
    statement = {
        "_type": "https://in-toto.io/Statement/v1",
        "subject": [{"name": name, "digest": {"sha256": digest}} for name, digest in digests.items()],
        "predicateType": PREDICATE_TYPE,
        "predicate": {
            "system": manifest.system,
            "asOf": manifest.as_of.isoformat(),
            "audience": manifest.audience,
            "gapgraphVersion": manifest.gapgraph_version,
        },
    }
    return json.dumps(statement, sort_keys=True).encode()


def _envelope_json(envelope: Envelope) -> bytes:
    signatures = [{"keyid": each["keyid"], "sig": each["sig"]} for each in envelope.to_dict()["signatures"]]
    return (
        json.dumps(envelope.to_dict() | {"signatures": signatures}, indent=1, sort_keys=True).encode() + b"\n"
    )
