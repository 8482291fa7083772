"""A table's story as a Markdown file: all that one seat may know, and no more."""

import asyncio
import re
from collections.abc import Iterable, Mapping

from starlette.requests import Request
from starlette.responses import Response

from backline.engine.story import StoryLine
from backline.engine.text import tidy
from backline.engine.told import Tone
from backline.web.pages import telling_of, viewer_of
from backline.web.sight import Sight
from backline.web.venue import room_of

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]|(?<=\d)[.)](?= |$)|:(?=//)")
_NUMBERED_LIST = re.compile(r"\d+")
_FRAMES: dict[Tone, str] = {
    "heading": "## {}",
    "voice": "> {}",
    "loud": "**{}**",
    "aside": "*{}*",
    "secret": "> **Private:** {}",
}


def as_text(text: str) -> str:
    """Escaped, so that no Markdown reader finds a link, a tag, a list or a heading in it."""
    line = tidy(text).strip()

    def escaped(mark: re.Match[str]) -> str:
        harmless = mark[0] in ".)" and not _NUMBERED_LIST.fullmatch(line, 0, mark.start())
        return mark[0] if harmless else f"\\{mark[0]}"

    return _MARKUP.sub(escaped, line)


def _struck_if_undone(line: StoryLine) -> str:
    return f"~~{as_text(line.text)}~~" if line.struck else as_text(line.text)


def journal(title: str, reader: str, lines: Iterable[StoryLine], endings: Mapping[str, Iterable[str]]) -> str:
    """Each of the `endings` that has any text is a section after the story."""
    parts = [f"# {as_text(title)}", f"As known to: {as_text(reader)}"]
    parts += (_FRAMES.get(line.tone, "{}").format(_struck_if_undone(line)) for line in lines)
    for heading, texts in endings.items():
        if kept := list(filter(None, map(as_text, texts))):
            parts += (f"## {heading}", *kept)
    return "\n\n".join(parts) + "\n"


async def download(request: Request) -> Response:
    room = await room_of(request)
    sight = Sight(room, viewer_of(request))
    text = await asyncio.to_thread(
        journal,
        f"{sight.game.title}, table {sight.code}",
        sight.me.part if sight.me else "everyone",
        telling_of(room, sight),
        {"Still open": room.screens.loose_ends(sight.view), "Private notes": sight.notes.splitlines()},
    )
    saved_as = {"content-disposition": f'attachment; filename="{sight.game.slug}-{sight.code}.md"'}
    return Response(text, headers=saved_as, media_type="text/markdown")
