"""start.py, and the files to double-click. Nothing here reaches the internet."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

import start
from tests.harness.machine import LOOPBACK, free_port

pytestmark = pytest.mark.processes
posix_only = pytest.mark.skipif(os.name == "nt", reason="for macOS and Linux")


@pytest.mark.parametrize(
    ("typed", "run"),
    [([], ["serve"]), (["--lan"], ["serve", "--lan"]), (["restore", "a"], ["restore", "a"])],
)
def test_arguments_name_a_command_or_go_to_serve(typed, run, monkeypatch):
    monkeypatch.setattr(start, "install", lambda groups: None)
    monkeypatch.setattr(start, "hand_over", lambda *command: command)
    assert start.main(typed) == ("skatwerk", *run)


@pytest.fixture
def this_python(monkeypatch):
    monkeypatch.setattr(start, "PIP", (sys.executable, "-m", "pip", "--isolated", *start.PIP[3:]))
    monkeypatch.setattr(start, "PYTHON", Path(sys.executable))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("no_proxy", LOOPBACK)


@pytest.mark.parametrize(
    ("newest", "cause"),
    [("3.10", "is too new for the package numba"), ("3.99", "kind of computer")],
)
def test_a_missing_wheel_is_not_blamed_on_the_internet(
    newest, cause, this_python, tmp_path, monkeypatch
):
    (tmp_path / "numba-1.0-cp310-cp310-win_amd64.whl").touch()
    (tmp_path / "numba-1.0.tar.gz").touch()
    monkeypatch.setattr(start, "NEWEST_PYTHON", newest)
    said = start.cause_of_failure("--no-index", "--find-links", str(tmp_path), "-I", "numba==1.0")
    assert cause in said and "internet" not in said


def test_a_missing_connection_is(this_python):
    nobody = f"http://{LOOPBACK}:{free_port()}/"
    assert "internet" in start.cause_of_failure("--index-url", nobody, "-I", "numba==1.0")


def test_the_project_is_found_under_umlauts_in_any_code_page(tmp_path, monkeypatch):
    root = tmp_path / "Jürgen Łoś"
    folder = root / ".venv"
    venv.create(folder)
    (root / "the_project.py").touch()
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    (packages / "_editable_impl_skatwerk.pth").write_text(str(root), "utf-8")
    python = folder / start.PYTHON.relative_to(start.VENV)
    monkeypatch.setattr(start, "ROOT", root)
    monkeypatch.setattr(start, "VENV", folder)
    start.spell_root_in_ascii()
    # As on Windows: file names are Unicode, and the locale's encoding is not UTF-8.
    like_windows = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "1"}
    subprocess.run([python, "-c", "import the_project"], env=like_windows, check=True)


@posix_only
@pytest.mark.parametrize("name", ["Skatwerk.command", "Skatwerk.sh"])
def test_a_double_click_runs_start_py_and_leaves_a_failure_on_the_screen(name, tmp_path):
    folder = tmp_path / "Jürgens Skat"
    folder.mkdir()
    for file in start.ROOT.glob("Skatwerk.*"):
        shutil.copy(file, folder)
    (folder / "start.py").write_text("print('started'); raise SystemExit(3)")
    terminal = tmp_path / "x-terminal-emulator"
    terminal.write_text('#!/bin/sh\nshift; echo "in a terminal"; exec "$@"')
    terminal.chmod(0o755)
    environment = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    done = subprocess.run([folder / name], env=environment, input=b"\n", capture_output=True)
    assert done.returncode == 3
    assert b"started\n\nPress Enter" in done.stdout
    assert done.stdout.startswith(b"in a terminal") == name.endswith(".sh")
