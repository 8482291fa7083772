"""All that one open page may show. Templates get this, and never the state."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from backline.engine.asks import CROWD, HOST, Offer, Prompt, Seat
from backline.engine.dice import Throw
from backline.engine.log import Event
from backline.engine.past import standing
from backline.engine.real_dice import RollPrompt
from backline.engine.reuse import reused
from backline.engine.seating import Seating
from backline.engine.story import StoryLine
from backline.web.notices import notices_for
from backline.web.reveals import Frame

if TYPE_CHECKING:
    from backline.web.room import Room, Viewer


class Player(Struct, frozen=True):
    seat: Seat
    name: str
    part: str
    bot: bool
    away: bool
    here: bool
    """On this very device."""


class Moment(Struct, frozen=True):
    """The beat of a reveal that is on show."""

    key: str
    kind: str
    holds: bool
    events: Sequence[Event]


class Sight:
    def __init__(self, room: "Room", viewer: "Viewer") -> None:
        now, device = room.table.position, viewer.device
        self._room, self._now, self._device, self.replaying = room, now, device, viewer.replaying
        self.code, self.url, self.game, self.kit = room.code, room.url, now.game, room.screens.kit
        self.on_stage, self.paused = viewer.on_stage, room.paused
        self.playback, self.speaker = room.playback, room.playback.speaker(viewer)
        self.is_host = device in now.roster.hosts
        self._seats = () if viewer.on_stage else tuple(now.roster.seats_of(device))
        seat = self._seat_to_show(viewer.seat)
        prompts = now.prompts(seat)
        frame = room.reveal.frame_for(None if viewer.on_stage else device, has_prompt=bool(prompts))
        self._frame, self.ahead_of_stage = frame, not frame and room.reveal.playing
        self._shown = shown = frame.position if frame else now
        self.seat = seat = seat if seat in shown.roster.holders else CROWD

        self.roll: RollPrompt | None = None
        self.prompts: list[Prompt] = []
        for each in () if frame else prompts:
            if isinstance(each, RollPrompt):
                self.roll = self.roll or each
            else:
                self.prompts.append(each)
        self.offers_by_kind = _by_kind(self.offers)
        self.progress, seating = shown.progress, shown.seating
        self.view: Any = shown.view(seat)
        online = room.online if device in room.online else room.online | {device}
        self.players = _players(self._seats, seating, None if viewer.replaying else online)
        self.me = self.players.get(seat)
        self.is_out = seat != CROWD and seating.parts[seat].out
        self.moment = self._moment(frame) if frame else None
        self.hand_over = self._hand_over() if len(self._seats) > 1 and not frame else None
        self.last_line = lines[0] if (lines := self.story(1)) else None
        """The latest that still stands."""
        self.told_so_far: object = seat, self.last_line, frame and frame.number
        """While this stays the same, so does the story that this page may tell."""
        self.whispers = room.story.whispers(seat, frame.events_so_far if frame else None)
        """The recent ones to and from this seat, oldest first."""
        self.notices = notices_for(self, now, device)

    @property
    def offers(self) -> list[Offer]:
        """Those of this seat, of the crowd, and of the host if this device is one."""
        offers: list[Offer] = []
        if not self.replaying:
            for seat in (self.seat,) * (self.seat != CROWD) + (CROWD,) + (HOST,) * self.is_host:
                games, tables, undoing = self._now.offers_by_source(seat, self._device)
                offers += (*games, *tables, *undoing)
        return offers

    def offers_of(self, kind: str, about: str | None = None) -> list[Offer]:
        offers = self.offers_by_kind.get(kind, [])
        return offers if about is None or not offers else [each for each in offers if each.about == about]

    def offer(self, kind: str, about: str | None = None) -> Offer | None:
        for each in self.offers_by_kind.get(kind, ()):
            if about is None or each.about == about:
                return each
        return None

    def prompt(self, kind: str) -> Prompt | None:
        return next((each for each in self.prompts if each.kind == kind), None)

    def story(self, count: int | None = None, *, struck: bool = False) -> list[StoryLine]:
        """The last lines so far, oldest first. Those that were undone are left out unless asked for."""
        before = self._frame.events_so_far if self._frame else None
        return self._room.story.tail(self.seat, count, before, struck=struck)

    def story_since(self, start: int) -> list[StoryLine]:
        """The lines that still stand, after the first `start` events."""
        end = self._room.story.events_read - self._unshown
        return [
            line for line in self._room.story.since(start, self.seat) if line.number < end and not line.struck
        ]

    @property
    def glance(self) -> Sequence[str]:
        return self.game.glance(self.view)

    @property
    def notes(self) -> str:
        return self._now.roster.notes.get(self.seat, "")

    def told_now(self) -> list[StoryLine]:
        """The lines of the beat on show."""
        if self._frame is None:
            return []
        start = self._frame.events_so_far - len(self._frame.events)
        return [line for line in self.story(len(self._frame.events)) if line.number >= start]

    def history(self) -> Iterator[Event]:
        """The events that this seat may know and that still stand, latest first."""
        events = islice(standing(reversed(self._room.table.log)), self._unshown, None)
        return (event for event, stands in events if stands and event.seen_by(self.seat))

    def throws(self) -> Iterator[Throw]:
        """The dice that this seat has seen fall, latest first."""
        unshown = self._unshown
        for entry in reversed(self._room.table.log):
            if unshown <= 0:
                yield from (each for each in entry.throws if self.seat in (each.audience or (self.seat,)))
            unshown -= len(entry.events)

    def _moment(self, frame: Frame) -> Moment:
        events = [event for event in frame.events if event.seen_by(self.seat)]
        return Moment(f"beat-{frame.number}", frame.beat.kind, self._room.reveal.holding, events)

    def _hand_over(self) -> Player | None:
        """Who should be passed a shared device: someone with a prompt, when its holder can wait."""
        first, is_free = self._room.screens.goes_first(self.view), not (self.prompts or self.roll)
        waiting = (seat for seat in self._seats if self._shown.prompts(seat) and (seat == first or is_free))
        others = [seat for seat in waiting if self._person(seat) != self._person(self.seat)]
        return self.players[first if first and first in others else others[0]] if others else None

    @property
    def _unshown(self) -> int:
        return self._room.story.events_read - self._frame.events_so_far if self._frame else 0

    def _seat_to_show(self, asked: Seat | None) -> Seat:
        """The seat asked for, unless its player is out and has taken over another."""
        if len(self._seats) < 2:
            return self._seats[0] if self._seats else CROWD
        person = self._person(asked if asked and asked in self._seats else self._seats[0])
        own = [seat for seat in self._seats if self._person(seat) == person]
        return min(
            own, key=lambda seat: (self._now.part(seat).out, not self._now.prompts(seat), seat != asked)
        )

    def _person(self, seat: Seat) -> str:
        return self._now.roster.holders[seat].name if seat in self._now.roster.holders else ""


def _by_kind(offers: list[Offer]) -> dict[str, list[Offer]]:
    by_kind: dict[str, list[Offer]] = {}
    for offer in offers:
        if offer.kind in by_kind:
            by_kind[offer.kind].append(offer)
        else:
            by_kind[offer.kind] = [offer]
    return by_kind


@reused
def _players(here: tuple[Seat, ...], seating: Seating, online: frozenset[str] | None) -> dict[Seat, Player]:
    return {
        seat: Player(
            seat,
            held.name,
            seating.parts[seat].title,
            bot=held.bot is not None,
            away=not (online is None or held.device is None or held.device in online),
            here=seat in here,
        )
        for seat, held in sorted(seating.roster.holders.items())
    }
