"""A bulletin as the answer of a route."""

from django.http import Http404, HttpResponse
from rest_framework import serializers
from rest_framework.request import Request

from support.api import Body, validated
from support.downloads import download
from support.sharing.bulletin import MOST_PICTURES, Bulletin
from support.sharing.picture import bulletin_picture
from support.sharing.writing import bulletin_text


class TextQuery(Body):
    top = serializers.IntegerField(
        required=False, min_value=1, help_text="Only down to this rank, with all who share it."
    )


class PictureQuery(TextQuery):
    picture = serializers.IntegerField(
        default=1, min_value=1, max_value=MOST_PICTURES, help_text="Which of a long ranking's."
    )


def picture_answer(request: Request, bulletin: Bulletin) -> HttpResponse:
    query = validated(PictureQuery(data=request.query_params))
    bulletin, number = _chosen(bulletin, query.get("top")), query["picture"]
    count = len(bulletin.pictures())
    if number > count:
        raise Http404
    name = [bulletin.title, bulletin.subtitle, *([number] if count > 1 else [])]
    return download(bulletin_picture(bulletin, number), *name, extension="png")


def text_answer(request: Request, bulletin: Bulletin) -> HttpResponse:
    query = validated(TextQuery(data=request.query_params))
    text = bulletin_text(_chosen(bulletin, query.get("top")))
    return download(text.encode(), bulletin.title, bulletin.subtitle, extension="txt")


def _chosen(bulletin: Bulletin, top: int | None) -> Bulletin:
    return bulletin.top(top) if top else bulletin
