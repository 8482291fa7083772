"""How long each part of a round stays on show."""

from collections.abc import Iterator, Sequence

from backline.engine.asks import Ask
from backline.engine.log import Event
from backline.games.last_band import events as e
from backline.games.last_band.state import LANTERN
from backline.web.reveals import Beat

SECONDS = {
    "roll": 2.6,
    "aims": 2.4,
    "hits": 2.8,
    "out": 2.6,
    "scores": 1.8,
    "lantern": 3.0,
    "challenge": 1.6,
}
_SECONDS_AN_AIM = 0.7
_SECONDS_TO_FAST_FORWARD = 5
_SECONDS_A_BOT_SINGS = 4.0
"""A line with no tune or timing."""
_SECONDS_ALL_BOTS_SING = 24.0
_LONGEST_BOT_LINE = 10.0

SECONDS_A_LINE = 6.0
"""The starter songs' mean, as is the next."""
SECONDS_A_COUNT_IN = 2.1
_SECONDS_TO_CUE_AND_AIM = 8
_ROUNDS_IN_FULL = 120


def bot_pause(ask: Ask) -> float:
    return _SECONDS_A_BOT_SINGS if ask.kind == "sing" else 0


def longest_bot_line(bots: int) -> float:
    """A few bots sing their lines right through. A crowd of them is faded out, so a round doesn't drag."""
    return min(_LONGEST_BOT_LINE, max(_SECONDS_A_BOT_SINGS, _SECONDS_ALL_BOTS_SING / max(1, bots)))


def beats(events: Sequence[Event]) -> list[Beat]:
    if any(isinstance(event, e.FastForwarded) for event in events):
        ends = [at + 1 for at, event in enumerate(events) if isinstance(event, e.RoundEnded)]
        return [Beat("fast-forward", end, min(0.4, _SECONDS_TO_FAST_FORWARD / len(ends))) for end in ends]
    stretches = list(_stretches(events))
    aims = sum(isinstance(event, e.LineRevealed) for event in events) * _SECONDS_AN_AIM
    holds = any(kind != "roll" for kind, _ in stretches)
    return [Beat(kind, end, SECONDS[kind] + aims * (kind == "aims"), holds) for kind, end in stretches]


def likely_minutes(rounds: int, people: int, bots: int) -> int:
    """The show's own timings, plus a guess at how long a person takes to cue and aim."""
    bands = people + bots
    reveal = SECONDS["aims"] + SECONDS["scores"] + SECONDS["lantern"] + SECONDS["challenge"] / 2
    reveal += bands * (SECONDS["roll"] + _SECONDS_AN_AIM + SECONDS["hits"] / 2)
    singing = people * (SECONDS_A_COUNT_IN + SECONDS_A_LINE + _SECONDS_TO_CUE_AND_AIM)
    singing += bots * min(SECONDS_A_LINE, longest_bot_line(bots))
    minutes = (rounds or _ROUNDS_IN_FULL) * (reveal + singing) / 60
    return round(minutes) if minutes < 20 else 5 * round(minutes / 5)


def _stretches(events: Sequence[Event]) -> Iterator[tuple[str, int]]:
    """Each run of events that belong in one beat, and where it ends."""
    current = None
    for at, event in enumerate(events):
        scene = None if isinstance(event, e.RoundEnded) else _scene(event) or current
        if current and scene != current:
            yield current[0], at
        current = scene
    if current:
        yield current[0], len(events)


def _scene(event: Event) -> tuple[str, str] | None:
    """The beat that an event opens, and whose it is. Other events stay in the beat before them."""
    match event:
        case e.Rolled():
            return "roll", event.seat
        case e.LineRevealed():
            return "aims", ""
        case e.HitCovered() | e.HitIgnored() | e.HitLanded() if event.by != LANTERN:
            return "hits", event.by
        case e.HitCovered() | e.HitLanded() | e.DosesGained() if event.by == LANTERN:
            return "challenge", ""
        case e.Exploded() | e.Irradiated():
            return "out", ""
        case e.Survived() | e.Scored(reason="song"):
            return "scores", ""
        case e.LanternRolled():
            return "lantern", ""
    return None
