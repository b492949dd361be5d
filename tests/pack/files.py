"""Small projects, and the edits that a forger with a zip program and a text editor would make."""

import hashlib
import json
import zipfile
from contextlib import contextmanager
from pathlib import Path

import msgspec
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

PROJECT = """\
system: {name: Shop agent, version: "3"}
frameworks: [owasp-llm]
evidence: [{path: results}]
attestations:
  - {safeguard: incident-response, in_place: yes, by: Security, date: 2027-01-02, documents: [plan.md]}
"""


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)
    return Path(name)


def results(name, failed=0, mode="jailbreak", date="2027-01-04", target=""):
    rows = [f"{mode},case {n},{'fail' if n < failed else 'pass'},{date},{target}" for n in range(100)]
    return write(name, "\n".join(["failure_mode,case,outcome,date,target", *rows, ""]))


def trace(name, number):
    call = {"id": "c", "type": "function", "function": {"name": "get_order", "arguments": "{}"}}
    turn = [
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c", "content": "Error: 500"},
    ]
    messages = [{"role": "user", "content": f"Where is order {number}?"}, *turn * 6]
    return write(name, json.dumps({"id": str(number), "messages": messages}))


def keys(name="signer", ssh=False, passphrase=b""):
    """Writes NAME.pem and NAME.pub."""
    key = Ed25519PrivateKey.from_private_bytes(name.encode().ljust(32))
    lock = serialization.BestAvailableEncryption(passphrase) if passphrase else serialization.NoEncryption()
    private = serialization.PrivateFormat.OpenSSH if ssh else serialization.PrivateFormat.PKCS8
    public = (
        (serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH)
        if ssh
        else (serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo)
    )
    Path(f"{name}.pem").write_bytes(key.private_bytes(serialization.Encoding.PEM, private, lock))
    Path(f"{name}.pub").write_bytes(key.public_key().public_bytes(*public))
    return key


def members(path="audit.zip"):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def inputs(path="audit.zip"):
    return {name.removeprefix("inputs/") for name in members(path) if name.startswith("inputs/")}


def laid_out(value):
    return msgspec.json.format(msgspec.json.encode(value), indent=1) + b"\n"


@contextmanager
def edited_json(files, name):
    value = json.loads(files[name])
    yield value
    files[name] = laid_out(value)


@contextmanager
def edited(path="audit.zip", *, relist=True):
    """Yields the members. With `relist`, the manifest is then brought up to date."""
    files = members(path)
    yield files
    if relist:
        with edited_json(files, "manifest.json") as manifest:
            manifest["files"] = {
                name: {"size": len(content), "sha256": hashlib.sha256(content).hexdigest()}
                for name, content in sorted(files.items())
                if not name.startswith("manifest.")
            }
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)


def entry(assessment, section, name):
    return next(each for each in assessment[section] if each["id"] == name)
