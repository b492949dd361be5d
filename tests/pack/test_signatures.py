import base64
import contextlib
import hashlib
import json
import shutil
from pathlib import Path

import pytest

import compliance
from tests.pack.files import edited, edited_json, entry, keys, members

pytestmark = pytest.mark.usefixtures("project")


@pytest.fixture(scope="module")
def signed_pack(_assessed, tmp_path_factory):
    with contextlib.chdir(shutil.copytree(_assessed, tmp_path_factory.mktemp("signed"), dirs_exist_ok=True)):
        keys()
        compliance.write_pack("reports", "audit.zip", formats=["json"], key="signer.pem")
        return Path("audit.zip").read_bytes()


@pytest.fixture
def signed(project, signed_pack):
    Path("audit.zip").write_bytes(signed_pack)
    return keys()


def test_it_says_which_of_the_three_it_did(signed, verify):
    code, said = verify("--key", "signer.pub")
    assert code == 0 and said.endswith("Verified: hashes checked, signature checked, verdicts recomputed.")
    code, said = verify()
    assert code == 0 and "signature NOT checked" in said


def test_the_envelope_is_dsse_as_its_specification_has_it(signed):
    files = members()
    envelope = json.loads(files["manifest.dsse.json"])
    payload = base64.b64decode(envelope["payload"])
    assert envelope["payloadType"] == "application/vnd.in-toto+json"
    message = b"DSSEv1 28 application/vnd.in-toto+json %d %b" % (len(payload), payload)
    signed.public_key().verify(base64.b64decode(envelope["signatures"][0]["sig"]), message)
    statement = json.loads(payload)
    assert statement["_type"] == "https://in-toto.io/Statement/v1"
    assert {each["name"]: each["digest"]["sha256"] for each in statement["subject"]} == {
        name: hashlib.sha256(files[name]).hexdigest() for name in ("manifest.json", "assessment.json")
    }


def test_another_key_fails(signed, verify):
    keys("stranger")
    code, said = verify("--key", "stranger.pub")
    assert code == 1 and "another key signed it" in said


def test_a_stripped_signature_fails(signed, verify):
    with edited() as files:
        del files["manifest.dsse.json"]
    assert verify()[0] == 1
    with edited() as files, edited_json(files, "manifest.json") as manifest:
        manifest["signer"] = ""
    code, said = verify("--key", "signer.pub")
    assert code == 1 and "a key was given, but the pack is not signed" in said


def test_a_change_after_signing_fails_even_unrecomputed(signed, verify):
    with edited() as files:
        files["inputs/plan.md"] += b"!"
    code, said = verify("--key", "signer.pub", "--no-recompute")
    assert code == 1 and "changed after signing" in said


@pytest.mark.parametrize("envelope", [b"", b"[]", b'{"payload": 1}', None])
def test_a_damaged_envelope_fails(signed, verify, envelope):
    with edited() as files:
        files["manifest.dsse.json"] = files["manifest.dsse.json"] + b" " if envelope is None else envelope
    code, said = verify()
    assert code == 1 and "Signature FAILED" in said


def test_openssh_keys_and_a_public_key_saved_by_windows(pack, verify):
    keys(ssh=True)
    pack("--key", "signer.pem")
    Path("signer.pub").write_bytes((Path("signer.pub").read_text() + " me@desk\r\n").encode("utf-16"))
    assert verify("--key", "signer.pub", "--no-recompute")[0] == 0


def test_an_encrypted_key(pack, monkeypatch):
    keys(passphrase=b"made-up")
    for passphrase, code in (("", 2), ("wrong", 2), ("made-up", 0)):
        monkeypatch.setenv("GAPGRAPH_KEY_PASSPHRASE", passphrase)
        outcome = pack("--key", "signer.pem")
        assert (outcome.code, "GAPGRAPH_KEY_PASSPHRASE" in outcome.err) == (code, bool(code))


def test_the_wrong_half_of_a_key(pack, verify):
    keys()
    assert "cannot be opened as a private key" in pack("--key", "signer.pub").err
    code, said = verify("--key", "signer.pem")
    assert code == 2 and "give its public key" in said


def test_an_external_pack_holds_no_evidence_and_stands_on_its_signature(assess, pack, verify):
    keys()
    assert pack("--audience", "external", "--key", "signer.pem", formats="html").code == 0
    files = members()
    assert not [name for name in files if "/" in name]
    assert not [name for name, content in files.items() if b"review.csv" in content]
    code, said = verify("--key", "signer.pub")
    assert code == 0 and "signature checked, verdicts NOT recomputed" in said and "Reports passed" in said

    assess("--audience", "external")
    assert "only a signature can back it" in pack().err
    assert members()["assessment.json"] == files["assessment.json"]
    assert verify("--no-recompute")[0] == 0
    with edited() as files, edited_json(files, "assessment.json") as assessment:
        entry(assessment, "failure_modes", "jailbreak")["status"] = "pass"
    code, said = verify()
    assert code == 1 and "nothing backs the verdicts" in said
