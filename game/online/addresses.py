"""Where a host listens, and what it calls itself in an invitation."""

import re
import socket
from contextlib import suppress
from ipaddress import ip_address
from typing import Annotated

from msgspec import Meta

from game.errors import InputError
from game.rules.frozen import Frozen
from game.text import tr

DEFAULT_PORT = 47610
LOOPBACK = "127.0.0.1"
EVERYWHERE = ""
"""As a host to listen on: every address of this machine."""

_LAST_PORT = 65535
_NAME = r"(?:[\w-]{1,63}\.){0,8}[\w-]{1,63}\.?"
_WRITTEN = re.compile(
    rf"(?:\[(?P<six>[0-9a-fA-F:.]+(?:%\w+)?)\]|(?P<name>{_NAME}))(?::(?P<port>[0-9]{{1,9}}))?", re.ASCII
)


class Address(Frozen, frozen=True, array_like=True):
    host: str
    port: Annotated[int, Meta(ge=0, le=_LAST_PORT)]

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @classmethod
    def parse(cls, text: str, default_port: int | None = None) -> "Address":
        """Read ``HOST:PORT``, where an IPv6 address is in square brackets."""
        parts = _WRITTEN.fullmatch(text.strip())
        port = int(parts["port"]) if parts and parts["port"] else default_port
        if parts is None or port is None:
            raise InputError(text, tr("write an address as HOST:PORT, such as 192.168.1.20:47610"))
        if port > _LAST_PORT:
            raise InputError(text, tr("a port is at most {most}", most=_LAST_PORT))
        return cls(parts["six"] or parts["name"], port)

    @property
    def is_loopback(self) -> bool:
        with suppress(ValueError):
            return ip_address(self.host).is_loopback
        return self.host.lower() == "localhost"

    @property
    def is_wildcard(self) -> bool:
        return self.host in ("", "0.0.0.0", "::")


def own_addresses() -> list[str]:
    """Return this machine's IPv4 addresses, a home network's first. Only the system is asked."""
    import ifaddr

    try:
        found = [
            ip_address(ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)
        ]
    except OSError:
        return []
    usable = dict.fromkeys(str(each) for each in found if not (each.is_loopback or each.is_link_local))
    return sorted(usable, key=lambda text: (not text.startswith("192.168."), text.startswith("172.")))


def listening_socket(address: Address) -> socket.socket:
    both = not address.host and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if both or ":" in address.host else socket.AF_INET
    try:
        listener = socket.create_server((address.host, address.port), family=family, dualstack_ipv6=both)
    except OSError as error:
        cause = tr(
            "cannot listen there ({reason}). The port may be in use, or the address not this machine's",
            reason=str(error.strerror or error).partition(" (while")[0],
        )
        raise InputError(str(address), cause) from None
    # Connections inherit this, or a small answer would be held back. asyncio sets it only on its own sockets.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
