"""Compiled templates in the user's cache save time, and change nothing."""

import pytest

from compliance.outputs.report import compiled, render_html


@pytest.fixture
def as_a_new_process(tmp_path, monkeypatch, doubtful):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def render():
        compiled.bundled.cache_clear()
        return render_html(doubtful)

    return render


def test_they_are_compiled_once_and_again_only_after_damage(as_a_new_process, tmp_path):
    first = as_a_new_process()
    (kept,) = tmp_path.glob("gapgraph/templates-*")
    written = kept.stat()
    assert as_a_new_process() == first
    assert kept.stat().st_mtime_ns == written.st_mtime_ns
    kept.write_bytes(damaged := kept.read_bytes().replace(b"AAAA", b"AAAB"))
    assert as_a_new_process() == first
    assert kept.read_bytes() != damaged
