"""Where this machine can be reached, and whether anybody else can reach the server."""

import ipaddress
import socket

import psutil

from bot.settings import Settings


def address_in(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    address = address_in(host)
    return address.is_loopback if address else host == "localhost"


def is_reachable(host: str, settings: Settings) -> bool:
    """A name in allowed_hosts means that a proxy brings other people to a loopback server."""
    return not is_loopback(host) or bool(settings.allowed_hosts)


def machine_names() -> set[str]:
    machine = socket.gethostname().lower()
    return {machine, f"{machine}.local"}


def own_addresses() -> list[str]:
    """This machine's, on the networks that it has joined."""
    found = (each for card in psutil.net_if_addrs().values() for each in card)
    return [a.address for a in found if a.family == socket.AF_INET and not is_loopback(a.address)]
