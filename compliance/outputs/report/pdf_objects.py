"""The last changes to a PDF's objects, through WeasyPrint's `finisher`."""

import zlib
from typing import Any

import pydyf

from compliance.outputs.wording import MARK

_LEVEL = 4


def finish(_document: Any, pdf: pydyf.PDF) -> None:
    streams = [each for each in pdf.objects if isinstance(each, pydyf.Stream)]
    # Metadata is compressed and comes last, but the first stream's dictionary opens the file.
    streams[0].extra["Generator"] = f"({MARK})"
    for stream in streams:
        stream.extra.pop("Interpolate", None)  # PDF/A forbids asking the viewer to smooth a picture
    # pydyf would write each object out twice, the second time for the file's id.
    for stream in streams:
        _compress(stream)
    pdf.objects[:] = [_Written(each) if isinstance(each, pydyf.Dictionary) else each for each in pdf.objects]


def _compress(stream: pydyf.Stream) -> None:
    """The highest level, which pydyf uses, takes far longer and saves little."""
    if stream.compress:
        stream.compress = False
        content = stream.data.partition(b"\nstream\n")[2].removesuffix(b"\nendstream")
        stream.stream, stream.extra["Filter"] = [zlib.compress(content, _LEVEL)], "/FlateDecode"


class _Written(pydyf.Object):  # type: ignore[misc]
    data = b""

    def __init__(self, original: pydyf.Object) -> None:
        super().__init__()
        self.number, self.data = original.number, original.data
