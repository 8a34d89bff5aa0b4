"""The system's Firefox and WebKitGTK. Playwright drives only its own builds of them.

Firefox speaks WebDriver BiDi itself, and WebKit classic WebDriver. Both take the same actions.
"""

import itertools
import json
import os
import signal
import subprocess
from base64 import b64decode
from contextlib import ExitStack, contextmanager, suppress

import httpx
from websockets.sync.client import connect

from tests.harness.machine import LOOPBACK, free_port, is_listening, program, wait_for

PATIENCE_SECONDS = 120
ENTER = "\ue007"
WATCH = """window.errors = [];
    addEventListener("pointerup", () => (window.released = true), true);
    addEventListener("click", () => (window.clicked = true), true);
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));"""
# A point at which a tap reaches the element, since cards cover each other.
FREE_POINT = """(selector) => {
  const target = document.querySelector(selector);
  if (!target || target.disabled) return null;
  window.clicked = window.released = false;
  target.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = target.getBoundingClientRect();
  return [0.5, 0.15].map((part) => [x + width * part, y + height / 3].map(Math.round))
    .find((point) => target.contains(document.elementFromPoint(...point)));
}"""
# A first start would otherwise call on its maker's servers.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
}


class Window:
    """What a test does in either browser."""

    def evaluate(self, function, argument=None):
        call = f"JSON.stringify(({function})({json.dumps(argument)}) ?? null)"
        return json.loads(self._evaluate(call))

    def goto(self, url):
        self._navigate(url)
        self.evaluate(f"() => {{ {WATCH} }}")

    def errors(self):
        """What scripts have thrown since `goto`."""
        return self.evaluate("() => window.errors")

    def wait_for(self, function, argument=None):
        what = f"{function} of {argument}"
        return wait_for(lambda: self.evaluate(function, argument), what, PATIENCE_SECONDS)

    def texts(self, selector):
        read = "(all) => [...document.querySelectorAll(all)].map((each) => each.textContent.trim())"
        return self.evaluate(read, selector)

    def expect_texts(self, selector, texts):
        wait_for(lambda: self.texts(selector) == texts, f"{texts} in {selector}", PATIENCE_SECONDS)

    def style(self, selector, name):
        read = "([one, name]) => getComputedStyle(document.querySelector(one))[name]"
        return self.evaluate(read, [selector, name])

    def click(self, selector):
        """For what stays on the page. A press that a redraw has swallowed is repeated."""
        wait_for(lambda: self._try_click(selector), f"a click on {selector}", PATIENCE_SECONDS)

    def _try_click(self, selector):
        if not (point := self.evaluate(FREE_POINT, selector)):
            return False
        steps = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        move = {"type": "pointerMove", "x": point[0], "y": point[1], "duration": 0}
        self._perform({"type": "pointer", "id": "mouse", "actions": [move, *steps]})
        self.wait_for("() => window.released")
        return self.evaluate("() => window.clicked")

    def type(self, text):
        keys = text.replace("\n", ENTER)
        steps = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keyboard", "actions": steps})

    def screenshot(self, file):
        file.write_bytes(b64decode(self._screenshot()))


class Firefox(Window):
    def __init__(self, socket):
        self._socket, self._ids = socket, itertools.count()
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self._tab, viewport=viewport)

    def _navigate(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def _evaluate(self, expression):
        target = {"context": self._tab}
        done = self._send(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        assert done["type"] == "success", done["exceptionDetails"]["text"]
        return done["result"]["value"]

    def _perform(self, source):
        self._send("input.performActions", context=self._tab, actions=[source])

    def _screenshot(self):
        return self._send("browsingContext.captureScreenshot", context=self._tab)["data"]

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(PATIENCE_SECONDS))
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit(Window):
    def __init__(self, client):
        self._client, self._session = client, "/session"
        self._session += "/" + self._send("", {"capabilities": {}})["sessionId"]

    def resize(self, width, height):
        """Of the window, whose toolbar takes a little of the height and needs some width."""
        self._send("/window/rect", {"width": width, "height": height})

    def _navigate(self, url):
        self._send("/url", {"url": url})
        self.wait_for("() => document.readyState === 'complete'")

    def _evaluate(self, expression):
        return self._send("/execute/sync", {"script": f"return {expression}", "args": []})

    def _perform(self, source):
        self._send("/actions", {"actions": [source]})

    def _screenshot(self):
        return self._send("/screenshot")

    def _send(self, path, body=None):
        answer = self._client.request("POST" if body else "GET", self._session + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]


@contextmanager
def firefox(folder):
    port = free_port()
    command = [program("firefox-esr"), "--headless", "--no-remote", "--profile", folder]
    lines = (f'user_pref("{name}", {json.dumps(to)});' for name, to in FIREFOX_PREFERENCES.items())
    (folder / "user.js").write_text("\n".join(lines))
    with _running([*command, f"--remote-debugging-port={port}"], folder):
        # It listens a moment before it answers.
        log = folder / "log"
        wait_for(lambda: b"BiDi listening" in log.read_bytes(), "Firefox", PATIENCE_SECONDS)
        options = {"proxy": None, "max_size": None, "ping_interval": None}
        address = f"ws://{LOOPBACK}:{port}/session"
        with connect(address, open_timeout=PATIENCE_SECONDS, **options) as socket:
            yield Firefox(socket)


@contextmanager
def webkit(folder):
    driver, xvfb, port = program("WebKitWebDriver"), program("Xvfb"), free_port()
    with ExitStack() as stack:
        screen = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
        display = stack.enter_context(_running(screen, folder, stdout=subprocess.PIPE))
        environment = {
            "DISPLAY": f":{int(display.stdout.readline())}",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # there is no graphics card
        }
        stack.enter_context(_running([driver, f"--port={port}"], folder, environment))
        wait_for(lambda: is_listening(port), "WebKit's driver", PATIENCE_SECONDS)
        options = {"timeout": PATIENCE_SECONDS, "trust_env": False}
        client = httpx.Client(base_url=f"http://{LOOPBACK}:{port}", **options)
        yield WebKit(stack.enter_context(client))


@contextmanager
def _running(command, folder, environment=None, stdout=None):
    """In a process group of its own, which ends with it."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), **(environment or {})}
    with (folder / "log").open("ab") as log:
        options = {"stdout": stdout or log, "stderr": log, "start_new_session": True}
        with subprocess.Popen(command, env=environment, **options) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGTERM)
