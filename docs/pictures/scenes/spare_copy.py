"""A laptop with a stick, as Windows shows one. This computer's own folders stay out of sight."""

from pathlib import Path
from unittest.mock import patch

from docs.pictures.stage import Stage


def take(stage: Stage) -> None:
    from support.backup.places import Drive
    from support.backup.restart import restart

    stick = Drive(Path("E:"), free_bytes=15 * 2**30, is_removable=True)
    backups = stage.url("backups")
    with (
        patch("clubs.views.backups.drives", new=lambda: [stick]),
        patch.object(restart, "stop_server", new=lambda: None),
    ):
        stage.shoot("spare-copy", backups, "main .card", mark="[name=folder]", height=380)
        stage.shoot("backup-file", backups, "main form.card")
        with patch("clubs.views.accounts.setup_is_open"):
            form, restore = stage.url("setup", "first-start"), stage.button("Restore a copy")
            stage.shoot("restore", form, signed_in=False, mark=restore, height=165)
