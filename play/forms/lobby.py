from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from clubs.access import Visitor, clubs_of
from clubs.models import Club
from play.forms.rooms import JoinForm
from play.games import GAMES
from play.models import Room
from tournaments.models import CardGame

ONLINE_GAMES = {game.value: game.label for game in CardGame if game in GAMES}
PERIODS = {"month": _("This month"), "all": _("All time")}
AGAINST = {"people": _("Against people"), "computers": _("Against computers")}


class QuickMatchForm(JoinForm):
    game = forms.ChoiceField(
        label=_("Card game"), choices=ONLINE_GAMES, initial=CardGame.SKAT, widget=forms.RadioSelect
    )


class DoorForm(forms.Form):
    is_public = forms.BooleanField(label=_("Show this room in the lobby"), required=False)
    club: "forms.ModelChoiceField[Club]" = forms.ModelChoiceField(
        None, label=_("Show it to the members of"), empty_label=_("No club"), required=False
    )
    is_locked = forms.BooleanField(
        label=_("Lock the room"), help_text=_("Nobody else can sit down or watch."), required=False
    )

    def __init__(self, data: Any, room: Room, visitor: Visitor) -> None:
        initial = {"is_public": room.is_public, "club": room.club_id, "is_locked": room.is_locked}
        super().__init__(data, initial=initial)
        field: Any = self.fields["club"]
        field.queryset = clubs_of(visitor)
        if not visitor.roles:
            field.widget = forms.HiddenInput()
