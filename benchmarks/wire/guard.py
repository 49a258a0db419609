"""Keep a process on loopback, so that a missed setting can never reach the real Discord."""

import ipaddress
import socket
from collections.abc import Callable
from typing import Any

import aiohttp
import discord
import yarl


class OffLoopback(RuntimeError):
    """Not an OSError, which discord.py would retry."""


def check(address: object) -> None:
    """Pass a loopback address, given as a number or in a tuple. Any name is refused unresolved."""
    host = address[0] if isinstance(address, tuple) else address
    try:
        if isinstance(host, str) and ipaddress.ip_address(host).is_loopback:
            return
    except ValueError:
        pass
    raise OffLoopback(f"only loopback may be reached, not {host!r}")


def guard_lookup(lookup: Callable[..., Any]) -> Callable[..., Any]:
    """Wrap a function whose first argument is a host."""

    def guarded(host: object, *args: Any, **kwargs: Any) -> Any:
        check(host)
        return lookup(host, *args, **kwargs)

    return guarded


def guard_method(method: Callable[..., Any], arguments: int) -> Callable[..., Any]:
    """Wrap a socket method that ends in an address when it has at least so many arguments."""

    def guarded(self: socket.socket, *args: Any) -> Any:
        if len(args) >= arguments and self.family != socket.AF_UNIX:
            check(args[-1])
        return method(self, *args)

    return guarded


def refuse_lookup(*args: Any) -> None:
    """Reverse look-ups may ask a name server even about loopback."""
    raise OffLoopback("no names are looked up")


def confine(port: int) -> None:
    """Point discord.py at the stand-in, and refuse every other host in this process."""
    for name in ("getaddrinfo", "gethostbyname"):
        setattr(socket, name, guard_lookup(getattr(socket, name)))
    for name in ("gethostbyname_ex", "gethostbyaddr", "getnameinfo"):
        setattr(socket, name, refuse_lookup)
    for name, arguments in {"connect": 1, "connect_ex": 1, "sendto": 2, "sendmsg": 4}.items():
        setattr(socket.socket, name, guard_method(getattr(socket.socket, name), arguments))
    # If aiodns is installed, aiohttp would look names up without Python's sockets.
    vars(aiohttp.connector)["DefaultResolver"] = aiohttp.ThreadedResolver
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/")
