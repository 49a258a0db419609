"""The stand-in's HTTP server: tokens, rate limits and faults, in front of the routes."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from random import Random
from typing import Any, TypeVar

from aiohttp import BodyPartReader, web
from pydantic_core import from_json, to_json

from benchmarks.wire.faults import Fault, Faults
from benchmarks.wire.interactions import Interactions
from benchmarks.wire.model import TOKEN, ApiError, Json
from benchmarks.wire.people import Person
from benchmarks.wire.rates import RateLimited, Rates
from benchmarks.wire.rest import BY_INTERACTION, Rest, find_route
from benchmarks.wire.sizes import REQUEST_BYTES
from benchmarks.wire.world import World

T = TypeVar("T")


class StandIn:
    """A Discord for one bot."""

    def __init__(self, *, limits: bool, shards: int, seed: int) -> None:
        self.port = 0
        self.world = World(shards, Random(seed))
        self.gateway = self.world.gateway
        self.rates = Rates(on=limits)
        self.faults = Faults(Random(seed))
        self.interactions = Interactions(self.world)
        self.requests: Counter[str] = Counter()
        """Requests by route."""
        self.refusals: Counter[tuple[int, int, str]] = Counter()
        """Refused requests by status, code and reason, leaving out injected faults."""
        self.deletions: set[int] = set()
        """The messages that the bot has asked to delete, whatever came of it."""
        self._rest = Rest(self.world, self.interactions)
        self._people = 0

    @property
    def spent(self) -> int:
        """The requests that count against the token's global limit."""
        return sum(n for route, n in self.requests.items() if route not in BY_INTERACTION)

    def person(self) -> Person:
        """Somebody new, who belongs to every server."""
        self._people += 1
        return Person(self.world, self.interactions, 8 * 10**17 + self._people)

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.path == "/":
            return await self.gateway.serve(request)
        if (found := find_route(request.method, request.path)) is None:
            return self._refuse(ApiError(404, 0, f"No route {request.method} {request.path}"), {})
        route, match = found
        self.requests[route] += 1
        if route == "delete":
            self.deletions.add(int(match.groups()[-1]))
        channel = int(match["channel"]) if "channel" in match.re.groupindex else None
        headers: dict[str, str] = {}
        try:
            body = await _read(request)
            if route not in BY_INTERACTION:
                if request.headers.get("Authorization") != f"Bot {TOKEN}":
                    raise ApiError(401, 0, "401: Unauthorized")
                headers = self.rates.spend(route, channel)
            fault = self.faults.draw(route, channel)
            if fault and not fault.applied:
                return await _fail(request, fault)
            result = self._rest.handler(route)(body, *match.groups())
        except ApiError as error:
            return self._refuse(error, headers)
        except RateLimited as limited:
            self.refusals[429, 0, "global" if limited.everywhere else route] += 1
            return _too_many(limited)
        except ConnectionError:
            return web.Response(status=400)  # The bot died in mid-request.
        if fault:
            return await _fail(request, fault)
        return _json(200, result, headers) if result is not None else web.Response(status=204)

    def _refuse(self, error: ApiError, headers: dict[str, str]) -> web.Response:
        self.refusals[error.status, error.code, error.message] += 1
        return _json(error.status, {"code": error.code, "message": error.message}, headers)


@asynccontextmanager
async def stand_in(
    *, limits: bool = False, shards: int = 1, seed: int = 0
) -> AsyncIterator[StandIn]:
    """Serve a stand-in on a free loopback port."""
    discord = StandIn(limits=limits, shards=shards, seed=seed)
    runner = web.ServerRunner(web.Server(discord.handle, access_log=None), shutdown_timeout=0.05)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096).start()
    discord.port = runner.addresses[0][1]
    discord.gateway.url = f"ws://127.0.0.1:{discord.port}/"
    try:
        yield discord
    finally:
        discord.gateway.drop()
        await runner.cleanup()


async def until(condition: Callable[[], T | None], within: float = 20, every: float = 0.01) -> T:
    """Wait for something to be so, and give it; raise `TimeoutError` if it never is."""
    end = time.monotonic() + within
    while not (found := condition()):
        if time.monotonic() > end:
            raise TimeoutError(f"still waiting after {within} s")
        await asyncio.sleep(every)
    return found


async def _read(request: web.BaseRequest) -> Any:
    """The query or JSON body. Uploaded files become attachments, and only their sizes are kept."""
    if not request.body_exists:
        return dict(request.query)
    if (request.content_length or 0) > REQUEST_BYTES:
        raise ApiError(413, 40005, "Request entity too large")
    if request.content_type == "application/json":
        return from_json(await request.read())
    body: Json = {}
    files: list[Json] = []
    async for part in await request.multipart():
        assert isinstance(part, BodyPartReader)
        if part.name == "payload_json":
            body = await part.json() or {}
            continue
        size = 0
        while chunk := await part.read_chunk(2**16):
            size += len(chunk)
        url = f"attachment://{part.filename}"
        file = {"id": str(len(files)), "filename": part.filename, "size": size}
        files.append(file | {"url": url, "proxy_url": url})
    body.get("data", body)["attachments"] = files
    return body


def _json(status: int, body: object, headers: dict[str, str]) -> web.Response:
    # discord.py reads JSON only under exactly this content type, with no charset.
    headers = headers | {"Content-Type": "application/json"}
    return web.Response(status=status, body=to_json(body), headers=headers)


def _too_many(limited: RateLimited) -> web.Response:
    body = {
        "message": "You are being rate limited.",
        "retry_after": round(limited.retry_after + 0.001, 3),
        "global": limited.everywhere,
    }
    # Without Via, discord.py takes a 429 for a ban.
    headers = {
        "Via": "1.1 google",
        "Retry-After": str(int(limited.retry_after) + 1),
        "X-RateLimit-Scope": "global" if limited.everywhere else "user",
    }
    return _json(429, body, headers)


async def _fail(request: web.BaseRequest, fault: Fault) -> web.Response:
    if fault.kind == "429":
        return _too_many(RateLimited(fault.seconds))
    if fault.kind == "400":
        return _json(400, {"code": fault.code, "message": "Injected"}, {})
    if fault.kind.isdigit():
        return web.Response(status=int(fault.kind), text="upstream error")
    if fault.kind == "timeout":
        await asyncio.sleep(fault.seconds)
    if request.transport:
        request.transport.abort()
    return web.Response(status=504)
