"""All that one open page may show. Templates get this, and never the state."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice, repeat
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
from backline.web.lazy import Lazy
from backline.web.notices import Notices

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
        self._room, self._device = room, viewer.device
        self._now, self.replaying = room.table.position, viewer.replaying
        self.code, self.url, self.game, self.kit = room.code, room.url, room.table.game, room.screens.kit
        self.on_stage, self.paused = viewer.on_stage, room.paused
        self.playback, self.speaker = room.playback, room.playback.speaker(viewer)
        self.is_host = room.is_host(viewer.device)
        self._seats = [] if viewer.on_stage else self._now.roster.seats_of(viewer.device)
        self.seat = self._seat_to_show(viewer.seat)
        prompts = self._now.prompts(self.seat)
        self._frame = room.reveal.frame_for(
            None if viewer.on_stage else viewer.device, has_prompt=bool(prompts)
        )
        self.ahead_of_stage = room.reveal.playing and not self._frame
        self._shown = self._frame.position if self._frame else self._now
        if self.seat not in self._shown.roster.holders:
            self.seat = CROWD
        asked = () if self._frame else prompts
        self.roll = next((each for each in asked if isinstance(each, RollPrompt)), None)
        self.prompts = [each for each in asked if not isinstance(each, RollPrompt)]
        self.notices = Notices(self, self._now, viewer.device)
        self.progress = self._shown.progress
        self.view: Any = self._shown.view(self.seat)

    @property
    def me(self) -> Player | None:
        return self.players.get(self.seat)

    @property
    def is_out(self) -> bool:
        return self.seat != CROWD and self._shown.seating.parts[self.seat].out

    @Lazy
    def players(self) -> dict[Seat, Player]:
        online = None if self.replaying else {viewer.device for viewer in self._room.viewers} | {self._device}
        return _players(tuple(self._seats), self._shown.seating, online)

    @Lazy
    def moment(self) -> Moment | None:
        if (frame := self._frame) is None:
            return None
        events = [event for event in frame.events if event.seen_by(self.seat)]
        return Moment(f"beat-{frame.number}", frame.beat.kind, self._room.reveal.holding, events)

    @Lazy
    def hand_over(self) -> Player | None:
        """Who should be passed a shared device: someone with a prompt, when its holder can wait."""
        if self._frame or len(self._seats) < 2:
            return None
        first, is_free = self._room.screens.goes_first(self.view), not (self.prompts or self.roll)
        waiting = (seat for seat in self._seats if self._shown.prompts(seat) and (seat == first or is_free))
        others = [seat for seat in waiting if self._person(seat) != self._person(self.seat)]
        return self.players[first if first and first in others else others[0]] if others else None

    @Lazy
    def offers(self) -> list[Offer]:
        """Those of this seat, of the crowd, and of the host if this device is one."""
        if self.replaying:
            return []
        seats = (self.seat,) * (self.seat != CROWD) + (CROWD,) + (HOST,) * self.is_host
        return [*chain(*chain(*map(self._now.offers_by_source, seats, repeat(self._device))))]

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

    @Lazy
    def last_line(self) -> StoryLine | None:
        """The latest that still stands."""
        lines = self.story(1)
        return lines[0] if lines else None

    @property
    def told_so_far(self) -> object:
        """While this stays the same, so does the story that this page may tell."""
        return self.seat, self.last_line, self._frame and self._frame.number

    def story_since(self, start: int) -> list[StoryLine]:
        """The lines that still stand, after the first `start` events."""
        end = self._room.story.events_read - self._unshown
        return [
            line for line in self._room.story.since(start, self.seat) if line.number < end and not line.struck
        ]

    @Lazy
    def whispers(self) -> list[StoryLine]:
        """The recent ones to and from this seat, oldest first."""
        return self._room.story.whispers(self.seat, self._frame.events_so_far if self._frame else None)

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

    @Lazy
    def offers_by_kind(self) -> dict[str, list[Offer]]:
        by_kind: dict[str, list[Offer]] = {}
        for offer in self.offers:
            if offer.kind in by_kind:
                by_kind[offer.kind].append(offer)
            else:
                by_kind[offer.kind] = [offer]
        return by_kind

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


@reused
def _players(here: tuple[Seat, ...], seating: Seating, online: set[str] | None) -> dict[Seat, Player]:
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
