"""Where a club's results hold typed text, and which files are copies of them."""

from django.db.models import Model
from django.utils.translation import gettext_lazy as _

from clubs import registry
from clubs.models import Club
from clubs.registry import Writing
from support.made_files.kinds import kinds
from support.models import MadeFile
from tournaments import models


def list_writings(club: str, event: str = "") -> list[Writing]:
    """The paths start at the list."""
    of_its_list = f"score_list__{club}", event and f"score_list__{event}"
    return [
        Writing(_("Title of a list"), models.ScoreList, "title", club, event),
        Writing(_("Reason in a list's history"), models.Entry, "reason", *of_its_list),
        Writing(_("Reason in a list's history"), models.ListEvent, "reason", *of_its_list),
    ]


def _drop_files(club: Club) -> None:
    paths: dict[type[Model], str] = {
        models.Tournament: "club",
        models.Series: "tournament__club",
        models.Entrant: "tournament__club",
    }
    for kind in kinds().values():
        subjects = kind.about._default_manager.filter(**{paths[kind.about]: club})
        MadeFile.objects.filter(kind=kind.name, subject__in=subjects.values("pk")).delete()


_OF_A_TOURNAMENT = "tournament__club", "tournament"
registry.WRITINGS += [
    *list_writings("table__series__tournament__club", "table__series__tournament"),
    Writing(_("Name of an evening or tournament"), models.Tournament, "name", "club"),
    Writing(_("Venue"), models.Tournament, "venue", "club"),
    Writing(_("Assistants"), models.Assistant, "name", *_OF_A_TOURNAMENT),
    Writing(_("An entrant's club"), models.Entrant, "club_name", *_OF_A_TOURNAMENT),
    Writing(_("Name of the team"), models.Entrant, "team_name", *_OF_A_TOURNAMENT),
]
registry.COPY_DROPPERS.append(_drop_files)
