"""What the window says when something has gone wrong."""

import webbrowser
from pathlib import Path
from tkinter import Tk, messagebox

from skatwerk.desktop.language import gettext as _
from skatwerk.desktop.messages import Failure


def explanation(failure: Failure) -> str:
    return {
        Failure.ALREADY_RUNNING: _(
            "Skatwerk is already running in another window. Use that one, or restart the computer."
        ),
        Failure.FOLDER: _(
            "Skatwerk cannot read or write a file. Check that the disk is not full, and restart"
            " the computer."
        ),
        Failure.DATABASE: _(
            "Skatwerk cannot open its data. Check that the disk is not full, and restart the"
            " computer. If that does not help, choose “Restore a backup”."
        ),
        Failure.BACKUP: _(
            "The backup is damaged, comes from a newer Skatwerk, or could not be made."
            " Your data is unchanged."
        ),
        Failure.UNKNOWN: _("Skatwerk has stopped because of an error. Choose “Start again”."),
    }[failure]


def show_failure(root: Tk, failure: Failure, log: Path) -> None:
    if not log.exists():
        messagebox.showerror("Skatwerk", explanation(failure), parent=root)
        return
    help_ = _("If you ask someone for help, send them this file:")
    question = _("Show the folder with this file?")
    detail = f"{help_}\n{log}\n\n{question}"
    if messagebox.askyesno(
        "Skatwerk", explanation(failure), detail=detail, icon="error", default="no", parent=root
    ):
        webbrowser.open(str(log.parent))
