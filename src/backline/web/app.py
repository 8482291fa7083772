"""The routes, in one place."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route

from backline.engine.refusals import Refusal
from backline.games import find_game, slugs
from backline.store.database import StoreError
from backline.web import actions, api, assets, errors, home, journal, live, pages, replay, saves
from backline.web.devices import DeviceMiddleware
from backline.web.gate import Gate
from backline.web.screens import screens_of
from backline.web.sockets import Sockets
from backline.web.venue import Venue


def create_app(venue: Venue, on_start: Callable[[], None] = lambda: None) -> Starlette:
    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        on_start()
        yield
        await venue.close()

    app = Starlette(
        routes=[
            Route("/t/{code}/do", actions.do, methods=["POST"]),  # The commonest, so it is tried first.
            Route("/", home.home),
            Route("/health", home.health),
            Route("/host", home.become_owner),
            Route("/join", home.join),
            Route("/games/{game}/tables", home.new_table, methods=["POST"]),
            Route("/games/{game}/rules", home.rulebook),
            Route("/games/{game}/rules/{rule}", home.rule),
            Route("/import", saves.bring_in, methods=["POST"]),
            Route("/t/{code}", pages.phone),
            Route("/t/{code}/save", saves.options),
            Route("/t/{code}/export", saves.export, methods=["POST"]),
            Route("/t/{code}/delete", saves.delete, methods=["POST"]),
            Route("/t/{code}/stage", pages.stage),
            Route("/t/{code}/story", pages.story),
            Route("/t/{code}/dice", pages.dice),
            Route("/t/{code}/replay", replay.show),
            Route("/t/{code}/journal.md", journal.download),
            Route("/t/{code}/qr.svg", pages.qr_code),
            Route("/t/{code}/pages/{page}", pages.game_page),
            Route("/t/{code}/skip", actions.skip, methods=["POST"]),
            Route("/t/{code}/pause", actions.pause, methods=["POST"]),
            Route("/t/{code}/again", actions.again, methods=["POST"]),
            Route("/t/{code}/cheer", actions.cheer, methods=["POST"]),
            *(route for slug in slugs() for route in screens_of(find_game(slug)).routes),
            *assets.routes(),
            api.mount(),
        ],
        middleware=[
            Middleware(DeviceMiddleware),
            Middleware(Gate),
            Middleware(Sockets, endpoints={"/t/{code}/live": live.connect, **api.SOCKETS}),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        exception_handlers=dict.fromkeys((HTTPException, Refusal, StoreError), errors.explain),
        lifespan=lifespan,
    )
    app.state.venue = venue
    return app
