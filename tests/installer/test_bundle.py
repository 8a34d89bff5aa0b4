import io

from PIL import Image

from installer.build import icon_of
from installer.bundle import ROOT, pins_for_windows

PINS = """
# a comment
django==5.2
colorama==0.4 ; sys_platform == 'win32'
uvloop==0.21 ; os_name != 'nt'
numpy==2.4 ; python_full_version < '3.12' and platform_machine != 'x86_64'
numpy==2.5 ; python_full_version >= '3.12' and platform_machine != 'x86_64'
"""


def test_markers_are_judged_for_the_bundled_python_on_windows():
    assert pins_for_windows(PINS, "3.12.1") == ["django==5.2", "colorama==0.4", "numpy==2.5"]


def test_the_icon_opens_as_one():
    png = ROOT / "static/cards/icon-192.png"
    with Image.open(io.BytesIO(icon_of(png)), formats=["ICO"]) as icon, Image.open(png) as picture:
        assert icon.convert("RGBA").tobytes() == picture.convert("RGBA").tobytes()
