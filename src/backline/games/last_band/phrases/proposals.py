"""What a proposer is asked, and what it answers."""

from collections.abc import Mapping, Sequence
from typing import Literal, Protocol

from msgspec import Struct

from backline.games.last_band.meanings import Assumed

Cues = Mapping[str, Sequence[str]]
"""A style's further effects, each with its cue words."""


class Proposal(Struct, frozen=True, omit_defaults=True):
    """A stretch of a line. With a mark, it is a proposed phrase."""

    text: str
    mark: str | None = None
    second: str | None = None
    """The next likeliest meaning."""
    unsure: bool = False
    or_plain: bool = False
    """It is likelier to mean nothing than to mean `second`."""


class ProposedLine(Struct, frozen=True):
    pieces: tuple[Proposal, ...]
    """Joined, they are exactly the line. At most five are marked, and no two of those read the same."""
    effect: str
    """The line's main effect, or "none"."""


class ProposedSong(Struct, frozen=True):
    lines: tuple[ProposedLine, ...]
    theme: str
    assumed: Assumed | None


class Proposer(Protocol):
    @property
    def method(self) -> Literal["model", "lexicon"]: ...

    def line(self, text: str, cues: Cues | None = None) -> ProposedLine: ...

    def song(self, lines: Sequence[str], cues: Cues | None = None) -> ProposedSong: ...
