"""Encore: play one more song, or leave the stage with the applause you have. The folk game Pig, on tour."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from backline import making as m

GOAL = 30
MOST_ACTS = 6
SEATS = [f"Act {number}" for number in range(1, MOST_ACTS + 1)]
CHOICE = m.OneOf("choice", "What now?", (m.Option("play", "One more song"), m.Option("bow", "Take a bow")))


class Booked(m.Event, frozen=True):
    seat: str


class Cancelled(m.Event, frozen=True):
    seat: str


class Started(m.Event, frozen=True):
    pass


class SongBegun(m.Event, frozen=True):
    pass


class Cheered(m.Event, frozen=True):
    seat: str
    applause: int


class LeftTheStage(m.Event, frozen=True):
    seat: str
    fans: int
    """Won by this set; none if they were booed off."""
    next_up: str


class Won(m.Event, frozen=True):
    seat: str


class Night(Struct, frozen=True):
    fans: Mapping[str, int] = {}
    on_stage: str = ""
    applause: int = 0
    playing: bool = False
    songs: int = 0
    winner: str = ""


class Encore:
    def start(self) -> Night:
        return Night()

    def fold(self, night: Night, event: m.Event, /) -> Night:
        match event:
            case Booked():
                return replace(night, fans={**night.fans, event.seat: 0})
            case Cancelled():
                return replace(night, fans={seat: 0 for seat in night.fans if seat != event.seat})
            case Started():
                return replace(night, on_stage=next(iter(night.fans)))
            case SongBegun():
                return replace(night, playing=True)
            case Cheered():
                applause = night.applause + event.applause
                return replace(night, applause=applause, playing=False, songs=night.songs + 1)
            case LeftTheStage():
                fans = {**night.fans, event.seat: night.fans[event.seat] + event.fans}
                return Night(fans, event.next_up, songs=night.songs + 1)
            case Won():
                return replace(night, winner=event.seat, on_stage="")
        return night

    def prompts(self, night: Night, seat: str, /) -> Sequence[m.Prompt]:
        if seat != night.on_stage or night.playing:
            return ()
        choice = CHOICE if night.applause else replace(CHOICE, options=CHOICE.options[:1])
        title = f"{night.applause} applause so far" if night.applause else "You’re on"
        return (m.Prompt(f"song:{night.songs}", seat, "song", title, (choice,)),)

    def offers(self, night: Night, seat: str, /) -> Sequence[m.Offer]:
        may_start = seat == m.HOST and night.fans and self.progress(night).phase == "lobby"
        return (m.Offer("start", seat, "start", "Start the show"),) if may_start else ()

    def decide(self, draft: m.Draft[Night], ask: m.Ask, answer: Mapping[str, Any], /) -> None:
        if ask.kind == "start":
            draft.record(Started())
        elif answer["choice"] == "play":
            draft.record(SongBegun())
        else:
            _leave_the_stage(draft, draft.state.applause)

    def advance(self, draft: m.Draft[Night], /) -> None:
        for seat, fans in draft.state.fans.items():
            if fans >= GOAL and not draft.state.winner:
                draft.record(Won(seat))

    def rolls(self, night: Night, /) -> Sequence[m.Roll]:
        return (m.Roll(night.on_stage, count=1, sides=6),) if night.playing else ()

    def rolled(self, draft: m.Draft[Night], roll: m.Roll, faces: tuple[int, ...], /) -> None:
        if faces == (1,):
            _leave_the_stage(draft, 0)
        else:
            draft.record(Cheered(roll.roller, faces[0]))

    def view(self, night: Night, _seat: str, /) -> Night:
        """This game has no secrets."""
        return night

    def progress(self, night: Night, /) -> m.Progress:
        if night.winner:
            return m.Progress("over", f"{night.winner} tops the bill")
        if night.on_stage:
            return m.Progress("playing", f"{night.on_stage} is on stage")
        return m.Progress("lobby", "Booking the acts")

    def roles(self, night: Night, /) -> Sequence[m.Option]:
        has_room = self.progress(night).phase == "lobby" and len(night.fans) < MOST_ACTS
        return (m.Option("act", "An act"),) if has_room else ()

    def add_seat(self, draft: m.Draft[Night], _role: str, /) -> str:
        seat = next(each for each in SEATS if each not in draft.state.fans)
        draft.record(Booked(seat))
        return seat

    def remove_seat(self, draft: m.Draft[Night], seat: str, /) -> None:
        draft.record(Cancelled(seat))

    def part(self, night: Night, seat: str, /) -> m.Part:
        return m.Part(seat, removable=self.progress(night).phase == "lobby")


def _leave_the_stage(draft: m.Draft[Night], fans: int) -> None:
    seat, bill = draft.state.on_stage, list(draft.state.fans)
    draft.record(LeftTheStage(seat, fans, bill[(bill.index(seat) + 1) % len(bill)]))


def narrate(night: Night, event: m.Event) -> m.Told | None:
    match event:
        case Cheered():
            return m.Told(f"{event.seat} rolls {event.applause}, for {night.applause} applause.")
        case LeftTheStage() if event.fans:
            return m.Told(f"{event.seat} bows, and now has {night.fans[event.seat]} fans.", "good")
        case LeftTheStage():
            return m.Told(f"{event.seat} rolls 1, and is booed off.", "bad")
        case Won():
            return m.Told(f"{event.seat} tops the bill!", "loud")
    return None


def glance(night: Night) -> list[str]:
    return ["\n".join(f"{seat}: {fans} of {GOAL} fans" for seat, fans in night.fans.items())]


def careful(outlook: m.Outlook[Night], _rng: Random) -> m.Command | None:
    if not outlook.prompts:
        return None
    return outlook.prompts[0].answer(choice="bow" if outlook.view.applause >= 12 else "play")


RULEBOOK = f"""
[[how_to_play]]
title = "Play a song."
text = "Roll a die. From 2 to 6 is that much applause; on a 1 you are booed off, and lose it all."

[[how_to_play]]
title = "Know when to stop."
text = "Take a bow to turn your applause into fans. The first to {GOAL} fans wins."
"""

GAME = m.Game(
    slug="encore",
    title="Encore",
    tagline="One more song? They might love it.",
    players=f"1 to {MOST_ACTS} players",
    credit="The traditional dice game Pig.",
    rules=Encore(),
    events=(Booked, Cancelled, Started, SongBegun, Cheered, LeftTheStage, Won),
    narrate=narrate,
    glance=glance,
    rulebook=m.Rulebook.from_toml(RULEBOOK),
    bots={"careful": careful},
)
