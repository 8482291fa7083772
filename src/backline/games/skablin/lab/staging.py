"""Setting a fight up, by the commands that an SMM would give."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from backline.engine.asks import HOST, Command, Seat
from backline.engine.dice import SeededDice
from backline.engine.game import Game
from backline.engine.table import Table
from backline.games.skablin.adventure import STEPS
from backline.games.skablin.board import Board
from backline.games.skablin.catalogue import Enemy
from backline.games.skablin.events import CatalogueChanged, CueReached
from backline.games.skablin.instruments import Instrument
from backline.games.skablin.state import Gig, Settings
from backline.games.skablin.view import GigView

Skablin = Game[Gig, GigView]
GigTable = Table[Gig, GigView]


def gather(game: Skablin, band: Sequence[Instrument | None], settings: Settings, seed: int) -> GigTable:
    """Bots in every seat, and the gig begun. A member with no instrument has yet to make a character."""
    table = Table(game, SeededDice(seed))
    for role in ("smm", *("player" for _ in band)):
        table.play(Command(HOST, "add-bot", {"role": role}))
    for seat, instrument in zip(table.position.state.players, band, strict=True):
        if instrument:
            act(table, seat, "create", instrument=instrument)
    act(table, HOST, "settings", map=settings.map, defense_as_printed=settings.defense_as_printed)
    act(table, HOST, "start")
    return table


def encounter(table: GigTable, enemies: Sequence[Enemy], board: Board) -> Gig:
    """Each side comes in at its own end of the map."""
    smm = table.position.state.smm or ""
    for enemy in enemies:
        table.position = table.position.after([CatalogueChanged("", (enemy,), (board,))])
        act(table, smm, "summon")
    act(table, smm, "scene", title=board.name, map=board.name, keep_enemies=True)
    return table.position.state


def starter_fight(table: GigTable, scene: int) -> Gig:
    """The cast of that scene is in place and the band unhurt, with nobody yet to have started the fight."""
    smm = table.position.state.smm or ""
    table.position = table.position.after([CueReached(scene * len(STEPS))])
    for kind in ("cue", "cue", "end-fight"):
        act(table, smm, kind)
    return table.position.state


def resume(game: Skablin, gig: Gig, seed: int) -> GigTable:
    """A table of its own at this moment of play, with other dice."""
    table = Table(game, SeededDice(seed))
    table.position = replace(table.position, state=gig)
    return table


def act(table: GigTable, seat: Seat, kind: str, /, **values: Any) -> None:
    position = table.position
    asks = (*position.prompts(seat), *table.game.rules.offers(position.state, seat))
    table.play(next(ask for ask in asks if ask.kind == kind).answer(**values))
