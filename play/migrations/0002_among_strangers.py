from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="room", name="among_strangers", field=models.BooleanField(default=False)
        ),
    ]
