"""This machine's addresses, and a port to listen on."""

import socket
from contextlib import suppress

import ifaddr

USUAL_PORT = 8264


def own_addresses() -> list[str]:
    """The IPv4 addresses under which others on the local network reach this machine."""
    addresses = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    return [ip for ip in addresses if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]


def listen(port: int, *, lan: bool) -> socket.socket:
    return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))


def listen_on_free_port(preferred: int | None, *, lan: bool) -> socket.socket:
    with suppress(OSError):
        return listen(preferred or USUAL_PORT, lan=lan)
    return listen(0, lan=lan)
