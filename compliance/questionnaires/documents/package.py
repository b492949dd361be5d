"""Editing an XLSX or DOCX file. Parts that we do not edit are copied as they are."""

import io
import zipfile
from collections.abc import Mapping
from typing import TypeAlias

from lxml import etree

from compliance.common.errors import InputError
from compliance.inputs import workbooks
from compliance.inputs.archives import ZipArchive
from compliance.inputs.limits import MAX_EXPANSION, MIB, Allowance
from compliance.inputs.xml import check_prologue

Element: TypeAlias = etree._Element

ZIP_START = b"PK\x03\x04"
MAX_PARSED_PART = 64 * MIB
PRESERVE_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


class EditablePackage(workbooks.Package):
    """Adds whole trees to the parts that `inputs` streams, since a stream cannot be written back."""

    def __init__(self, content: bytes, name: str) -> None:
        super().__init__(ZipArchive(io.BytesIO(content), name, Allowance(len(content))), name)
        unpacked = sum(member.file_size for member in self.archive.members.values())
        if unpacked > min(workbooks.MAX_PART_BYTES, max(8 * MIB, len(content) * MAX_EXPANSION)):
            limit = f"{workbooks.MAX_PART_BYTES // MIB} MiB, and {MAX_EXPANSION} times the packed size"
            raise InputError(f"would expand to {unpacked // MIB:,} MiB; the limit is {limit}", name)

    def parse(self, part: str) -> Element:
        """A tree that can be edited and written back."""
        content = b"".join(self.chunks(part, MAX_PARSED_PART))
        check_prologue(content, f"{self.name}, part {part}")
        try:
            return etree.fromstring(content, etree.XMLParser(resolve_entities=False, no_network=True))
        except etree.XMLSyntaxError as error:
            where = f"{self.name}, part {part}"
            raise InputError(f"is not valid XML: {error.msg}", where, workbooks.SAVE_AGAIN) from error

    def main_part(self) -> tuple[str, str]:
        """Its name, and the tag of its root: `workbook` for Excel and `document` for Word."""
        part = self.linked("", "officeDocument")
        return part, local_name(self.parse(part)) if part.endswith(".xml") else ""

    def with_parts(self, changed: Mapping[str, Element]) -> bytes:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name, entry in self.archive.members.items():
                copy = zipfile.ZipInfo(name, entry.date_time)
                copy.compress_type = zipfile.ZIP_DEFLATED if entry.compress_type else zipfile.ZIP_STORED
                copy.external_attr = entry.external_attr
                root = changed.get(name)
                archive.writestr(copy, self.archive.read(name) if root is None else _serialised(root))
        return packed.getvalue()


def _serialised(root: Element) -> bytes:
    return etree.tostring(root.getroottree(), encoding="UTF-8", xml_declaration=True, standalone=True)


def local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def sibling_tag(element: Element, name: str) -> str:
    """`name` in the namespace of `element`, which differs between strict and transitional files."""
    return element.tag[: element.tag.find("}") + 1] + name


def is_on(flag: str | None) -> bool:
    return flag in ("1", "true", "on")
