"""Love is none of the four effects, but a love song should do something: its words get the nearest one."""

from collections.abc import Sequence
from typing import Literal

from backline.games.last_band.phrases.cues import CueFinder
from backline.games.last_band.phrases.denial import is_denied
from backline.games.last_band.phrases.words import Word

_FEELINGS = CueFinder(
    {
        "tender": [
            *("love", "lover", "adore", "cherish", "kiss", "darling", "darlin", "sweetheart", "my dear"),
            *("need you", "want you", "miss you", "miss her", "miss him", "hold me", "hold my hand"),
            *("with you", "think of you", "dream of you", "fall for you", "be mine", "you're mine"),
            *("i'm yours", "is yours", "the one for me", "my only one", "my everything", "marry me"),
            *("your touch", "your lips", "your eyes", "your smile", "stay with me"),
            *("only one", "all my heart", "heart beats", "heart belongs", "only for you", "only you"),
            *("never let you go", "never let me go", "never gonna let you go", "in your arms", "your hand"),
            *("by my side", "next to you", "close to you", "can't live without", "meant to be", "my love"),
        ],
        "praise": [
            "beautiful",
            "gorgeous",
            "lovely",
            "wonderful",
            "amazing",
            "my sunshine",
            "my angel",
            "light of my life",
        ],
        "blame": ["break my heart", "cheated on", "lied to me", "left me", "let me down", "did me wrong"],
    }
)
_NEAREST: dict[str, Literal["safe", "inspiring", "hostile"]] = {
    "tender": "safe",
    "praise": "inspiring",
    "blame": "hostile",
}


def nearest_effect(words: Sequence[Word]) -> tuple[int, str] | None:
    """Where the first words of love are, and their effect. Love denied is a rebuff."""
    for span, feeling in _FEELINGS.find(words):
        if not is_denied(words, span.start):
            return span.start, _NEAREST[feeling]
        if feeling == "tender":
            return span.start, "hostile"
    return None
