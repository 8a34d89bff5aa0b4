"""Two people of a stored table turn out to be one."""

from clubs.models import Person
from skatcore.competition.seasons import SeriesResult
from tournaments.models import Season, SeasonPlace
from tournaments.seasons.selectors.season_ranking import Held, places_of


def places_merge(stays: Person, goes: Person) -> None:
    """Ranks again from the results that the table holds, so no later correction comes in."""
    both = Season.objects.filter(places__person=stays).filter(places__person=goes)
    for season in both.distinct():
        places = list(season.places.select_related("person"))
        held = [Held(*row) for row in season.held]
        stands_for = {place.person_id: place.person_id for place in places} | {goes.pk: stays.pk}
        results = [
            SeriesResult(stands_for[place.person_id], unit, unit, place.results[each.key][0])
            for unit, each in enumerate(held)
            for place in places
            if each.key in place.results
        ]
        people = {place.person_id: place.person for place in places}
        members = {stands_for[p.person_id] for p in places if p.part != SeasonPlace.Part.GUESTS}
        season.places.all().delete()
        SeasonPlace.objects.bulk_create(
            places_of(season, held, results, people, guest_ids=people.keys() - members)
        )
