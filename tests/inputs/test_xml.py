import io

import pytest

from compliance.common.errors import InputError
from compliance.inputs.xml import elements


def read(content):
    return list(elements(io.BytesIO(content), "t.xml", {"item"}))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "windows-1252"])
def test_wanted_elements_come_whole_with_their_ancestors(encoding):
    text = f'<?xml version="1.0" encoding="{encoding}"?>\n<list a="é"><x:item><b>1 &lt; 2</b></x:item></list>'
    [item] = read(text.encode(encoding))
    assert (item.line, item.all("b")[0].text, item.parent.get("a")) == (2, "1 < 2", "é")


def test_a_long_tag_loses_nothing_after_it():
    long, short = read(b'<a><item v="' + b"x" * 700_000 + b'"/><item v="y"/></a>')
    assert (len(long.get("v")), short.get("v")) == (700_000, "y")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b'<!DOCTYPE a [<!ENTITY b "c"><!ENTITY d "&b;&b;">]><item>&d;</item>', "entities"),
        (lambda: b'<!DOCTYPE a [<!ENTITY b SYSTEM "other.txt">]><item>&b;</item>', "entities"),
        (lambda: '<!DOCTYPE a [<!ENTITY b "c">]><item>&b;</item>'.encode("utf-16"), "entities"),
        (lambda: b"<a>" * 100_000, "nested more than 100"),
        (lambda: b"<item>" + b"<a/>" * 200_001, "more than 200,000 elements"),
        (lambda: b'<item a="' + b"a" * (17 << 20), "longer than 16 MiB"),
        (lambda: b"<a>\n<item></b></a>", "t.xml:2: is not valid XML: mismatched tag"),
        (lambda: b"<a><item/>", "ends early"),
    ],
)
def test_hostile_or_damaged_xml_is_refused(content, message):
    with pytest.raises(InputError, match=message):
        read(content())
