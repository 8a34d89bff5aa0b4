from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from skatwerk.manual.chapters import CONTENTS, chapters
from skatwerk.manual.rendering import rendered


@login_not_required
@require_safe
def manual(request: HttpRequest, chapter: str = CONTENTS) -> HttpResponse:
    language = get_language()
    if chapter not in chapters(language):
        raise Http404
    context = {"chapter": rendered(language, chapter), "is_contents": chapter == CONTENTS}
    return render(request, "manual/chapter.html", context)
