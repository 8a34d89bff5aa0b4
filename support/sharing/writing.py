"""A bulletin as plain text, and as a table that keeps its look wherever it is pasted."""

from collections.abc import Iterator

from django.template.loader import render_to_string

from support.sharing.bulletin import Bulletin, Line
from support.text import tidy

RULE = "—" * 10


def bulletin_text(bulletin: Bulletin) -> str:
    """Without columns, which a messenger's letters of unequal width would not keep."""
    blocks = [[bulletin.title, bulletin.subtitle, bulletin.letterhead.line, bulletin.state]]
    blocks += ([title and f"{title}:", *_written(lines)] for title, lines in bulletin.parts)
    blocks.append([bulletin.note])
    paragraphs = ("\n".join(tidy(line) for line in block if line) for block in blocks)
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def bulletin_html(bulletin: Bulletin) -> str:
    return render_to_string("sharing/table.html", {"bulletin": bulletin}).strip()


def _written(lines: list[Line]) -> Iterator[str]:
    for line in lines:
        club = f" ({line.club})" if line.club else ""
        remark = f" – {line.remark}" if line.remark else ""
        yield f"{line.rank}. {line.name}{club}: {line.total}{remark}"
        if line.is_ruled:
            yield RULE
