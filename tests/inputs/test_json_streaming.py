import gzip
import hashlib
import json

import pytest
import zstandard
from hypothesis import given
from hypothesis import strategies as st

from compliance.common.errors import InputError
from compliance.inputs import json_cursor
from compliance.inputs.files import InputFile
from compliance.inputs.json_files import json_lines, json_records, load_json, stream_json

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**9), 10**9) | st.text('ab"\\{}[],:é\n NaN', max_size=60),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text('k"*.', max_size=3), inner, max_size=4)
    ),
    max_leaves=12,
)


def file_of(content):
    return InputFile.of(content.encode() if isinstance(content, str) else content, "f")


@given(st.lists(VALUES, max_size=6), VALUES, st.sampled_from([None, 2]), st.integers(1, 40))
def test_streaming_agrees_with_the_standard_parser_wherever_chunks_end(rows, other, indent, step):
    content = json.dumps({"other": other, "rows": rows}, indent=indent, ensure_ascii=False).encode()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_cursor, "_LOOK_AHEAD", 16)
        file = file_of(content)
        patch.setattr(
            file, "chunks", lambda: (content[at : at + step] for at in range(0, len(content), step))
        )
        assert [value for _, value in stream_json(file, {"rows.*": object})] == rows


@given(st.lists(VALUES, min_size=1, max_size=4), st.data())
def test_no_cut_document_is_accepted(rows, data):
    content = json.dumps({"rows": rows})
    with pytest.raises(InputError, match="cut off"):
        list(stream_json(file_of(content[: data.draw(st.integers(1, len(content) - 1))]), {"rows.*": object}))


@given(st.lists(VALUES, min_size=1, max_size=4), st.data())
def test_a_cut_last_line_marks_the_file_and_keeps_the_rest(rows, data):
    last = json.dumps({"v": rows}, ensure_ascii=False).encode()
    file = file_of(b'{"v": 1}\n' + last[: data.draw(st.integers(1, len(last) - 1))])
    assert (list(json_lines(file)), file.cut) == ([(1, {"v": 1})], True)


def test_every_bad_line_before_the_end_is_listed():
    with pytest.raises(InputError) as caught:
        list(json_lines(file_of('{}\n{"a":\n\n{}\nwords\n{}\n')))
    assert [problem.where for problem in caught.value.problems] == ["f:2", "f:5"]


def test_two_records_on_the_last_line_are_damage_rather_than_a_cut():
    with pytest.raises(InputError):
        list(json_lines(file_of("{}\n{}{}")))


def test_what_python_and_javascript_write_beyond_json():
    content = b'[{"a": NaN, "b": "NaN", "c": "\\ud83d", "d": "\\ud83d\\ude00", "e": -Infinity}, "caf\xe9"]'
    expected = [{"a": None, "b": "NaN", "c": "\ufffd", "d": "😀", "e": None}, "café"]
    assert [value for _, value in json_records(file_of(content))] == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress, zstandard.compress])
def test_content_is_told_by_its_bytes_and_hashed_as_stored(encoding, pack):
    stored = pack('{"name": "Zoë"}\r\n'.encode(encoding))
    file = file_of(stored)
    assert (load_json(file), file.sha256) == ({"name": "Zoë"}, hashlib.sha256(stored).hexdigest())


def test_a_large_file_is_hashed_once_and_whole_however_it_is_read():
    stored = b'{"n": 1}\n' * 400_000
    file, seen = file_of(stored), []
    file.on_progress = seen.append
    assert file.outline == {"n": 1}
    assert next(json_lines(file)) == (1, {"n": 1})
    assert (file.sha256, sum(seen)) == (hashlib.sha256(stored).hexdigest(), len(stored))


def test_every_member_of_a_gzip_is_read():
    assert len(list(json_lines(file_of(gzip.compress(b"{}\n") * 3 + b"\0\0")))) == 3


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "odd",
    [
        {"id": 0, "parts": [{"id": 1}, {"id": 2}]},
        {"id": 0, "text": '}, {"id"'},
        {"text": "another first key"},
        7,
    ],
)
def test_a_list_is_read_whole_though_what_parts_its_items_also_stands_elsewhere(odd, indent):
    rows = [{"id": number} for number in range(5)] + [odd]
    document = {"rows": rows, "others": [{"id": 8}, {"id": 9}] if odd == 7 else None}
    file = file_of(json.dumps(document, indent=indent).encode())
    assert [value for _, value in stream_json(file, {"rows.*": object})] == rows
