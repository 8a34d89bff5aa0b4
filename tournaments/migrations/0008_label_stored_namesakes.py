from collections import defaultdict

from django.db import migrations

from clubs.labels import shown_together, stored_labels
from skatcore.matching import Identity


def label_namesakes(apps, schema_editor):
    entrants = apps.get_model("tournaments", "Entrant").objects
    occupants = apps.get_model("tournaments", "Occupant").objects
    tournaments, lists = defaultdict(dict), defaultdict(dict)
    places = defaultdict(list)
    seats = occupants.order_by("person").values_list(
        "series__tournament", "score_list", "person", "person__sort_name"
    )
    for tournament, score_list, pk, name in seats.iterator():
        (tournaments[tournament] if tournament else lists[score_list])[pk] = Identity(name)
        places[tournament].append((pk, name, score_list))
    for who in ("person", "partner"):
        rows = entrants.exclude(**{who: None}).values_list(
            "tournament", who, f"{who}__sort_name", "club_name", "start_number"
        )
        for tournament, pk, name, club, number in rows.iterator():
            tournaments[tournament][pk] = Identity(name, club=club, number=str(number))
            places[tournament].append((pk, name, None))
    for tournament, people in tournaments.items():
        namesakes = {pk: people[pk] for pk in sorted(shown_together(places[tournament]))}
        for pk, label in stored_labels(namesakes).items():
            entrants.filter(tournament=tournament, partner=pk, label="").update(label=label)
            entrants.filter(tournament=tournament, person=pk).update(label=label)
            occupants.filter(series__tournament=tournament, person=pk).update(label=label)
    for score_list, people in lists.items():
        for pk, label in stored_labels(people).items():
            occupants.filter(score_list=score_list, person=pk).update(label=label)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0007_namesake_labels")]

    operations = [migrations.RunPython(label_namesakes, migrations.RunPython.noop)]
