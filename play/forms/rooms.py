from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from clubs.models import WHOLE_NAME
from play.games import GAMES
from play.models import PACES_FOR_PEOPLE, Level, Pace
from play.selectors.rooms import online_rooms_of
from play.services.rooms import OPEN, ROOM_GAMES
from skatcore.jass import options as jass
from skatcore.skat.bierlachs import USUAL_LIMIT
from skatcore.watten import options as watten
from support.tokens import TYPED_CODE
from tournaments.models import CardGame, Scoring, Series
from tournaments.series.forms.length import DealsForm, deals_choices, other_deals_field
from tournaments.series.forms.rules import RulesForm


def _choice(label: Any, choices: Any, initial: Any, coerce: Any = str, **more: Any) -> Any:
    return forms.TypedChoiceField(
        label=label,
        choices=choices,
        initial=initial,
        coerce=coerce,
        widget=forms.RadioSelect,
        **more,
    )


def _numbers(*numbers: int) -> list[tuple[int, int]]:
    return [(number, number) for number in numbers]


class JoinForm(forms.Form):
    name = forms.CharField(
        label=_("Your name"),
        widget=forms.TextInput({"autocomplete": "nickname", "autocapitalize": "words"}),
        **WHOLE_NAME,
    )


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Room code"),
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
        **TYPED_CODE,
    )


class PaceForm(forms.Form):
    pace = _choice(_("Pace"), [(pace, pace.label) for pace in PACES_FOR_PEOPLE], Pace.NORMAL)
    turn_clock = forms.BooleanField(label=_("Turn clock: 30 seconds a move"), required=False)

    def __init__(self, data: Any = None, *, game: str, **more: Any) -> None:
        super().__init__(data, **more)
        self.game = game
        if GAMES[game].seconds_to_decide:
            del self.fields["turn_clock"]


class RoomForm(JoinForm, PaceForm):
    opponents = _choice(
        _("The others"),
        [
            (OPEN, _("Friends")),
            *((level, format_lazy("{}: {}", _("Computer"), level.label)) for level in Level),
        ],
        OPEN,
        help_text=_("Computers can take the seats that friends leave empty."),
    )
    # The fields that are the game's own `options`.
    options: tuple[str, ...] = ()

    @property
    def settings(self) -> dict[str, Any]:
        said = {name: value for name, value in self.cleaned_data.items() if name != "name"}
        others = [said.pop("opponents")] * (said.pop("size", GAMES[self.game].table_sizes[0]) - 1)
        options = {name: said.pop(name) for name in self.options}
        return {**said, "game": self.game, "seats": [OPEN, *others], "options": options}


class SkatRoomForm(DealsForm, RoomForm, RulesForm):
    own_games = None  # type: ignore[assignment]
    size = _choice(
        _("Seats"),
        _numbers(*GAMES["skat"].table_sizes),
        3,
        int,
        help_text=_("At a table of four the dealer sits out."),
    )
    games = _choice(_("Number of deals"), deals_choices(), 12)
    deals = other_deals_field(_("Another number"), ROOM_GAMES)
    house_rules = forms.MultipleChoiceField(
        label=_("House rules"),
        choices=list(GAMES["skat"].house_rules.items()),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    scoring = _choice(_("Scoring"), Scoring.choices, Scoring.SEEGER_FABIAN)
    field_order = [
        "name",
        "opponents",
        "size",
        "games",
        "deals",
        "house_rules",
        "ramsch_cap",
        "pace",
        "scoring",
        "limit",
    ]
    more = ["scoring", "limit", "turn_clock"]

    def __init__(self, data: Any = None, **more: Any) -> None:
        super().__init__(data, **more)
        self.fields["limit"].initial = USUAL_LIMIT
        self.fields["limit"].help_text = _(
            "Play goes on until someone has this many minus points. Empty: the number of deals."
        )

    @property
    def settings(self) -> dict[str, Any]:
        said = super().settings
        del said["limit"], said["ramsch_cap"]
        return said | {"options": self.terms.to_data()}


class JassRoomForm(RoomForm):
    scoring = _choice(
        _("Scoring"),
        [(jass.SIMPLE, _("Simple")), (jass.CLASSIC, _("Classic"))],
        jass.SIMPLE,
        help_text=_("Classic: Schellen and Schilten count double, Obenabe and Undeufe triple."),
    )
    target = _choice(
        _("A game goes to"),
        [("", _("As usual")), *_numbers(*jass.TARGETS)],
        "",
        int,
        required=False,
        empty_value=None,
        help_text=_("Simple usually goes to 1000, and classic to 2500."),
    )
    weis = forms.BooleanField(label="Weis", initial=True, required=False)
    stoeck = forms.BooleanField(label="Stöck", initial=True, required=False)
    low_fours = forms.BooleanField(
        label=_("Four sixes, sevens or eights count 100"), required=False
    )
    options = ("scoring", "target", "weis", "stoeck", "low_fours")
    field_order = ["name", "opponents", "scoring", "target", "pace"]
    more = ["weis", "stoeck", "low_fours", "turn_clock"]


class WattenRoomForm(RoomForm):
    target = _choice(_("A game goes to"), _numbers(*watten.TARGETS), watten.DEFAULT_TARGET, int)
    options = ("target",)
    field_order = ["name", "opponents", "target", "pace"]


ROOM_FORMS: dict[str, type[RoomForm]] = {
    CardGame.SKAT: SkatRoomForm,
    CardGame.JASS: JassRoomForm,
    CardGame.WATTEN: WattenRoomForm,
}


class TableForm(PaceForm):
    waits_for_absent = forms.BooleanField(
        label=_("Pause when a player drops out"),
        required=False,
        help_text=_("Otherwise a computer stands in, and the deal is marked on the list."),
    )


class TablesForm(TableForm):
    numbers = forms.TypedMultipleChoiceField(
        label=_("Played online"), coerce=int, required=False, widget=forms.CheckboxSelectMultiple
    )
    field_order = ["numbers"]

    def __init__(self, data: Any, series: Series) -> None:
        tables = series.tables.select_related("score_list")
        online = [table.number for table in tables if table.score_list.is_online]
        if series.duplicate and series.state == Series.State.DRAFT:
            online = [table.number for table in tables]
        first = online_rooms_of(series).values(*TableForm.base_fields).first()
        initial = {"numbers": online, **(first or {})}
        super().__init__(data, game=series.tournament.game, initial=initial)
        field: Any = self.fields["numbers"]
        field.choices = [(table.number, str(table)) for table in tables]
