"""A4 documents in a font that knows Europe's alphabets. Text is drawn, never parsed as markup."""

from support.pdf.document import MARGIN, MASTHEAD, Document
from support.pdf.layout import Aside
from support.pdf.report import report_pdf
from support.pdf.text import Box

__all__ = ["MARGIN", "MASTHEAD", "Aside", "Box", "Document", "report_pdf"]
