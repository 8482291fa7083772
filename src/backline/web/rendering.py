"""Jinja, set up so that users' text always stays text."""

import re
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from starlette.responses import HTMLResponse

from backline.engine.asks import Offer, Prompt
from backline.engine.fields import Option
from backline.engine.text import counted, listed, signed
from backline.web.cheers import CHEERS
from backline.web.fragments import cached, remembered
from backline.web.quick_jinja import QuickEnvironment
from backline.web.screens import Screens
from backline.web.sight import Sight

_HERE = Path(__file__).parent
_INDENTATION = re.compile(r"\n +")


@cache
def icon(name: str) -> Markup:
    return Markup('<svg class="icon" aria-hidden="true"><use href="/icons/{}.svg#icon"/></svg>').format(name)


class _Loader(FileSystemLoader):
    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        """Without its indentation, which would be a tenth of all that is sent."""
        source, file, is_fresh = super().get_source(environment, template)
        return _INDENTATION.sub("\n", source), file, is_fresh


TEMPLATES = QuickEnvironment(
    loader=_Loader([_HERE / "templates", _HERE / "screens"]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    cache_size=-1,
)
TEMPLATES.globals.update(
    icon=icon, remembered=remembered, cached=cached, counted=counted, zip=zip, Option=Option, CHEERS=CHEERS
)
TEMPLATES.filters.update(
    listed=listed,
    signed=signed,
    checksum=lambda value: zlib.crc32(msgspec.msgpack.encode(value)),
    points=lambda number: f"{number:,}".replace("-", "−"),
    longest_word=lambda name: max(map(len, name.split()), default=1),
    field_type=lambda field: field.__struct_config__.tag,
)
# The generic screens list these, and leave the table's own to its menus and notices.
TEMPLATES.tests.update(
    prompt=lambda ask: isinstance(ask, Prompt),
    games_own=lambda offer: type(offer) is Offer or offer.kind == "add-bot",
)


def page(template: str, *, status_code: int = 200, **context: Any) -> HTMLResponse:
    return HTMLResponse(TEMPLATES.get_template(template).render(context), status_code)


def live_html(screens: Screens, sight: Sight) -> str:
    """The part of a phone's or the stage's page that follows the game."""
    name = "stage.html" if sight.on_stage else "phone.html"
    return TEMPLATES.select_template([f"{screens.folder}/{name}", f"table/{name}"]).render(s=sight)
