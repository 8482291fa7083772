"""Bots play out one fight, or the whole starter adventure."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from backline.engine.asks import Command
from backline.engine.bots import Bots, Outlook
from backline.engine.dice import Streams
from backline.games.skablin.bots import roadie
from backline.games.skablin.fighters import Side
from backline.games.skablin.fights import CURFEW
from backline.games.skablin.instruments import Instrument
from backline.games.skablin.lab.staging import GigTable, Skablin, act, gather, resume
from backline.games.skablin.state import Gig, Settings


class Bout(Struct, frozen=True):
    won: bool
    deaths: int
    rounds: int
    undecided: bool
    """Both sides were still standing at the curfew."""


class Evening(Struct, frozen=True):
    won: bool
    deaths: int


def fight(game: Skablin, gig: Gig, first: Side, seed: int) -> Bout:
    """One that is under way goes on from where it is. Nobody takes the place of the dead."""
    under_way = gig.fight and replace(gig.fight, round=1, casualties=0)
    table = resume(game, replace(gig, fight=under_way, delegation="always"), seed)
    if not under_way:
        act(table, gig.smm or "", "start-fight", starter=first)
    streams = Streams(f"bots/{seed}")
    while _goes_on(table.position.state) and (command := next(_commands(table, streams), None)):
        table.play(command)
    end = table.position.state
    band, enemies = bool(end.standing("band")), bool(end.standing("enemies"))
    rounds = min(end.fight.round, CURFEW) if end.fight else 0
    return Bout(band and not enemies, len(end.fallen) - len(gig.fallen), rounds, band and enemies)


def evening(game: Skablin, band: Sequence[Instrument | None], settings: Settings, seed: int) -> Evening:
    """Just as at a table, where a player whose character dies makes another."""
    table = gather(game, band, settings, seed)
    Bots(seed).play(table)
    gig = table.position.state
    return Evening(gig.outcome == "triumph", len(gig.fallen))


def _goes_on(gig: Gig) -> bool:
    return bool(gig.fight and gig.fight.round <= CURFEW and gig.standing("band") and gig.standing("enemies"))


def _commands(table: GigTable, streams: Streams) -> Iterator[Command]:
    gig = table.position.state
    for seat in (*filter(gig.character, gig.players), *gig.backstage):
        outlook = Outlook(table.position, seat)
        if outlook.prompts and (command := roadie(outlook, streams[seat])):
            yield command
