from pathlib import Path

from django.utils import timezone

from skatwerk.management.file_command import FileCommand
from support.backup.restore import backup_restore


class Command(FileCommand):
    help = "Replace everything stored by a backup or a spare copy, keeping what was there."

    def run(self, file: Path) -> str:
        made_at, replaced = backup_restore(file)
        done = f"Restored the backup of {timezone.localtime(made_at):%Y-%m-%d %H:%M}."
        return f"{done}\nWhat it replaced is kept in {replaced}" if replaced else done
