"""Files as answers to a request."""

import re

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from support.text import tidy

CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "json": "application/json",
    "html": "text/html; charset=utf-8",
    "ics": "text/calendar; charset=utf-8",
    "pdf": "application/pdf",
    "png": "image/png",
    "txt": "text/plain; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
# File systems allow 255 bytes, and a letter can take four.
LONGEST_PART = 30


def file_name(*parts: object, extension: str) -> str:
    """Only letters, digits and hyphens, which every file system and header takes."""
    words = (re.sub(r"\W+", "-", tidy(str(part)))[:LONGEST_PART].strip("-") for part in parts)
    return f"{'-'.join(filter(None, words)) or 'Skatwerk'}.{extension}"


def download(content: bytes, *name_parts: object, extension: str) -> HttpResponse:
    return named_download(content, file_name(*name_parts, extension=extension))


def named_download(content: bytes, name: str) -> HttpResponse:
    """A PDF opens in the browser, ready to print; a workbook is saved."""
    extension = name.rpartition(".")[2]
    headers = {
        "Content-Disposition": content_disposition_header(extension != "pdf", name),
        # Results change, and a blank list carries a secret link.
        "Cache-Control": "private, no-store",
    }
    return HttpResponse(content, content_type=CONTENT_TYPES[extension], headers=headers)
