"""Reading a report back, as its reader sees it."""

import io
from functools import cache

from lxml import html
from pypdf import PdfReader


@cache
def pdf(content):
    return PdfReader(io.BytesIO(content))


@cache
def pages(content):
    return [squeezed(page.extract_text()) for page in pdf(content).pages]


def squeezed(text):
    """Without white space, which a PDF does not keep reliably."""
    return "".join(text.split())


@cache
def page(content):
    return html.fromstring(content.decode())


def words(element):
    return " ".join(" ".join(element.itertext()).split())


def section(content, name):
    return words(page(content).get_element_by_id(name))
