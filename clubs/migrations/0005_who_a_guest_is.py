from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("clubs", "0004_initials_for_every_visit")]

    operations = [
        migrations.AddField(
            model_name="person",
            name="club_name",
            field=models.CharField(blank=True, default="", editable=False, max_length=100),
        ),
        # True for whoever is stored already, and false from here on.
        migrations.AddField(
            model_name="person",
            name="is_unmatched",
            field=models.BooleanField(default=True, editable=False),
        ),
        migrations.AlterField(
            model_name="person",
            name="is_unmatched",
            field=models.BooleanField(default=False, editable=False),
        ),
    ]
