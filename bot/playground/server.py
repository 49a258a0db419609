"""The playground's web server: the page, its state and its actions, on loopback only."""

import asyncio
import socket
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict
from pathlib import Path

import discord
import font_fredoka_one
from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from bot.playground import slash
from bot.playground.actions import ACTION, UPLOAD_LIMIT, Typing
from bot.playground.snapshot import is_picture, snapshot
from bot.playground.world import Refused, World, open_world

LOOPBACK = "127.0.0.1"
STATIC = Path(__file__).with_name("static")
# Named here because some systems' own tables call JavaScript plain text, which browsers refuse.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
LONG_POLL = 20.0
WORLD = web.AppKey("world", World)

routes = web.RouteTableDef()


def listen(port: int) -> socket.socket:
    """Claim a loopback port, or any free one for 0. Raises OSError if it is taken."""
    return socket.create_server((LOOPBACK, port))


def address(listener: socket.socket) -> str:
    return f"http://{LOOPBACK}:{listener.getsockname()[1]}/"


@asynccontextmanager
async def serve(
    bot: discord.Client, listener: socket.socket, journal: Path | None = None
) -> AsyncIterator[World]:
    """Run the bot and serve its page until the block ends; then close both."""
    async with open_world(bot, journal) as world:
        app = web.Application(middlewares=[_guard], client_max_size=2 * UPLOAD_LIMIT)
        app[WORLD] = world
        app.add_routes(routes)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.SockSite(runner, listener).start()
            yield world
        finally:
            await runner.cleanup()


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Answer only our own page, so that no other site open in the browser can play or read."""
    own = f"http://{request.host}"
    local = request.host.partition(":")[0] in (LOOPBACK, "localhost")
    response: web.StreamResponse
    try:
        if local and request.headers.get("Origin", own) == own:
            response = await handler(request)
        else:
            response = _error("The playground answers only its own page, on this computer.", 403)
    except Refused as refusal:
        response = _error(str(refusal), 400)
    except ValidationError as error:
        first = error.errors()[0]
        response = _error(f"Bad request: {first['msg']} at {list(first['loc'])}.", 400)
    response.headers.update(HEADERS)
    return response


def _error(text: str, status: int) -> web.Response:
    return web.json_response({"error": text}, status=status)


@routes.get("/api/state")
async def _state(request: web.Request) -> web.Response:
    """With `?seen=VERSION`, waits until there is another version."""
    world = request.app[WORLD]
    give_up = time.monotonic() + LONG_POLL
    while str(world.version) == request.query.get("seen") and time.monotonic() < give_up:
        await asyncio.sleep(0.05)
    return web.json_response(snapshot(world))


@routes.post("/api/act")
async def _act(request: web.Request) -> web.Response:
    world = request.app[WORLD]
    action = ACTION.validate_json(await request.read())
    made = await action.perform(world, world.place(action.player, action.channel))
    form = {**made.modal, "id": str(made.id)} if made and made.modal else None
    return web.json_response({"state": snapshot(world), "form": form})


@routes.post("/api/suggest")
async def _suggest(request: web.Request) -> web.Response:
    world = request.app[WORLD]
    typing = Typing.model_validate_json(await request.read())
    found = await slash.suggest(world, world.place(typing.player, typing.channel), typing.text)
    return web.json_response(asdict(found))


@routes.post("/api/skip")
async def _skip(request: web.Request) -> web.Response:
    world = request.app[WORLD]
    await world.skip()
    return web.json_response({"state": snapshot(world)})


@routes.get("/files/{id}/{name}")
async def _file(request: web.Request) -> web.Response:
    backend = request.app[WORLD].backend
    for messages in backend.messages.values():
        for file in (file for message in messages.values() for file in message.attachments):
            if file["id"] == request.match_info["id"]:
                kind = file["content_type"] if is_picture(file) else "application/octet-stream"
                return web.Response(body=backend.cdn.get(file["url"]), content_type=kind)
    raise web.HTTPNotFound


@routes.get("/heading.ttf")
async def _font(request: web.Request) -> web.FileResponse:
    return web.FileResponse(font_fredoka_one.FredokaOne)


@routes.get(r"/{name:([a-z]+\.(js|css|svg))?}")
async def _page(request: web.Request) -> web.Response:
    path = STATIC / (request.match_info["name"] or "index.html")
    if not path.is_file():
        raise web.HTTPNotFound
    return web.Response(body=path.read_bytes(), content_type=TYPES[path.suffix], charset="utf-8")
