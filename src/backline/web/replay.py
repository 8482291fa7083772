"""A finished game, step by step, as the crowd saw it."""

from weakref import WeakKeyDictionary

from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from backline.engine.table import Step
from backline.web.pages import number_asked
from backline.web.reel import Reel, Still
from backline.web.rendering import live_html, page
from backline.web.room import Room, Viewer
from backline.web.sight import Sight
from backline.web.venue import room_of

_reels: WeakKeyDictionary[Room, Reel] = WeakKeyDictionary()
"""Each goes when its room is put away."""


async def show(request: Request) -> Response:
    room, on_stage = await room_of(request), "stage" in request.query_params
    if room.table.position.progress.phase != "over":
        raise HTTPException(409, "This game is still being played. It can be replayed once it is over.")
    reel = _reels.setdefault(room, Reel(room.table.game))
    await reel.catch_up(room.table)
    steps = len(reel.stills)
    at = number_asked(request, "step", steps) or min(reel.lobby_stills + 1, steps)
    still = reel.stills[at - 1]
    then = _room_at(room, reel, still)
    try:
        sight = Sight(then, Viewer("", on_stage, replaying=True))
        latest = sight.story(then.story.events_read - still.told_from, struck=True)
        lines = [line for line in latest if line.number >= still.told_from]
        live = Markup(live_html(room.screens, sight))
    finally:
        then.reveal.stop()
    return page("replay.html", s=sight, screens=room.screens, live=live, lines=lines, at=at, of=steps)


def _room_at(room: Room, reel: Reel, still: Still) -> Room:
    then, entry = room.understudy(*reel.before(still.seq, room.table)), room.table.log[still.seq - 1]
    then.show(Step(entry, then.table.position.then(entry)))
    if still.beat is None:
        then.reveal.stop()
    for _ in range(still.beat or 0):
        then.reveal.next_beat()
    return then
