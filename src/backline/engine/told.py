"""One event in words."""

from typing import Literal

from msgspec import Struct

Tone = Literal["heading", "voice", "plain", "good", "bad", "loud", "aside", "secret"]


class Told(Struct, frozen=True):
    text: str
    tone: Tone = "plain"
