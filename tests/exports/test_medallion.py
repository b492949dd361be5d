"""A round trip through OASIS's reference TAXII server, started here on loopback."""

import datetime as dt
import json
import socket
import subprocess
import time

import pytest
from taxii2client.v21 import Collection, as_pages

from compliance.outputs.exports import export
from tests.exports import samples
from tests.exports.taxii_server import COLLECTION

pytestmark = pytest.mark.conformance


@pytest.fixture
def medallion(program, tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    collection = {"id": COLLECTION, "title": "Gaps", "can_read": True, "can_write": True}
    root = {
        "information": {"title": "Root", "versions": ["2.1"], "max_content_length": 30_000},
        "status": [],
        "collections": [{**collection, "media_types": [], "objects": [], "manifest": []}],
    }
    backend = {
        "module": "medallion.backends.memory_backend",
        "module_class": "MemoryBackend",
        "filename": "data.json",
    }
    config = {"backend": backend, "users": {"ci": "made-up"}, "taxii": {"max_page_size": 50}}
    (tmp_path / "data.json").write_text(json.dumps({"/discovery": {"title": "Test"}, "root": root}))
    (tmp_path / "config.json").write_text(json.dumps(config))
    monkeypatch.setenv("GAPGRAPH_TAXII_USER", "ci")
    monkeypatch.setenv("GAPGRAPH_TAXII_PASSWORD", "made-up")
    monkeypatch.delenv("GAPGRAPH_TAXII_TOKEN", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    command = [program("medallion"), "--host", "127.0.0.1", "--port", str(port), "config.json"]
    log = tmp_path / "medallion.log"
    with (
        log.open("w") as stream,
        subprocess.Popen(command, cwd=tmp_path, stdout=stream, stderr=stream) as server,
    ):
        try:
            deadline = time.monotonic() + 60
            while "Running on" not in log.read_text():
                assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/root/collections/{COLLECTION}/"
        finally:
            server.terminate()


@pytest.fixture
def push(gapgraph, medallion, tmp_path):
    def run(bundle):
        (tmp_path / "bundle.json").write_bytes(bundle)
        return gapgraph("push", "bundle.json", "--url", medallion)

    return run


def held(url):
    with Collection(url, user="ci", password="made-up") as collection:
        return {
            each["id"]: each
            for page in as_pages(collection.get_objects, 50)
            for each in page.get("objects", [])
        }


def test_the_example_comes_back_unchanged_and_a_second_push_is_harmless(push, medallion, example):
    bundle = export("stix", example, findings_only=True)  # several envelopes and pages; medallion is slow
    sent = {each["id"]: each for each in json.loads(bundle)["objects"]}
    assert len(sent) > 50 and len(bundle) > 90_000
    for summary in (f"{len(sent):,} added, 0 already there", f"0 added, {len(sent):,} already there"):
        outcome = push(bundle)
        assert outcome.code == 0, outcome.err
        assert summary in outcome.out
    assert held(medallion) == sent


def test_a_later_assessment_closes_the_finding_in_place(push, medallion):
    push(export("stix", samples.mixed()))
    before = held(medallion)
    fixed = samples.mixed(as_of=dt.date(2027, 1, 20), indirect_prompt_injection="pass")
    assert push(export("stix", fixed, previous=[samples.mixed()])).code == 0
    after = held(medallion)
    assert after.keys() == before.keys()
    assert [sum("stop_time" in each for each in objects.values()) for objects in (before, after)] == [0, 1]


def test_a_wrong_password_gives_a_clear_error(push, medallion, monkeypatch):
    monkeypatch.setenv("GAPGRAPH_TAXII_PASSWORD", "wrong")
    outcome = push(export("stix", samples.mixed()))
    assert outcome.code == 2
    assert "refused with 401" in outcome.err
    assert held(medallion) == {}
