"""Where phones find this server, and whether they may come in."""

from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings

from support.models import Installation

# Adapters of containers, virtual machines and tunnels lead nowhere in a hall.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "virtual", "vmware", "tun", "wg")


@dataclass
class Listening:
    port: int = 8000
    lan: bool = False


listening = Listening()


def always_open() -> bool:
    return bool(settings.PUBLIC_URL) or listening.lan


def phones_allowed() -> bool:
    return always_open() or Installation.current().allow_phones


def lan_hosts() -> list[str]:
    """This computer's addresses, the likeliest first."""
    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL), ip_address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [(virtual, ip) for virtual, ip in found if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda item: (item[0], not str(item[1]).startswith("192.168.")))
    return [str(ip) for _, ip in usable]


def shared_address() -> str:
    """The address for QR codes and links. Empty when no other device could open one."""
    if settings.PUBLIC_URL:
        host = urlsplit(settings.PUBLIC_URL).hostname or ""
        is_loopback = host in ("localhost", "::1") or host.startswith("127.")
        return "" if is_loopback else str(settings.PUBLIC_URL)
    installation = Installation.current()
    hosts = lan_hosts() if listening.lan or installation.allow_phones else []
    if not hosts:
        return ""
    host = installation.chosen_host if installation.chosen_host in hosts else hosts[0]
    return f"http://{host}:{listening.port}"


def shared_link(path: str) -> str:
    address = shared_address()
    return address + path if address else ""


def address_for_printing() -> str:
    """The shared address, remembered so that the desk can warn once printed codes are outdated."""
    address = shared_address()
    if address and address != Installation.current().printed_address:
        Installation.change(printed_address=address)
    return address


def outdated_printed_address() -> str:
    printed, now = Installation.current().printed_address, shared_address()
    return printed if now and printed != now else ""


def best_link(path: str) -> str:
    """For copying rather than scanning: at worst it works on this computer only."""
    return shared_link(path) or f"http://localhost:{listening.port}{path}"


def is_local_link(link: str) -> bool:
    return urlsplit(link).hostname == "localhost"


def has_public_address() -> bool:
    """Whether a link also works from outside the hall."""
    return bool(settings.PUBLIC_URL and shared_address())


def is_this_computer(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:  # a proxy on this computer passes on any text as the client's address
        return False
