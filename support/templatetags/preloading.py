"""A script or stylesheet with all that it imports, which a browser would find step by step."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()

IMPORT = re.compile(r'^(?:@?import |(?:import|export) [^;"=(]+ from )"([^"]+)";', re.MULTILINE)


@register.simple_tag
def module(path: str) -> SafeString:
    script = format_html('<script type="module" src="{}"></script>', static(path))
    return script + _preloads('<link rel="modulepreload" href="{}">', path)


@register.simple_tag
def stylesheet(path: str) -> SafeString:
    link = format_html('<link rel="stylesheet" href="{}">', static(path))
    return link + _preloads('<link rel="preload" as="style" href="{}">', path)


def _preloads(link: str, path: str) -> SafeString:
    return format_html_join("", link, ([static(each)] for each in imports_of(path)))


@cache
def imports_of(path: str) -> tuple[str, ...]:
    """The static files that this one imports, directly or not."""
    found = [path]
    for importer in found:
        source = Path(str(finders.find(importer))).read_text(encoding="utf-8")
        for relative in IMPORT.findall(source):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(importer), relative))
            if imported not in found:
                found.append(imported)
    return tuple(found[1:])
