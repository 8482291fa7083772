"""Bringing a file of enemies, maps or rows of stats to the table."""

from typing import TypeVar

from backline.engine.asks import Answer, Ask, Offer, Seat
from backline.engine.content import BadContent, parse_toml
from backline.engine.fields import Document, OneOf, Option
from backline.engine.rules import Draft
from backline.games.skablin import events as e
from backline.games.skablin.board import Board
from backline.games.skablin.catalogue import Crate, Enemy
from backline.games.skablin.state import Gig

MOST_ROWS = 20
MOST_OF_A_KIND = 100
EXAMPLE = '''[[enemy]]
name = "Angry Accordion"
look = "It breathes in. It does not breathe out."
attack = 2
defense = 1
health = 8
die = 6
instrument = "Organ"
metal = true

[[map]]
name = "Laundrette"
band = "A3"
enemies = "H4"
# . floor  # wall  ~ liquid  f flammable  m metal
grid = """
mmm..mmm
........
..~~#...
..~~#.f.
........
ff....mm
"""
'''

Named = TypeVar("Named", bound=Enemy | Board)

_MODES = (Option("add", "Add to ours"), Option("replace", "Replace ours", "Only the kinds in the file"))
_BRING = (Document("file", "A TOML file", EXAMPLE), OneOf("mode", "Its contents", _MODES, "add"))


def offer(seat: Seat) -> Offer:
    return Offer("bring", seat, "bring", "Bring your own", _BRING)


def bring(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    file, ours, adding = answer["file"], draft.state.catalogue, answer["mode"] == "add"
    crate = parse_toml(file.name, file.text, Crate)
    kinds = _merged(ours.enemies, crate.enemy, adding=adding)
    boards = _merged(ours.boards, tuple(each.board() for each in crate.map), adding=adding)
    rows = ours.rows * adding + crate.row
    counts = (
        ("enemy", len(kinds), MOST_OF_A_KIND),
        ("map", len(boards), MOST_OF_A_KIND),
        ("row", len(rows), MOST_ROWS),
    )
    for field, count, most in counts:
        if count > most:
            raise BadContent(f"{file.name}: it would make {count} of [[{field}]], and a table holds {most}.")
    if crate.enemy or crate.map:
        audience = tuple(dict.fromkeys((ask.seat, *draft.state.backstage)))
        draft.record(e.CatalogueChanged(file.name, kinds, boards, audience=audience))
    if crate.row:
        draft.record(e.StatTableChanged(rows))


def _merged(ours: tuple[Named, ...], theirs: tuple[Named, ...], *, adding: bool) -> tuple[Named, ...]:
    """The new come first. One with a name that we have takes its place."""
    if theirs and not adding:
        return theirs
    names = {each.name for each in theirs}
    return (*theirs, *(each for each in ours if each.name not in names))
