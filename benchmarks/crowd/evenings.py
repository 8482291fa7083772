"""Evenings of real play, recorded from each game's bots, for people's seats to play again.

Thinking beforehand leaves the clients little to do, so that they measure the server and not themselves.
"""

import hashlib
from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec import Struct

from backline.engine.asks import CROWD, HOST, Command
from backline.engine.bots import Bots
from backline.engine.dice import SeededDice
from backline.engine.position import Position
from backline.engine.table import Table
from backline.games import find_game

SCREENS = 4
_NAMES = ("Ada", "Ben", "Cat", "Dev")
_PLAY_AGAIN = ("rematch", "encore", "begin")


class Tap(Struct, frozen=True):
    screen: int
    seat: str
    action: str
    answer: dict[str, Any]


class Evening(Struct, frozen=True):
    """Each seat has a phone. If that leaves a screen over, it is the stage. The last screen hosts."""

    game: str
    seed: int
    """Of its dice."""
    phones: int
    taps: list[Tap]


def token(table: int, screen: int) -> str:
    return f"benchmark-table-{table:08}-screen-{screen}"


def device(table: int, screen: int) -> str:
    return hashlib.sha256(token(table, screen).encode()).hexdigest()


def record(game: str, seed: int, taps: int) -> Evening:
    """At least this many taps, with one game after another."""
    table, bots = Table(find_game(game), SeededDice(seed)), Bots(seed)
    table.game.quick_start(table, Random(seed))
    while len(table.log) < taps:
        table.play(_next_command(table.position, bots))
        if table.position.progress.phase == "lobby":
            table.game.quick_start(table, Random(seed))
    seats = list(table.position.roster.holders)
    return Evening(game, seed, len(seats), list(_by_people([entry.command for entry in table.log], seats)))


def _next_command(position: Position[Any, Any], bots: Bots) -> Command:
    for seat in position.roster.holders:
        if command := bots.command(position, seat):
            return command
    return next(offer.answer() for offer in position.offers(HOST) if offer.kind in _PLAY_AGAIN)


def _by_people(commands: list[Command], seats: list[str]) -> Iterator[Tap]:
    joining = iter(range(SCREENS))
    for command in commands:
        if command.action == "add-bot":
            screen = next(joining)
            yield Tap(screen, CROWD, "join", {"name": _NAMES[screen], "role": command.answer["role"]})
        else:
            screen = SCREENS - 1 if command.seat == HOST else seats.index(command.seat)
            yield Tap(screen, command.seat, command.action, command.answer)
