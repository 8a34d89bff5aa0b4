"""A hall's network between a phone and the server: it can fail, and it can speak HTTPS."""

import asyncio
import ssl
import threading
from base64 import b64encode
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.harness.machine import LOOPBACK, free_port

KEY = ec.generate_private_key(ec.SECP256R1())
PUBLIC_KEY = KEY.public_key().public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)
# Browsers trust a loopback address as they trust HTTPS, so the phone needs another name for it.
HOST = "hall.test"
BROWSER_ARGUMENTS = [
    "--disable-gpu",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST} {LOOPBACK}",
    f"--ignore-certificate-errors-spki-list={b64encode(sha256(PUBLIC_KEY).digest()).decode()}",
]
REQUEST_LINE_END = b" HTTP/1.1\r\n"


class Wifi:
    """`state` is "up", "down" (refuses), "silent" (hangs) or "deaf" (loses the answers)."""

    def __init__(self, folder, https=False):
        self.port, self.state, self.server_port = free_port(), "up", None
        self.url = f"{'https' if https else 'http'}://{HOST}:{self.port}"
        self._https, self._open, self._forgotten = https, set(), set()
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        tls = _self_signed(folder / "hall.pem") if https else None
        self._listener = self._run(asyncio.start_server(self._serve, LOOPBACK, self.port, ssl=tls))

    def switch(self, state):
        """Connections that are open break."""
        self._run(self._switch(state))

    def forget_connections(self):
        """As while a phone sleeps: those that are open carry nothing more, and nobody is told."""
        self._forgotten = set(self._open)

    def close(self):
        self._loop.call_soon_threadsafe(self._listener.close)
        self.switch("down")
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(10)

    async def _switch(self, state):
        self.state = state
        for task in self._open:
            task.cancel()
        await asyncio.gather(*self._open, return_exceptions=True)
        self._open.clear()

    async def _serve(self, from_phone, to_phone):
        self._open.add(asyncio.current_task())
        with suppress(OSError, asyncio.CancelledError):
            if self.state == "silent":
                await from_phone.read()
            elif self.state != "down":
                await self._carry(from_phone, to_phone)
        to_phone.close()

    async def _carry(self, from_phone, to_phone):
        from_server, to_server = await asyncio.open_connection(LOOPBACK, self.server_port)
        this = asyncio.current_task()
        requests = asyncio.create_task(self._carry_requests(from_phone, to_server, this))
        try:
            while (answer := await from_server.read(65536)) and self.state == "up":
                if this not in self._forgotten:
                    to_phone.write(answer)
        finally:
            requests.cancel()
            to_server.close()

    async def _carry_requests(self, from_phone, to_server, connection):
        header = b"X-Forwarded-Proto: https\r\n" if self._https else b""
        with suppress(OSError):
            while request := await from_phone.read(65536):
                if connection not in self._forgotten:
                    to_server.write(request.replace(REQUEST_LINE_END, REQUEST_LINE_END + header))
        to_server.close()


def _self_signed(file):
    name = x509.Name.from_rfc4514_string(f"CN={HOST}")
    valid = datetime(2020, 1, 1, tzinfo=UTC), datetime(2120, 1, 1, tzinfo=UTC)
    builder = x509.CertificateBuilder(name, name, KEY.public_key(), 1, *valid)
    pem, unencrypted = Encoding.PEM, serialization.NoEncryption()
    file.write_bytes(
        KEY.private_bytes(pem, serialization.PrivateFormat.PKCS8, unencrypted)
        + builder.sign(KEY, hashes.SHA256()).public_bytes(pem)
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    return context
