"""What imports did. Loaded with the app, through `club_records`."""

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models

from clubs.models import Club, Person


class Import(models.Model):
    """What an import did, so that it can be undone. Only its changes say anything of people."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="imports")
    scope = models.CharField(max_length=40)
    made_at = models.DateTimeField(auto_now_add=True)
    data = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    # By model, the highest id so far. Higher ones are results since the import.
    last_appearances = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"Import {self.pk} of {self.scope}"


class ImportChange(models.Model):
    made_by = models.ForeignKey(Import, models.CASCADE, related_name="changes")
    person = models.ForeignKey(Person, models.CASCADE, related_name="import_changes")
    is_new = models.BooleanField(default=False)
    fields = models.JSONField(default=dict, encoder=DjangoJSONEncoder)  # name: [before, after]
    # Ids and figures. Unlike `fields`, they outlast merging and anonymising.
    data = models.JSONField(default=dict, encoder=DjangoJSONEncoder)

    def __str__(self) -> str:
        return f"Change of person {self.person_id} by import {self.made_by_id}"
