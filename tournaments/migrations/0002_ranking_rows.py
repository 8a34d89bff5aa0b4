from django.db import migrations, models


def split_rankings(apps, schema_editor):
    """Without a stamp, each is ranked anew by the tournament's next run."""
    Ranking = apps.get_model("tournaments", "Ranking")
    for standings in apps.get_model("tournaments", "Standings").objects.iterator(100):
        Ranking.objects.bulk_create(
            Ranking(standings=standings, scope=scope, places=places)
            for scope, places in standings.tables.items()
        )
    # PostgreSQL alters no table while checks of its foreign keys are pending.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="Ranking",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("scope", models.CharField(max_length=5)),
                ("stamp", models.CharField(max_length=16)),
                ("places", models.JSONField()),
                (
                    "standings",
                    models.ForeignKey(
                        on_delete=models.CASCADE,
                        related_name="rankings",
                        to="tournaments.standings",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("standings", "scope"), name="scope_once")
                ],
            },
        ),
        migrations.AddField(
            model_name="standings",
            name="rests_until",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.RunPython(split_rankings),
        migrations.RemoveField(model_name="standings", name="tables"),
    ]
