"""A season's table as it leaves the club."""

from django.utils.translation import gettext as _

from clubs.letterhead import letterhead_of
from support.report import shown
from support.sharing.bulletin import Bulletin, Figure, Line, provisional
from tournaments.seasons.selectors.seasons import SeasonTable


def season_bulletin(table: SeasonTable) -> Bulletin:
    season = table.season
    as_of = shown(table.units[-1].date) if table.units else ""
    return Bulletin(
        title=season.name,
        subtitle=_("Season table"),
        letterhead=letterhead_of(season.club),
        state=_("Final table") if season.closed_at else provisional(as_of),
        is_provisional=not season.closed_at,
        name_heading=_("Name"),
        total_heading=table.score_heading,
        figures=[Figure(table.units_heading, on_picture=True)],
        lines=[
            Line(
                row.place.rank,
                row.shown_name(public=True),
                shown(row.score),
                [shown(row.played)],
                " · ".join(filter(None, [row.place.club_name, row.place.division])),
                part=part.title,
            )
            for part in table.parts
            for row in part.rows
        ],
    )
