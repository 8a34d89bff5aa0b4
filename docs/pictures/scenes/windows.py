"""The real installer and the small window, under Wine. INSTALLER names the built file."""

import os
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw, ImageGrab

from docs.pictures.stage import LOCALES, QUALITY, Stage
from installer.check import CLOSE_THE_WINDOW, Laptop, wait_for
from installer.wine import Wine, windows
from skatwerk.manual.chapters import PICTURE_SCALE

PYTHON = "AppData/Local/Programs/Skatwerk/python.exe"
# In the installer's window. Only its first and last page have the dark panel.
MAIN_BUTTON, PANEL = (486, 427, 599, 457), (10, 300)
RING_COLOUR = "#e8590c"
SETTLING_SECONDS, INSTALLING_SECONDS = 5, 900


def take(stage: Stage) -> None:
    if not (installer := os.environ.get("INSTALLER")):
        print("windows: the pictures stay as they are, since INSTALLER names no installer.")
        return
    with TemporaryDirectory() as scratch, windows(Path(scratch, "wine")) as wine:
        laptop, dots = Laptop(wine, Path(installer).resolve()), str(round(96 * PICTURE_SCALE))
        desktop = r"HKCU\Control Panel\Desktop"
        wine.run("reg", "add", desktop, "/v", "LogPixels", "/t", "REG_DWORD", "/d", dots, "/f")
        for language, locale in LOCALES.items():
            wine.speak(locale.replace("-", "_"))
            for name, picture in install(laptop).items():
                picture.save(stage.file(f"windows-{name}", language), quality=QUALITY)


def install(laptop: Laptop) -> dict[str, Image.Image]:
    wine, pictures = laptop.wine, {}
    laptop.opened.write_text("")
    wine.launch("start", "/unix", laptop.installer)
    setup = Window(wine, "Skatwerk")
    for name in ("install", "finish"):
        wait_for(setup.has_panel, f"the page to {name}", INSTALLING_SECONDS)
        time.sleep(SETTLING_SECONDS)
        pictures[name] = setup.picture(mark=MAIN_BUTTON)
        setup.click(MAIN_BUTTON)
        time.sleep(SETTLING_SECONDS)
    wait_for(laptop.opened.read_text, "the browser to open", INSTALLING_SECONDS)
    time.sleep(SETTLING_SECONDS)
    pictures["running"] = Window(wine, "^Skatwerk$").picture()
    wine.run(laptop.home / PYTHON, "-c", CLOSE_THE_WINDOW)
    return pictures


class Window:
    """Without its frame, which is Wine's own."""

    def __init__(self, wine: Wine, title: str) -> None:
        self.display = wine.environment["DISPLAY"]
        self.id = self._xdotool("search", "--sync", "--onlyvisible", "--name", title).split()[0]

    def picture(self, mark: tuple[int, int, int, int] | None = None) -> Image.Image:
        lines = self._xdotool("getwindowgeometry", "--shell", self.id).split()
        x, y, width, height = (int(line.partition("=")[2]) for line in lines[1:5])
        picture = ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display)
        if mark:
            left, top, right, bottom = mark
            ring = left - 9, top - 9, right + 9, bottom + 9
            ImageDraw.Draw(picture).rounded_rectangle(ring, 10, outline=RING_COLOUR, width=6)
        return picture

    def has_panel(self) -> bool:
        return self.picture().convert("L").getpixel(PANEL) < 64

    def click(self, box: tuple[int, int, int, int]) -> None:
        self._xdotool("mousemove", "--window", self.id, box[0] + 8, box[1] + 8, "click", 1)
        self._xdotool("mousemove", 0, 0)

    def _xdotool(self, *words: object) -> str:
        environment = os.environ | {"DISPLAY": self.display}
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=environment, text=True, timeout=300)
