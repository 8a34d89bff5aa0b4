"""Skatwerk in a process of its own, with the real settings."""

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import httpx
from django.urls import reverse

from tests.harness.machine import LOOPBACK, free_port, wait_for

ROOT = Path(__file__).resolve().parents[2]
USERNAME, PASSWORD, TOKEN = "admin", "grand-ouvert-264", "264" * 13
INSTALL = f"""
from django.core.management import call_command
from rest_framework.authtoken.models import Token
call_command("migrate", verbosity=0)
admin = User.objects.create_superuser({USERNAME!r}, password={PASSWORD!r})
Token.objects.create(user=admin, key={TOKEN!r})
"""
AS_INSTALLED = "tests.harness.as_installed"
NOT_INHERITED = ("DJANGO_", "SKATWERK_", "DATABASE_URL", "REDIS_URL", "SECRET_KEY")


class Server:
    """One installation. Its admin is a superuser who belongs to no club yet.

    `environment` chooses the shape, as for a user. `copy_of` starts from another's data folder.
    """

    username, password, token = USERNAME, PASSWORD, TOKEN

    def __init__(self, folder, copy_of=None, **environment):
        self.data = folder / "data"
        if copy_of:
            shutil.copytree(copy_of.data, self.data)
        self.port = free_port()
        self.url = f"http://{LOOPBACK}:{self.port}"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(NOT_INHERITED)}
        self.environment = {**inherited, "SKATWERK_DATA": str(self.data), **environment}
        self.api = httpx.Client(
            base_url=f"{self.url}/api/v1/",
            headers={"Authorization": f"Token {TOKEN}"},
            timeout=30,
            trust_env=False,
        )
        self.process = None
        self._processes = []
        self._log_file = folder / "log"
        self._log_file.touch()
        self._checked = 0

    @property
    def log(self):
        return self._log_file.read_text(errors="replace")

    def install(self):
        """Migrate, and create the admin."""
        self.python(INSTALL)
        return self

    def start(self, *arguments):
        """Also starts again after `stop` or `kill`, on the same port."""
        serve = ("serve", "--host", LOOPBACK, "--port", self.port, "--no-browser")
        self.process = self._spawn(*serve, *arguments)
        self._wait_until(self.process, self._is_ready)
        return self

    def start_for_link(self, *arguments):
        """For one that may not be ready. Returns the link that it prints for its operator."""
        before = len(self.log)
        serve = ("serve", "--host", LOOPBACK, "--port", self.port, "--no-browser")
        self.process = self._spawn(*serve, *arguments)
        self._wait_until(self.process, lambda: "/setup/" in self.log[before:])
        return self.url + re.search(r"/setup/\S+", self.log[before:])[0]

    def start_worker(self, *arguments):
        before = len(self.log)
        worker = self._spawn("worker", *arguments)
        self._wait_until(worker, lambda: "The worker is running" in self.log[before:])
        return worker

    def stop(self, how=signal.SIGTERM):
        """Returns the exit code."""
        self.process.send_signal(how)
        return self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self, *arguments):
        self.kill()
        return self.start(*arguments)

    def manage(self, *arguments, check=True):
        """Run a command on this installation to its end."""
        options = {"capture_output": True, "text": True, "timeout": 120}
        done = self._run(subprocess.run, "skatwerk", arguments, **options)
        assert not (check and done.returncode), done.stderr
        return done

    def python(self, code):
        """What `code` prints in Django's shell, where the models are imported already."""
        return self.manage("shell", "--verbosity", 0, "--command", code).stdout

    def socket_url(self, path):
        return f"ws://{LOOPBACK}:{self.port}/{path.lstrip('/')}"

    def session_cookie(self):
        """The Cookie header of a new session of the admin, for WebSockets."""
        with httpx.Client(base_url=self.url, timeout=30, trust_env=False) as client:
            csrf = client.get(reverse("login")).cookies["csrftoken"]
            form = {"username": USERNAME, "password": PASSWORD, "csrfmiddlewaretoken": csrf}
            return f"sessionid={client.post(reverse('login'), data=form).cookies['sessionid']}"

    def forget_log(self):
        """After a failure that the test caused on purpose."""
        self._checked = len(self.log)

    def check_log(self):
        log = self.log
        news, self._checked = log[self._checked :], len(log)
        assert "Traceback" not in news, f"The server's log shows a traceback:\n{news}"

    def close(self):
        self.api.close()
        for process in self._processes:
            process.kill()
            process.wait()

    def _run(self, runner, module, arguments, **options):
        command = [sys.executable, "-m", module, *map(str, arguments)]
        return runner(command, cwd=ROOT, env=self.environment, stdin=subprocess.DEVNULL, **options)

    def _spawn(self, *arguments):
        with self._log_file.open("ab") as log:
            process = self._run(subprocess.Popen, AS_INSTALLED, arguments, stdout=log, stderr=log)
        self._processes.append(process)
        return process

    def _wait_until(self, process, ready):
        wait_for(lambda: process.poll() is not None or ready(), "Skatwerk to start")
        assert process.poll() is None, f"Skatwerk did not start:\n{self.log}"

    def _is_ready(self):
        try:
            return self.api.get(f"{self.url}/healthz").status_code == 200
        except httpx.TransportError:
            return False
