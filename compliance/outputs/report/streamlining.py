"""The bundled page rewritten so that WeasyPrint draws the same with less work."""

import re

_BLOCKS = "table|thead|tbody|tr|td|th|p|div|h[123]|ul|ol|li|article|section"
_SPACE_BEFORE_A_BLOCK = re.compile(rf"\s+(?=</?(?:{_BLOCKS})\b)")
_RULE = re.compile(r"(?<=[}\n])([^{}@\n]+)\{[^{}]*\}")


def streamlined(page: str) -> str:
    head, end, body = page.partition("</style>")
    before, start, style = head.partition("<style>")
    style = _without_unused_rules(_without_variables(style), body)
    return before + start + style + end + _SPACE_BEFORE_A_BLOCK.sub("", body)


def _without_variables(style: str) -> str:
    """A `var()` is parsed again for each element that it styles."""
    values = dict(re.findall(r"(--[\w-]+): ([^;]+);", style))
    return re.sub(r"var\((--[\w-]+)\)", lambda use: values.get(use[1], use[0]), style)


def _without_unused_rules(style: str, body: str) -> str:
    """Those whose every selector names a class that the page does not have."""
    classes = set(" ".join(re.findall(r'class="([^"]*)"', body)).split())

    def can_match(selector: str) -> bool:
        return ":not(" in selector or classes.issuperset(re.findall(r"\.([a-z][\w-]*)", selector))

    return _RULE.sub(lambda rule: rule[0] if any(map(can_match, rule[1].split(","))) else "", style)
