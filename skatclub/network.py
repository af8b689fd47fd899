"""This machine's addresses, and a port to listen on."""

import re
import socket
from contextlib import suppress

import ifaddr

USUAL_PORT = 8264
LOOPBACK = "127.0.0.1"
SWITCH_KEY = "skatclub.network_switch"  # in the WSGI environment of requests that our own server takes
# Virtual machines, containers and VPNs have addresses that no phone in the hall can reach.
_VIRTUAL = re.compile(r"^(br-|veth|u?tun|tap|wg)|docker|virbr|vbox|virtualbox|vmnet|vmware|hyper-v|vpn|tailscale", re.I)


def own_addresses() -> list[str]:
    """The IPv4 addresses under which others on the local network reach this machine, the likeliest first."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))
    ]
    return [ip for _virtual, _unusual, ip in sorted(found)]


def listen(port: int, *, lan: bool) -> socket.socket:
    return socket.create_server(("0.0.0.0" if lan else LOOPBACK, port))


def listen_on_free_port(preferred: int | None, *, lan: bool) -> socket.socket:
    with suppress(OSError):
        return listen(preferred or USUAL_PORT, lan=lan)
    return listen(0, lan=lan)
