"""How long a roll or a piece of the story stays on show before the bots go on."""

from collections.abc import Sequence

from backline.engine.asks import Ask
from backline.engine.log import Event
from backline.games.skablin import events as e
from backline.web.reveals import Beat

_SECONDS_A_ROLL = 2.0
_LETTERS_A_SECOND = 25
_LONGEST_READ = 6.0
_MEETING_YOUR_CHARACTER = 6.0
_BOT_PAUSES = {
    "create": 1.0,
    "approach": 0.8,
    "cue": 1.5,
    "end-fight": 1.5,
    "fight-on": 1.5,
    "judge": 1.0,
    "consequence": 0.8,
}
_AT_ONCE = ("end-turn", "call-turn", "ready")


def bot_pause(ask: Ask) -> float:
    if (ask.kind, ask.about) == ("cue", "0"):
        return _MEETING_YOUR_CHARACTER
    return 0 if ask.kind in _AT_ONCE else _BOT_PAUSES.get(ask.kind, 0.5)


def beats(events: Sequence[Event]) -> list[Beat]:
    """One beat a roll. Any other entry still gets a beat, so that it replaces the one on show."""
    rolls = [at for at, event in enumerate(events) if isinstance(event, e.BlowRolled | e.CheckRolled)]
    letters = sum(len(event.text) for event in events if isinstance(event, e.Narrated))
    reading = min(_LONGEST_READ, letters / _LETTERS_A_SECOND)
    earlier = [Beat("roll", end, _SECONDS_A_ROLL) for end in rolls[1:]]
    return [
        *earlier,
        Beat("news", len(events), _SECONDS_A_ROLL * bool(rolls) + reading, holds=len(rolls) > 1),
    ]
