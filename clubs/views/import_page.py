"""The page that all imports share.

The browser sends the file anew with each answer, so no list of people lies around on the server.
"""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from clubs.importing.questions import NEW, SKIP, Answer, Answers, questions_shown
from clubs.importing.upload import content_of
from clubs.services.import_undo import Target, import_undo
from skatcore.errors import RuleError
from support.refusals import message_of

_LONGEST_ID = 18


@dataclass(frozen=True)
class Sent:
    data: bytes
    # The form, as far as it was filled in for this file and sheet.
    form: QueryDict
    sheet: str
    answers: Answers

    @property
    def is_confirmed(self) -> bool:
        return "confirm" in self.form


def import_page(
    request: HttpRequest,
    target: Target,
    context: dict[str, Any],
    handle: Callable[[Sent, dict[str, Any]], str | None],
    *,
    template: str = "importing/page.html",
    preview: str = "importing/preview.html",
) -> HttpResponse:
    """`context` needs a `title`, an `intro`, and the address to go `back` to or on to when `done`.

    `handle` adds the preview and its `questions` to the context, or imports and says what it did.
    """
    in_place = "HX-Request" in request.headers
    try:
        if "undo" in request.POST:
            import_undo(target=target, import_id=_id_in(request.POST["undo"]) or 0)
            messages.success(request, _("The import was undone."))
            return redirect(context["back"])
        if file := request.FILES.get("file"):
            data = content_of(file)
            digest = sha256(data).hexdigest()
            sent = _sent(request.POST, data, digest)
            context |= {"digest": digest, "answers_given": sent.answers}
            if report := handle(sent, context):
                hint = _("You can undo it on the import page.")
                messages.success(request, f"{report} {hint}")
                done = context.get("done", context["back"])
                return HttpResponseClientRedirect(done) if in_place else redirect(done)
    except RuleError as error:
        context["refusal"] = message_of(error)
    context["questions"] = questions_shown(context.get("questions", []))
    context["last_import"] = target.imports.first()
    return render(request, preview if in_place else template, context)


def _sent(form: QueryDict, data: bytes, digest: str) -> Sent:
    if form.get("digest") != digest:
        form = QueryDict()
    sheet = form.get("sheet", "")
    if sheet and sheet != form.get("previewed_sheet"):
        form = QueryDict()
    given: dict[str, Answer] = {}
    for name in form:
        said = form.get(name, "")
        if name.startswith("answer:") and (answer := said if said in (NEW, SKIP) else _id_in(said)):
            given[name.removeprefix("answer:")] = answer
    answers = Answers(
        given,
        form.get("for_all", ""),
        people={row for row in map(_id_in, form.getlist("person_row")) if row},
        left_out={row for row in map(_id_in, form.getlist("left_out_row")) if row},
        fingerprint=form.get("fingerprint", ""),
    )
    return Sent(data, form, sheet, answers)


def _id_in(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= _LONGEST_ID else None
