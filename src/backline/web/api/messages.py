"""All that crosses the wire. These types are the API: their docstrings go into its OpenAPI file.

They are filled field by field from the engine's own, so that nothing private rides along.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from backline.engine.asks import Seat
from backline.engine.fields import Field
from backline.engine.rules import Progress
from backline.engine.told import Tone

Name = Annotated[str, Meta(min_length=1, max_length=64)]
Reason = Literal[
    "bad-request",
    "no-token",
    "forbidden",
    "not-your-seat",
    "not-found",
    "not-offered",
    "invalid-answer",
    "too-large",
    "too-many",
    "unavailable",
    "refused",
]


class OwnerKey(Struct, forbid_unknown_fields=True):
    """The `key` of the host link that the server prints when it starts, or its `BACKLINE_HOST_KEY`."""

    key: str


class NewTable(Struct, forbid_unknown_fields=True):
    game: Annotated[Name, Meta(examples=["last-band", "lonely-world", "skablin"])]


class Table(Struct):
    code: str
    game: str
    progress: Progress


class Command(Struct, forbid_unknown_fields=True):
    """An answer to a prompt, or the taking of an offer."""

    id: Annotated[Name, Meta(description="Yours to make up. At one table, a token's id is played once.")]
    seat: Annotated[Seat, Meta(examples=["crowd"])]
    action: Annotated[str, Meta(description="The id of the prompt or offer.", examples=["join"])]
    answer: Annotated[
        dict[Name, Any],
        Meta(description="By field name. A field left out takes its default.", examples=[{"name": "Ada"}]),
    ] = {}


class Played(Struct, tag="played"):
    """The command is saved, now or when it was first sent."""

    id: str


class Refused(Struct, tag="refused", omit_defaults=True):
    """Nothing was changed. `error` is fit to show a player."""

    reason: Reason
    error: str
    field: Annotated[str | None, Meta(description="The field at fault in an invalid answer.")] = None
    id: Annotated[str | None, Meta(description="On a socket, the command that was refused.")] = None


class Prompt(Struct, gc=False):
    """A question that the game is waiting on. Its id is never used again once it closes."""

    id: str
    kind: str
    title: str
    about: str
    fields: tuple[Field, ...]


class Offer(Prompt, gc=False):
    """Something that the seat may do unasked. A drastic one ends the game or cuts it short."""

    drastic: bool


class Player(Struct, gc=False):
    name: str
    part: str
    bot: bool


class Sight(Struct):
    """All that one seat sees and may do."""

    game: str
    seat: Seat
    yours: Annotated[list[Seat], Meta(description="The token's seats, with `host` if it hosts.")]
    progress: Progress
    paused: bool
    players: dict[Seat, Player]
    prompts: list[Prompt]
    offers: list[Offer]
    view: Any


class Line(Struct, gc=False):
    """A line of the story. One that is struck was undone."""

    text: str
    tone: Tone
    struck: bool


class Story(Struct):
    """A stretch of what one seat may know, oldest first. `total` counts only that seat's lines."""

    lines: list[Line]
    total: int


class Edit(Struct, gc=False):
    """An operation of JSON Patch (RFC 6902)."""

    op: Literal["add", "remove", "replace"]
    path: str
    value: Any = None


class Opened(Struct, tag="opened"):
    """A socket's first message: the whole sight, and the last lines of the story."""

    sight: Sight
    story: list[Line]


class Changed(Struct, tag="changed"):
    """How the sight differs from the last that this socket was told, and the story's new lines."""

    patch: list[Edit]
    story: list[Line]
