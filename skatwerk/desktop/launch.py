"""One window for a data folder, however often the icon is clicked."""

import ctypes
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import gettempdir
from tkinter import Tk

from filelock import FileLock, Timeout

from skatwerk.data_folder import data_folder
from skatwerk.desktop.server import Server
from skatwerk.desktop.window import Window

LOG = "skatwerk-log.txt"


def main() -> None:
    folder = data_folder()
    knock, log = folder / "window.knock", folder / LOG
    with ExitStack() as held:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            held.enter_context(FileLock(folder / "window.lock").acquire(blocking=False))
            knock.unlink(missing_ok=True)
        except Timeout:
            knock.touch()  # the window that is there looks for this, and opens the browser
            return
        except OSError:
            # The server will fail on this folder too, and the window will say so.
            log = Path(gettempdir(), LOG)
        if sys.platform == "win32":
            ctypes.windll.user32.SetProcessDPIAware()  # or Windows enlarges it into a blur
        root = Tk(className="Skatwerk")
        Window(root, Server(log), knock)
        root.mainloop()
