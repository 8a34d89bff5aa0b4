from django.db import migrations
from django.db.models import F


def rank_again(apps, schema_editor):
    """Stored standings gain a mark for byes once the sweep finds them behind."""
    with_byes = apps.get_model("tournaments", "Bye").objects.values("series__tournament")
    tournaments = apps.get_model("tournaments", "Tournament").objects.filter(pk__in=with_byes)
    tournaments.update(version=F("version") + 1)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0022_own_goods_and_payments")]

    operations = [migrations.RunPython(rank_again, migrations.RunPython.noop)]
