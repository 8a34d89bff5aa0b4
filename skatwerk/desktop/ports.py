import errno
import socket

# Always tried in this order, so that printed QR codes stay right from one start to the next.
PORTS = range(8000, 8020)
# Windows lets a program have all addresses although another holds the one that `localhost` means.
_ADDRESSES = (("", socket.AF_INET), ("127.0.0.1", socket.AF_INET), ("::1", socket.AF_INET6))


def first_free(ports: range) -> int:
    for port in ports:
        if not any(_is_taken(host, port, family) for host, family in _ADDRESSES):
            return port
    with socket.create_server(("", 0)) as any_port:
        return int(any_port.getsockname()[1])


def _is_taken(host: str, port: int, family: socket.AddressFamily) -> bool:
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:  # any other error means that this computer has no IPv6
        return error.errno in (errno.EADDRINUSE, errno.EACCES)
    return False
