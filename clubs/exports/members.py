"""The member list, under headings that the import knows in either language."""

from django.http import HttpResponse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from clubs.importing.fields import OF_A_MEMBER
from clubs.models import Club, Member
from clubs.selectors import members_of
from support.csv_file import csv_file
from support.downloads import download
from support.report import Column, Report, Row
from support.spreadsheet import LongTab, long_workbook

# The association's yearly return asks for the first five.
_KEYS = "first_name last_name salutation birth_date member_number email phone joined_on left_on"


def members_download(club: Club, extension: str, *, with_former: bool) -> HttpResponse:
    report = members_report(club, with_former=with_former)
    file = (
        csv_file(report) if extension == "csv" else long_workbook([LongTab(_("Members"), report)])
    )
    return download(file, club, _("Members"), timezone.localdate(), extension=extension)


def members_report(club: Club, *, with_former: bool = False) -> Report:
    labels = {field.key: str(capfirst(field.label)) for field in OF_A_MEMBER}
    headings = [labels[key] for key in [*_KEYS.split(), "former", "by_initials"]]
    columns = [Column(heading) for heading in [*headings, str(capfirst(_("club number")))]]
    members = members_of(club, active=None if with_former else True)
    rows = [[*_row(member), club.association_number] for member in members]
    if any(member.person.pass_number for member in members):
        columns.append(Column(labels["pass_number"]))
        for row, member in zip(rows, members, strict=True):
            row.append(member.person.pass_number)
    subtitle = f"{_('Members')} · {date_format(timezone.localdate())}"
    return Report(club.name, subtitle, columns, rows, key_columns=2)


def _row(member: Member) -> Row:
    person = member.person
    return [
        person.first_name,
        person.last_name,
        person.get_salutation_display(),
        person.birth_date,
        member.member_number,
        member.email,
        member.phone,
        member.joined_on,
        member.left_on,
        "" if member.is_active else _("yes"),
        _("yes") if person.by_initials else "",
    ]
