"""Two people of a stored table turn out to be one."""

from clubs.models import Person
from skatcore.competition.seasons import SeriesResult
from tournaments.models import Season, SeasonPlace
from tournaments.seasons.selectors.season_ranking import Held, Origin, places_of


def places_merge(stays: Person, goes: Person) -> None:
    """Ranks again from the results that the table holds, so no later correction comes in."""
    both = Season.objects.filter(places__person=stays).filter(places__person=goes)
    for season in both.distinct():
        places = list(season.places.select_related("person"))
        held = [Held(*row) for row in season.held]
        stands_for = {place.person_id: place.person_id for place in places} | {goes.pk: stays.pk}
        first: dict[str, int] = {}  # the first unit of each evening stands for it
        days = [first.setdefault(each.key.partition(".")[0], at) for at, each in enumerate(held)]
        results = [
            SeriesResult(stands_for[place.person_id], days[unit], unit, found[0])
            for unit, each in enumerate(held)
            for place in places
            # An average is worked out anew.
            if (found := place.results.get(each.key)) and not any(found[2:])
        ]
        origins = {place.person_id: Origin(place.club_name, place.division) for place in places}
        people = {place.person_id: place.person for place in places}
        members = {stands_for[p.person_id] for p in places if p.part != SeasonPlace.Part.GUESTS}
        season.places.all().delete()
        SeasonPlace.objects.bulk_create(
            places_of(
                season, held, results, people, guest_ids=people.keys() - members, origins=origins
            )
        )
