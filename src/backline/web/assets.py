"""Styles, scripts, fonts and icons. All are served from here, since a party may have no internet."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from lucide import IconDoesNotExist
from lucide.jinja import lucide
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_HERE = Path(__file__).parent
_FOR_A_WEEK = {"cache-control": "max-age=604800"}
_FONTS = {
    "bungee": ("fontpkg_bungee", "Bungee-Regular.ttf"),
    "black-ops-one": ("fontpkg_black_ops_one", "BlackOpsOne-Regular.ttf"),
    "atkinson": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf"),
    "atkinson-bold": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf"),
}


class _Static(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if path.endswith(".js"):
            # The Windows registry often calls scripts text/plain, and browsers then refuse modules.
            response.headers["content-type"] = "text/javascript; charset=utf-8"
        return response


def routes() -> list[BaseRoute]:
    games = (
        Mount(f"/screens/{each.parent.name}", _Static(directory=each))
        for each in _HERE.glob("screens/*/static")
    )
    return [
        Route("/fonts/{name}.ttf", _font),
        Route("/icons/{name}.svg", _icon),
        Mount("/static", _Static(directory=_HERE / "static")),
        *games,
    ]


def _font(request: Request) -> Response:
    if request.path_params["name"] not in _FONTS:
        raise HTTPException(404)
    package, file = _FONTS[request.path_params["name"]]
    return Response(
        (files(package) / "files" / file).read_bytes(), headers=_FOR_A_WEEK, media_type="font/ttf"
    )


async def _icon(request: Request) -> Response:
    try:
        return Response(
            _drawing(request.path_params["name"]), headers=_FOR_A_WEEK, media_type="image/svg+xml"
        )
    except IconDoesNotExist:
        raise HTTPException(404) from None


@cache
def _drawing(name: str) -> str:
    drawing = (
        str(lucide(name, size=None)).replace("<svg", '<symbol id="icon"', 1).replace("</svg>", "</symbol>")
    )
    sized = drawing.replace(' width="24" height="24"', "", 1)
    return f'<svg xmlns="http://www.w3.org/2000/svg">{sized}</svg>'
