"""The report as PDF/A-3a, with assessment.json attached."""

import datetime as dt
import io
from collections.abc import Container
from pathlib import Path
from types import ModuleType
from typing import Any

from compliance.assessment.model import Assessment
from compliance.assessment.storage import FILE_NAME, to_json
from compliance.common.errors import InputError
from compliance.common.interpreter import builds_a_large_tree
from compliance.outputs.report import fonts
from compliance.outputs.report.engine import load_weasyprint
from compliance.outputs.report.streamlining import streamlined
from compliance.outputs.wording import notices

_SUMMARY_ROWS = (6, 5, 4, 3, 2)
_CUSTOMER_SCALES = (1.1, 1, 0.9, 0.8, 0.7)
_ATTEMPTS = 3


def render_pdf(assessment: Assessment, project_folder: Path = Path()) -> bytes:
    """Raises `PdfUnavailable` where the system lacks Pango."""
    return printed(assessment, project_folder)


@builds_a_large_tree
def printed(assessment: Assessment, project_folder: Path, *, for_customers: bool = False) -> bytes:
    weasyprint = load_weasyprint()
    try:
        printer = _Printer(weasyprint, assessment, project_folder)
        return printer.customer_summary() if for_customers else printer.report()
    except weasyprint.urls.FatalURLFetchingError as error:
        hint = "A report loads nothing. Put the content in the template as a `data:` address."
        raise InputError(f"a template refers to another file: {error}", hint=hint) from error


class _Printer:
    def __init__(self, weasyprint: ModuleType, assessment: Assessment, project_folder: Path) -> None:
        from compliance.outputs.report.templating import Templates

        self.weasyprint = weasyprint
        self.font_config = self.weasyprint.text.fonts.FontConfiguration()
        self.assessment = assessment
        self.templates = Templates(assessment, project_folder, "print")
        specimen = fonts.specimen(self.templates.fill("styles/theme.css"))
        self.font_size = fonts.font_size(self._laid_out(specimen))

    def report(self) -> bytes:
        """With as many rows in the summary as fit one page. Trying the summary alone is for crowded ones."""
        style = self._style("styles/print.css", self.font_size)

        def page(rows: int, *, summary_only: bool = False) -> str:
            return self.templates.fill("print.html", style=style, rows=rows, summary_only=summary_only)

        if not self._is_crowded():
            document = self._laid_out(whole := page(_SUMMARY_ROWS[0]))
            if sum("summary" in each.anchors for each in document.pages) == 1:
                return self._written(whole, document, attach=True)
        fitting = (n for n in _SUMMARY_ROWS if len(self._laid_out(page(n, summary_only=True)).pages) == 1)
        whole = page(next(fitting, _SUMMARY_ROWS[-1]))
        return self._written(whole, self._laid_out(whole), attach=True)

    def _is_crowded(self) -> bool:
        found = self.assessment
        extras = (found.doubts, found.changes, found.frameworks[4:], notices(found.frameworks))
        return any(extras) or found.report.paper != "a4" or bool(self.templates.own_folder)

    def customer_summary(self) -> bytes:
        """Set smaller until it fits, as nothing in it may be left out. The assessment is not attached."""
        for scale in _CUSTOMER_SCALES:
            style = self._style("styles/customer.css", self.font_size * scale)
            document = self._laid_out(page := self.templates.fill("customer.html", style=style))
            if len(document.pages) <= 2:
                break
        return self._written(page, document, attach=False)

    def _style(self, name: str, font_size: float) -> str:
        from markupsafe import Markup

        return Markup(self.templates.fill(name, font_size=font_size))

    def _written(self, page: str, document: Any, *, attach: bool) -> bytes:
        from compliance.outputs.report.pdf_objects import finish

        refused: set[str] = set()
        for _ in range(_ATTEMPTS):
            if refused:
                document = self._laid_out(page, refused)
            content: bytes = document.write_pdf(
                pdf_variant="pdf/a-3a", attachments=[self._attachment()] if attach else [], finisher=finish
            )
            if not (found := fonts.undrawable(document) - refused):
                break
            refused |= found
        return content

    def _laid_out(self, page: str, refused: Container[str] = ()) -> Any:
        page = fonts.spelt_out(page, refused)
        if not self.templates.own_folder:  # a user's templates can set variables anywhere
            page = streamlined(page)
        fetcher = self.weasyprint.urls.URLFetcher(allowed_protocols={"data"}, fail_on_errors=True)
        html = self.weasyprint.HTML(string=page, url_fetcher=fetcher)
        return html.render(font_config=self.font_config, pdf_variant="pdf/a-3a")

    def _attachment(self) -> Any:
        day = dt.datetime.combine(self.assessment.as_of, dt.time())  # the default is the clock
        return self.weasyprint.Attachment(
            file_obj=io.BytesIO(to_json(self.assessment)),
            name=FILE_NAME,
            description="The assessment that this report restates",
            created=day,
            modified=day,
            relationship="Source",
        )
