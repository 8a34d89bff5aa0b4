"""The small window that shows that Skatwerk runs."""

import webbrowser
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from tkinter import Menu, PhotoImage, Tk, filedialog, font, messagebox, ttk
from typing import Any

from skatwerk.asset_folder import ASSETS
from skatwerk.data_folder import data_folder
from skatwerk.desktop.dialogs import show_failure
from skatwerk.desktop.language import gettext as _
from skatwerk.desktop.messages import Anew, Ask, Failure, Ready
from skatwerk.desktop.server import Server

LOOK_MILLISECONDS = 200


class Window:
    def __init__(self, root: Tk, server: Server, knock: Path) -> None:
        self.root, self.server, self.knock = root, server, knock
        self.state: Ready | Failure | None = None  # None while the server starts
        self._lay_out()
        root.protocol("WM_DELETE_WINDOW", self.quit)
        self.start()
        self._look()

    def _lay_out(self) -> None:
        root = self.root
        root.title("Skatwerk")
        root.resizable(False, False)
        font.nametofont("TkDefaultFont").configure(size=11)
        self._large = font.nametofont("TkDefaultFont").copy()
        self._large.configure(size=15, weight="bold")
        icon = PhotoImage(file=ASSETS / "static/cards/icon-192.png")
        root.iconphoto(True, icon)
        self._picture = icon.subsample(3)

        frame = ttk.Frame(root, padding="14p")
        frame.pack()
        frame.columnconfigure((0, 1), uniform="buttons", minsize="170p")
        self._heading = ttk.Label(frame, font=self._large, image=self._picture, compound="left")
        self._heading.grid(columnspan=2, sticky="w")
        self._note = ttk.Label(frame, wraplength="330p")
        self._note.grid(columnspan=2, sticky="w", pady="8p")

        def button(row: int, column: int, text: str, command: Callable[[], None]) -> ttk.Button:
            made = ttk.Button(frame, text=text, command=command, padding="3p" if row > 2 else "9p")
            made.grid(row=row, column=column, sticky="ew", padx="2p", pady="3p")
            made.bind("<Return>", lambda _event: made.invoke())
            return made

        self._main = button(2, 0, "", self.open)
        button(2, 1, _("Quit"), self.quit)
        self._password = button(3, 0, _("Forgotten password"), self.reset_password)
        self._restore = button(3, 1, _("Restore a backup"), self.restore)
        self._main.focus_set()

    def _show(self, state: Ready | Failure | None) -> None:
        self.state = state
        if isinstance(state, Ready):
            heading = _("Skatwerk is running")
            note = _("You work in the browser. Leave this window open, or make it small.")
        elif state:
            heading, note = _("Skatwerk is not running"), _("Phones cannot reach it now.")
        else:
            heading = _("Skatwerk is starting …")
            note = _("The browser opens by itself. The first time, this can take a minute.")
        self._heading["text"], self._note["text"] = f" {heading}", note
        if isinstance(state, Failure):
            self._main.configure(text=_("Start again"), command=self.start)
        else:
            self._main.configure(text=_("Open Skatwerk"), command=self.open)
        self._main["state"] = self._restore["state"] = "normal" if state else "disabled"
        self._password["state"] = "normal" if isinstance(state, Ready) else "disabled"

    def _look(self) -> None:
        self.root.after(LOOK_MILLISECONDS, self._look)
        if not isinstance(self.state, Failure) and (news := self.server.news()):
            self._hear(news)
        with suppress(OSError):  # nobody has knocked
            self.knock.unlink()
            self.root.deiconify()
            self.root.lift()
            self.open()

    def _hear(self, news: Ready | Anew | Failure) -> None:
        if isinstance(news, Failure):
            self._fail(news)
        elif isinstance(news, Anew):
            self._show(None)
        else:
            self._show(news)
            if not news.is_in_the_browser:
                self.open()

    def _fail(self, failure: Failure) -> None:
        self.server.stop()
        self._show(failure)
        self.root.deiconify()
        show_failure(self.root, failure, self.server.log)

    def _ask(self, question: Ask) -> Any:
        """None if there is no server to answer."""
        if isinstance(self.state, Ready):
            answer = self.server.ask(question)
            if not isinstance(answer, Anew | Failure):
                return answer
            self._hear(answer)
        return None

    def _browse(self, path: str | None) -> None:
        if path and isinstance(self.state, Ready):
            address = f"http://localhost:{self.state.port}{path}"
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()

    def _confirmed(self, question: str) -> bool:
        return messagebox.askyesno("Skatwerk", question, default="no", parent=self.root)

    def start(self, backup: Path | None = None) -> None:
        self._show(None)
        self.server.start(backup)

    def open(self) -> None:
        self._browse(self._ask(Ask.START_PAGE))

    def reset_password(self) -> None:
        links = self._ask(Ask.PASSWORD_LINKS)
        if not links:
            self.open()  # the set-up, since there is no admin yet
        elif len(links) == 1:
            self._browse(*links.values())
        else:
            names, below = Menu(self.root, tearoff=False), self._password
            for name, path in links.items():
                names.add_command(label=name, command=partial(self._browse, path))
            names.tk_popup(below.winfo_rootx(), below.winfo_rooty() + below.winfo_height())

    def restore(self) -> None:
        chosen = filedialog.askopenfilename(
            parent=self.root,
            title=_("Restore a backup"),
            initialdir=data_folder() / "snapshots",
            filetypes=[(_("Backups"), "*.skatwerk")],
        )
        question = _("Replace everything by %(file)s? Skatwerk keeps a copy of what it replaces.")
        if chosen and self._confirmed(question % {"file": Path(chosen).name}):
            self.server.stop()
            self.start(Path(chosen))

    def quit(self) -> None:
        question = _("A series is still in play, and phones will lose Skatwerk. Quit anyway?")
        if not self._ask(Ask.SERIES_RUNS) or self._confirmed(question):
            self._heading["text"] = " " + _("Skatwerk is quitting …")
            self.root.update_idletasks()
            self.server.stop()
            self.root.destroy()
