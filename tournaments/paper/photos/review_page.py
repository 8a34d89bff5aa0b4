"""The photo beside its reading. The page asks one thing at a time, and Enter agrees."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from clubs.access import visitor_of
from skatcore.errors import RuleError
from support.forms import posted, refusals_on
from support.refusals import ConflictError, message_of
from tournaments.events.views.desk import desk_context
from tournaments.lists.services.author import Author
from tournaments.models import Photo
from tournaments.paper.photos import services, showing
from tournaments.paper.photos.access import desk_photo
from tournaments.paper.photos.clashes import clash_of
from tournaments.paper.photos.forms import AcceptForm, FooterForm, GameForm, TableForm
from tournaments.paper.photos.places import is_placed, printed_table, series_in_play
from tournaments.paper.photos.review import Question, Review, review_of
from tournaments.series.states import is_writable


def photo_page(request: HttpRequest, photo_id: int) -> HttpResponse:
    photo, author = desk_photo(visitor_of(request), photo_id)
    if photo.state == Photo.State.READ and not is_placed(photo):
        return redirect("photo-table", photo.pk)
    try:
        review = review_of(photo)
    except RuleError as error:
        if request.method == "POST":
            messages.warning(request, message_of(error))
        return _page(request, photo, "plain", obstacle=message_of(error))
    data = posted(request)
    if data is not None:
        try:
            services.require_unchanged(review, data.get("stamp", ""))
        except ConflictError as error:
            messages.warning(request, message_of(error))
            return redirect(photo)
        if "again" in data:
            services.answers_drop(review=review)
            return redirect(photo)
    if question := _question(review, request.GET):
        return _ask(request, review, question)
    return _offer(request, review, author)


def table_page(request: HttpRequest, photo_id: int) -> HttpResponse:
    photo, _author = desk_photo(visitor_of(request), photo_id)
    if photo.state != Photo.State.READ:
        return redirect(photo)
    form = TableForm(posted(request), photo)
    if form.is_valid():
        with refusals_on(form):
            services.photo_place(photo=photo, table_id=form.cleaned_data["table"])
            return redirect(photo)
    return _page(
        request, photo, "table", form=form, printed=printed_table(photo), is_placed=is_placed(photo)
    )


def _question(review: Review, query: QueryDict) -> Question | None:
    """The game that someone has clicked, or else the first open one."""
    clicked = {str(line.number): line.number for line in review.reading.lines}
    if number := clicked.get(query.get("game", "")):
        return review.about_game(number)
    return None if review.is_too_long else next(iter(review.questions), None)


def _answering(
    data: QueryDict | None, review: Review, question: Question
) -> tuple[forms.Form, Callable[[], None]]:
    if number := question.number:
        game = GameForm(data, review, number)
        return game, lambda: services.game_answer(review=review, number=number, **game.cleaned_data)
    if seat := question.seat:
        foot = FooterForm(data, review, question)
        return foot, lambda: services.footer_answer(review=review, seat=seat, figures=foot.figures)
    return forms.Form(data), lambda: services.end_answer(review=review)


def _ask(request: HttpRequest, review: Review, question: Question) -> HttpResponse:
    form, answer = _answering(posted(request), review, question)
    if form.is_valid():
        with refusals_on(form):
            answer()
            return redirect(review.photo)
    return _review_page(
        request,
        review,
        form=form,
        question=question,
        player=showing.name_at(review, question.seat),
        as_read=question.number and showing.line_text(review, review.line(question.number)),
        strips=showing.strips_of(review, question),
        slips=[showing.slip_text(review, slip) for slip in question.slips],
    )


def _offer(request: HttpRequest, review: Review, author: Author) -> HttpResponse:
    form, sheet = AcceptForm(posted(request)), review.sheet
    if form.is_valid():
        with refusals_on(form):
            services.photo_accept(review=review, author=author, **form.cleaned_data)
            return _on_to_the_next(request, review, form.cleaned_data["counts"])
    clash = clash_of(review)
    games = [
        (line, showing.line_text(review, line), entry, _entry_text(review, entry.said))
        for line, entry in (clash.games if clash else ())
    ]
    return _review_page(
        request,
        review,
        form=form,
        clash=clash,
        differing_games=games,
        is_locked=not is_writable(sheet.score_list, correcting=False),
        has_bare_lines=any(line.hand is None for line in review.reading.lines),
        slips=[showing.slip_text(review, slip) for slip in review.reading.slips],
    )


def _entry_text(review: Review, said: Any) -> str:
    game = review.sheet.game
    hand = game.read_hand(said, review.sheet.score_list)
    return game.summary(hand, lambda seat: showing.name_at(review, seat))


def _on_to_the_next(
    request: HttpRequest, review: Review, counts: services.Counts | None
) -> HttpResponse:
    photo = review.photo
    done = _("Table %(number)s is saved.")
    if counts == services.Counts.LIST:
        done = _("Table %(number)s stays as it was. The photo is kept with its list.")
    messages.success(request, done % {"number": review.sheet.score_list.table.number})
    others = photo.tournament.photos.filter(state=Photo.State.READ)
    if following := others.filter(pk__gt=photo.pk).first() or others.first():
        return redirect(following)
    return redirect("photos", photo.tournament_id)


def _review_page(request: HttpRequest, review: Review, **context: Any) -> HttpResponse:
    results = list(zip(review.sheet.occupants, review.reading.tallies, strict=True))
    rows = list(showing.rows_of(review))
    return _page(
        request, review.photo, "review", review=review, results=results, rows=rows, **context
    )


def _page(request: HttpRequest, photo: Photo, name: str, **more: Any) -> HttpResponse:
    about: dict[str, Any] = {"photo": photo, "score_list": photo.score_list, "table": photo.table}
    about["series"] = series_in_play(photo.tournament)
    context = desk_context(photo.tournament, "desk", **about, **more)
    return render(request, f"paper/photos/{name}.html", context)
