"""What a club has typed goes when the person is anonymised."""

from django.utils.translation import gettext_lazy as _

from clubs import registry
from clubs.models import Club, Person
from clubs.registry import Writing
from tournaments.models import EnteringClub, ReportedPlayer


def _forget(club: Club, person: Person) -> None:
    reports = ReportedPlayer.objects.filter(entrant__person=person)
    reports.update(name=person.placeholder, pass_number="", is_in_doubt=False)


def _own_reports(person: Person) -> dict[str, object]:
    reports = ReportedPlayer.objects.filter(entrant__person=person)
    found = list(reports.values("club__name", "name", "pass_number"))
    return {"reported_by_clubs": found} if found else {}


_LABEL, _OF_A_CLUB = _("Entries by club"), ("club__tournament__club", "club__tournament")
registry.WRITINGS += [
    Writing(_LABEL, EnteringClub, "name", "tournament__club", "tournament"),
    Writing(_LABEL, EnteringClub, "struck_off", "tournament__club", "tournament"),
    Writing(_LABEL, ReportedPlayer, "name", *_OF_A_CLUB),
    Writing(_LABEL, ReportedPlayer, "pass_number", *_OF_A_CLUB),
]
registry.FORGETTERS.append(_forget)
registry.DOWNLOAD_SOURCES.append(_own_reports)
