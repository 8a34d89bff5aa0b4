from django.db import models


class Installation(models.Model):
    """The single row of settings that belong to this computer rather than to a club."""

    allow_phones = models.BooleanField(default=False)
    chosen_host = models.CharField(max_length=45, blank=True)
    printed_address = models.CharField(max_length=200, blank=True)
    setup_token = models.CharField(max_length=22, blank=True)

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(pk=1), name="one_installation")]

    def __str__(self) -> str:
        return "Installation"

    @classmethod
    def current(cls) -> "Installation":
        return cls.objects.filter(pk=1).first() or cls(pk=1)

    @classmethod
    def change(cls, **values: object) -> None:
        cls.objects.update_or_create(pk=1, defaults=values)


class Restore(models.Model):
    """The data went back in time: what was stored between these two moments is missing."""

    reaches = models.DateTimeField()
    restored_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Restored at {self.restored_at}"

    @classmethod
    def latest(cls) -> "Restore | None":
        return cls.objects.order_by("pk").last()


class Counter(models.Model):
    """How often something happened in a window of time. In the database, for all processes."""

    key = models.CharField(max_length=200, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key


class MadeFile(models.Model):
    """A file that a task makes for the one who asked. In the database, for all processes."""

    class State(models.TextChoices):
        WAITING = "waiting"
        MAKING = "making"
        READY = "ready"
        FAILED = "failed"

    # An account or a session.
    owner = models.CharField(max_length=60)
    kind = models.CharField(max_length=40)
    subject = models.PositiveBigIntegerField()
    language = models.CharField(max_length=10)
    state = models.CharField(max_length=7, choices=State, default=State.WAITING)
    percent = models.PositiveSmallIntegerField(default=0)
    # Only the latest attempt may write.
    attempt = models.PositiveSmallIntegerField(default=0)
    # When the sweep takes its task for lost.
    due_at = models.DateTimeField(null=True, db_index=True)
    expires_at = models.DateTimeField(db_index=True)
    name = models.CharField(max_length=255, blank=True)
    # Last, so that SQLite reaches the other columns without reading through it.
    content = models.BinaryField(default=b"")

    class Meta:
        indexes = [models.Index(fields=["owner"], name="made_file_owner")]

    def __str__(self) -> str:
        return self.name or self.kind

    @property
    def is_pending(self) -> bool:
        return self.state in (self.State.WAITING, self.State.MAKING)


class SentForm(models.Model):
    """A form that has been carried out, or is being so. See `support.sent_forms`."""

    # Digests: of one showing of a form, of what was in it, and of the browser's last receipt.
    form = models.CharField(max_length=64)
    content = models.CharField(max_length=64)
    receipt = models.CharField(max_length=64)
    sent_at = models.DateTimeField(auto_now_add=True, db_index=True)
    # The answer, once there is one.
    led_to = models.TextField(blank=True)
    cookies = models.JSONField(default=list)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["form", "content"], name="sent_once")]

    def __str__(self) -> str:
        return self.form
