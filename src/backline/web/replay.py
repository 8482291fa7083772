"""A finished game, step by step, as the crowd saw it."""

import asyncio
from collections.abc import Iterator
from itertools import islice
from typing import Any

from markupsafe import Markup
from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from backline.engine.asks import CROWD
from backline.engine.log import Entry
from backline.engine.story import Story
from backline.engine.table import Step, Table
from backline.web.rendering import live_html, page
from backline.web.room import Room, Viewer
from backline.web.sight import Sight
from backline.web.venue import room_of


class Still(Struct, frozen=True):
    """One step: a beat of an entry's reveal, or else the table once the entry is over."""

    seq: int
    beat: int | None
    told_from: int
    """How many events the steps before it have shown."""


async def show(request: Request) -> Response:
    room, on_stage = await room_of(request), "stage" in request.query_params
    if room.table.position.progress.phase != "over":
        raise HTTPException(409, "This game is still being played. It can be replayed once it is over.")
    stills = await asyncio.to_thread(lambda: list(_stills(room)))
    numbers = {str(number): number for number in range(1, len(stills) + 1)}
    at = numbers.get(request.query_params.get("step", ""), 1)
    still = stills[at - 1]
    then = await _room_at(room, still)
    try:
        sight = Sight(then, Viewer("", on_stage, replaying=True))
        lines = [line for line in sight.story(struck=True) if line.number >= still.told_from]
        live = Markup(live_html(room.screens, sight))
    finally:
        then.reveal.stop()
    return page("replay.html", s=sight, screens=room.screens, live=live, lines=lines, at=at, of=len(stills))


def _stills(room: Room) -> Iterator[Still]:
    """Only entries that the crowd was told of, so that counting steps reveals nothing."""
    told, events = {line.seq for line in room.story.latest_first(CROWD)}, 0
    for entry in room.table.log:
        shown = 0
        if entry.seq in told:
            for number, beat in enumerate(room.screens.beats(entry.events)):
                yield Still(entry.seq, number, events + shown)
                shown = beat.end
            if any(event.seen_by(CROWD) for event in entry.events[shown:]):
                yield Still(entry.seq, None, events + shown)
        events += len(entry.events)


async def _room_at(room: Room, still: Still) -> Room:
    def fold() -> tuple[Table[Any, Any], Story, Entry]:
        *before, entry = islice(room.table.log, still.seq)
        table = Table(room.table.game, room.table.dice, before)
        return table, Story(table.game, table.log), entry

    table, story, entry = await asyncio.to_thread(fold)
    then = room.understudy(table, story)
    then.show(Step(entry, table.position.then(entry)))
    if still.beat is None:
        then.reveal.stop()
    for _ in range(still.beat or 0):
        then.reveal.next_beat()
    return then
