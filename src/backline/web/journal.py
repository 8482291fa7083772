"""A table's story as a Markdown file: all that one seat may know, and no more."""

import re
from collections.abc import Iterable

from starlette.requests import Request
from starlette.responses import Response

from backline.engine.story import StoryLine, Tone
from backline.engine.text import tidy
from backline.web.pages import viewer_of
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


def journal(title: str, reader: str, lines: Iterable[StoryLine], notes: str = "") -> str:
    told = (_FRAMES.get(line.tone, "{}").format(_struck_if_undone(line)) for line in lines)
    kept = ("## Private notes", *filter(None, map(as_text, notes.splitlines()))) if notes else ()
    return "\n\n".join((f"# {as_text(title)}", f"As known to: {as_text(reader)}", *told, *kept)) + "\n"


async def download(request: Request) -> Response:
    sight = Sight(await room_of(request), viewer_of(request))
    text = journal(
        f"{sight.game.title}, table {sight.code}",
        sight.me.part if sight.me else "everyone",
        sight.story(struck=True),
        sight.notes,
    )
    saved_as = {"content-disposition": f'attachment; filename="{sight.game.slug}-{sight.code}.md"'}
    return Response(text, headers=saved_as, media_type="text/markdown")
