"""The report as one HTML file that loads nothing and runs only its own script."""

import base64
import hashlib
from pathlib import Path

from compliance.assessment.model import Assessment
from compliance.common.interpreter import builds_a_large_tree

_NOTHING = "'none'"


def render_html(assessment: Assessment, project_folder: Path = Path()) -> bytes:
    return filled_page(assessment, project_folder, "web.html", "styles/web.css", "web.js")


@builds_a_large_tree
def filled_page(
    assessment: Assessment, project_folder: Path, page_name: str, style_name: str, script_name: str = ""
) -> bytes:
    from markupsafe import Markup

    from compliance.outputs.report.templating import Templates

    templates = Templates(assessment, project_folder, "web")
    style, script = templates.fill(style_name), script_name and templates.fill(script_name)
    policy = (
        f"default-src 'none'; img-src data:; font-src data:; style-src {_digest(style)}; "
        f"script-src {_digest(script) if script else _NOTHING}; base-uri 'none'; form-action 'none'"
    )
    page = templates.fill(page_name, style=Markup(style), script=Markup(script), policy=Markup(policy))
    return f"{page}\n".encode()


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
