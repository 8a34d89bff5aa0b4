from django.core.management.commands import makemessages

REFUSALS = (
    "IllegalError",
    "UnreadableError",
    "ConflictError",
    "LockedError",
    "TooManyError",
    "PlayersChangedError",
)


class Command(makemessages.Command):
    """Also collects the sentences of refusals, which are translated where they are shown."""

    xgettext_options = [
        *makemessages.Command.xgettext_options,
        *(f"--keyword={name}" for name in REFUSALS),
    ]
