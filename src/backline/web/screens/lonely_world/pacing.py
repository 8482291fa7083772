"""How long bots take: time to read what they last said, and to help with their dice."""

from backline.engine.asks import Ask

_SECONDS = {
    "settle": 3.0,
    "called": 3.0,
    "call": 4.0,
    "tell": 2.0,
    "mc-move": 2.0,
    "land": 2.5,
    "scene": 4.0,
    "end-session": 6.0,
    "close": 2.0,
    "help": 2.0,
}


def bot_pause(ask: Ask) -> float:
    return _SECONDS.get(ask.kind, 1.0)
