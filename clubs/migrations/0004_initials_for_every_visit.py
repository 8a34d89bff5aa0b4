from collections import defaultdict

from django.db import migrations

from skatcore.matching.names import read_name

APPEARANCES = [
    ("Entrant", "person", "tournament__club"),
    ("Entrant", "partner", "tournament__club"),
    ("Occupant", "person", "series__tournament__club"),
    ("ImportedResult", "person", "evening__club"),
]


def spread_the_wish(apps, schema_editor):
    """Each visit of a guest had its own record, and those after his wish showed the whole name."""
    records, shy = defaultdict(set), set()
    for model, who, club in APPEARANCES:
        rows = apps.get_model("tournaments", model).objects.filter(
            **{f"{who}__isnull": False, f"{who}__memberships": None, f"{club}__isnull": False}
        )
        details = [f"{who}__{name}" for name in ("first_name", "last_name", "by_initials")]
        for club_id, pk, first, last, by_initials in rows.values_list(
            club, who, *details
        ).iterator():
            key = club_id, read_name(f"{first} {last}").key
            records[key].add(pk)
            if by_initials and key[1]:
                shy.add(key)
    for key in shy:
        apps.get_model("clubs", "Person").objects.filter(pk__in=records[key]).update(
            by_initials=True
        )


class Migration(migrations.Migration):
    dependencies = [("clubs", "0003_undoable_imports"), ("tournaments", "0001_initial")]

    operations = [migrations.RunPython(spread_the_wish, migrations.RunPython.noop)]
