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

_SECONDS_A_PERSON_TAKES = 15
_ROUNDS_IN_FULL = 90


def bot_pause(ask: Ask) -> float:
    return _SECONDS_A_BOT_SINGS if ask.kind == "sing" else 0


def beats(events: Sequence[Event]) -> list[Beat]:
    if any(isinstance(event, e.FastForwarded) for event in events):
        ends = [at + 1 for at, event in enumerate(events) if isinstance(event, e.RoundEnded)]
        return [Beat("fast-forward", end, min(0.4, _SECONDS_TO_FAST_FORWARD / len(ends))) for end in ends]
    stretches = list(_stretches(events))
    aims = sum(isinstance(event, e.LineRevealed) for event in events) * _SECONDS_AN_AIM
    holds = any(kind != "roll" for kind, _ in stretches)
    return [Beat(kind, end, SECONDS[kind] + aims * (kind == "aims"), holds) for kind, end in stretches]


def likely_minutes(rounds: int, people: int, bots: int) -> int:
    """The show's own timings, plus a guess at how long a person takes to cue, sing and aim."""
    bands = people + bots
    reveal = SECONDS["aims"] + SECONDS["scores"] + SECONDS["lantern"] + SECONDS["challenge"] / 2
    reveal += bands * (SECONDS["roll"] + _SECONDS_AN_AIM + SECONDS["hits"] / 2)
    singing = people * _SECONDS_A_PERSON_TAKES + bots * _SECONDS_A_BOT_SINGS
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
