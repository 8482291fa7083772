"""What comes in the box: the thirteen moves, ready-made survivors, and the bot MC's tables."""

from importlib.resources import files

from msgspec import field

from backline.engine.content import load_toml
from backline.games.lonely_world.packs import read_pack
from backline.games.lonely_world.state import Library, Premise
from backline.games.lonely_world.vocabulary import STATS, Data

CONTENT = files(__package__) / "content"


class Beat(Data, frozen=True):
    """A complication, and the roll that it calls for."""

    move: str
    text: str
    at: str = ""
    """`"npc"` for the scene's own, or `"survivor"` for another of the group."""
    intent: str = ""
    answer: str = ""
    """What the MC tells on a strong hit, when the intent is a question."""
    big: bool = False
    """A danger or a turning point, which goes to the table's lead if it has one."""


class Ending(Data, frozen=True):
    title: str
    text: str


class Extra(Data, frozen=True):
    name: str
    deals: int = 1
    armor: int = 0
    group: bool = False


class SetPiece(Data, frozen=True):
    act: int
    title: str
    text: str
    npc: Extra
    beats: tuple[Beat, ...]
    won: Ending | None = None
    lost: Ending | None = None
    """In the last act, the last roll decides between these."""


class Tables(Data, frozen=True):
    premises: tuple[Premise, ...] = field(name="premise")
    scenes: tuple[SetPiece, ...] = field(name="scene")
    epilogues: tuple[str, ...]
    breaks: tuple[str, ...]
    kept: tuple[str, ...]
    """How a promise to or from an NPC is kept."""
    contests: dict[str, Beat]
    """The roll that settles a scene's last beat, by the pick that left it open."""
    said: dict[str, tuple[str, ...]]
    """What a bot says when a move asks for words and suggests none, by the move's id."""


def _load_library() -> Library:
    library = Library()
    for name in (*(f"moves/{roll}.toml" for roll in (*STATS, "hx")), "survivors.toml"):
        text = CONTENT.joinpath(*name.split("/")).read_text(encoding="utf-8")
        library = library.plus(read_pack(name, text, library))
    return library


LIBRARY = _load_library()
TABLES = load_toml(CONTENT / "tables.toml", Tables)
EXAMPLE = (CONTENT / "example.toml").read_text(encoding="utf-8")
