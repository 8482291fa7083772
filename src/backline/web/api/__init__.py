"""The JSON API: the same commands, prompts, offers, views and story, for programs."""

from starlette.middleware import Middleware
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.routing import Mount, Route, Router, WebSocketRoute

from backline.web.api import live, openapi, operations, refusals


def mount() -> Mount:
    routes = [
        WebSocketRoute(live.PATH, live.connect),
        *operations.routes(),
        Route("/openapi.json", openapi.serve),
    ]
    explaining = Middleware(ExceptionMiddleware, handlers=dict.fromkeys(refusals.FAULTS, refusals.explain))
    return Mount(openapi.ROOT, Router(routes, redirect_slashes=False), middleware=[explaining])
