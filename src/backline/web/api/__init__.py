"""The JSON API: the same commands, prompts, offers, views and story, for programs."""

from starlette.middleware import Middleware
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.routing import Mount, Route, Router

from backline.web.api import live, openapi, operations, refusals

SOCKETS = {openapi.ROOT + live.PATH: live.connect}


def mount() -> Mount:
    routes = [*operations.routes(), Route("/openapi.json", openapi.serve)]
    explaining = Middleware(ExceptionMiddleware, handlers=dict.fromkeys(refusals.FAULTS, refusals.explain))
    return Mount(openapi.ROOT, Router(routes, redirect_slashes=False), middleware=[explaining])
