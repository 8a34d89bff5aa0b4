"""The page from which a bulletin is sent, saved or copied."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from rest_framework.utils.urls import replace_query_param

from support.downloads import file_name
from support.sharing.bulletin import Bulletin
from support.sharing.writing import bulletin_html, bulletin_text

TOPS = (3, 10, 25)


def share_page(
    request: HttpRequest, bulletin: Bulletin, *, picture_path: str, back: str, **frame: Any
) -> HttpResponse:
    """`picture_path` is the route of the same bulletin's pictures."""
    tops = [top for top in TOPS if bulletin.top(top).left_off]
    chosen = next((top for top in tops if str(top) == request.GET.get("top")), None)
    if chosen:
        bulletin = bulletin.top(chosen)
        picture_path = replace_query_param(picture_path, "top", chosen)
    pictures = bulletin.pictures()
    context = {
        "bulletin": bulletin,
        "tops": tops,
        "chosen": chosen,
        "pictures": [
            replace_query_param(picture_path, "picture", index + 1)
            for index in range(len(pictures))
        ],
        "not_on_pictures": pictures[-1].left_off - bulletin.left_off,
        "file_stem": file_name(bulletin.title, extension="png").removesuffix(".png"),
        "text": bulletin_text(bulletin),
        "html": bulletin_html(bulletin),
        "back": back,
    }
    return render(request, "sharing/share.html", context | frame)
