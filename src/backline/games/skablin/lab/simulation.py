"""One set-up, many times: a duel, a band's fight, or the whole starter adventure."""

from collections import Counter
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from backline.engine.content import BadContent, parse_toml
from backline.engine.findings import Chart, Findings, measured
from backline.engine.questions import BadQuestion, Experiment, named
from backline.engine.tally import Readings, Tally
from backline.engine.text import listed
from backline.games.skablin.board import BARE_STAGE, Board
from backline.games.skablin.bots import QUICK_BAND
from backline.games.skablin.catalogue import Catalogue, Crate, Enemy
from backline.games.skablin.enemies import MOST_ENEMIES
from backline.games.skablin.fighters import Side
from backline.games.skablin.fights import CURFEW
from backline.games.skablin.instruments import INSTRUMENTS, Instrument
from backline.games.skablin.lab import bouts, naming
from backline.games.skablin.lab.duels import Duel
from backline.games.skablin.lab.staging import Skablin, encounter, gather, starter_fight
from backline.games.skablin.rules import MOST_PLAYERS
from backline.games.skablin.state import Settings

Band = tuple[Instrument | None, ...]
"""`None` is any instrument."""
NO_MAP = "off"


class Encounter(Struct, frozen=True):
    enemies: tuple[Enemy, ...]
    board: Board


class Fights(Struct, frozen=True):
    band: Band
    settings: Settings
    against: Encounter | int
    """Or a scene of the starter adventure."""
    first: Side
    summary: str
    games = 500

    def play(self, game: Skablin, _number: int, seed: int) -> Readings:
        deal = Random(f"deal/{seed}")
        table = gather(game, [each or deal.choice(INSTRUMENTS) for each in self.band], self.settings, seed)
        if isinstance(self.against, Encounter):
            gig = encounter(table, self.against.enemies, self.against.board)
        else:
            gig = starter_fight(table, self.against)
        bout = bouts.fight(game, gig, self.first, seed)
        return {**_toll(bout), "rounds": bout.rounds, "undecided": int(bout.undecided)}

    def findings(self, tally: Tally) -> Findings:
        more = {"undecided": f"Undecided after {CURFEW} rounds"} if tally["undecided"].total else {}
        return _findings("Skablin: a fight", self.summary, tally, more, {"rounds": "Rounds"})


class Evenings(Struct, frozen=True):
    band: Band
    settings: Settings
    summary: str
    games = 200

    def play(self, game: Skablin, _number: int, seed: int) -> Readings:
        return _toll(bouts.evening(game, self.band, self.settings, seed))

    def findings(self, tally: Tally) -> Findings:
        return _findings("Skablin: the starter adventure", self.summary, tally, {}, {})


def simulation(
    catalogue: Catalogue,
    game: Skablin,
    *,
    instrument: str | None = None,
    band: tuple[str, ...] = (),
    enemy: str | tuple[str, ...] = (),
    scene: str | int | None = None,
    map: str | None = None,  # noqa: A002 - the game's own word
    bring: str | None = None,
    first: str | None = None,
    defense_as_printed: bool = False,
) -> Experiment:
    catalogue = catalogue if bring is None else _with(catalogue, bring)
    enemies = tuple(
        naming.enemy_named(catalogue, each) for each in ([enemy] if isinstance(enemy, str) else enemy)
    )
    starter = naming.side_named("band" if first is None else first)
    if instrument is not None:
        if band or enemies[1:] or scene is not None or map is not None:
            raise BadQuestion("`instrument` is for a duel with one enemy. For anything more, give `band`.")
        foe = enemies[0] if enemies else naming.enemy_named(catalogue, naming.MIRROR)
        return Duel.between(
            game, naming.instrument_named(instrument), foe, starter, as_printed=defense_as_printed
        )
    members, board = _band(band), _board(catalogue, map)
    settings = Settings(map=board is not None, defense_as_printed=defense_as_printed)
    who = f"A band of {listed(each or 'any instrument' for each in members)}, played by bots,"
    who = who if any(members) else f"A band of {len(members)}, played by bots,"
    how = " The map is off." * (board is None) + " Defense is as printed." * defense_as_printed
    starts = f"The {'band starts' if starter == 'band' else 'enemies start'}, and the dead are not replaced."
    if enemies:
        if scene is not None:
            raise BadQuestion("A scene has enemies of its own: give `scene` or `enemy`, not both.")
        if len(enemies) > MOST_ENEMIES:
            raise BadQuestion(f"A table holds {MOST_ENEMIES} enemies, not {len(enemies)}.")
        cast = listed(f"{count} × {naming.described(each)}" for each, count in Counter(enemies).items())
        where = f", on the map “{board.name}”" if board else ""
        summary = f"{who} against {cast}{where}. {starts}{how}"
        return Fights(members, settings, Encounter(enemies, board or BARE_STAGE), starter, summary)
    if board and map is not None:
        raise BadQuestion(
            f"The adventure has maps of its own, so without `enemy`, `map` can only be “{NO_MAP}”."
        )
    if scene is not None:
        at = naming.scene_named(catalogue, str(scene))
        summary = f"{who} in the fight of “{catalogue.adventure.scene[at].title}”. {starts}{how}"
        return Fights(members, settings, at, starter, summary)
    if first is not None:
        raise BadQuestion("In the adventure, checks decide who starts. `first` needs `enemy` or `scene`.")
    return Evenings(members, settings, f"{who} in all of “{catalogue.adventure.title}”.{how}")


def _band(typed: tuple[str, ...]) -> Band:
    if len(typed) > MOST_PLAYERS:
        raise BadQuestion(f"A band has {MOST_PLAYERS} members at most, not {len(typed)}.")
    members = (
        None if each.strip().lower() == naming.ANY else naming.instrument_named(each) for each in typed
    )
    return tuple(members) or (None,) * QUICK_BAND


def _board(catalogue: Catalogue, typed: str | None) -> Board | None:
    boards: dict[str, Board | None] = {each.name: each for each in catalogue.boards}
    boards[NO_MAP] = None
    return BARE_STAGE if typed is None else boards[named("map", typed, boards)]


def _with(catalogue: Catalogue, toml: str) -> Catalogue:
    try:
        crate = parse_toml("bring", toml, Crate)
    except BadContent as fault:
        raise BadQuestion(str(fault)) from None
    boards = (*catalogue.boards, *(each.board() for each in crate.map))
    return replace(catalogue, enemies=catalogue.enemies + crate.enemy, boards=boards)


def _toll(played: bouts.Bout | bouts.Evening) -> Readings:
    return {"wins": int(played.won), "fatal": int(played.deaths > 0), "deaths": played.deaths}


def _findings(
    title: str, summary: str, tally: Tally, chances: dict[str, str], means: dict[str, str]
) -> Findings:
    chances, means = (
        {"wins": "The band wins", "fatal": "Someone dies", **chances},
        {"deaths": "Deaths", **means},
    )
    figures = (
        Chart("chances", "Chances", measured((label, tally[key].share()) for key, label in chances.items())),
        Chart(
            "averages",
            "Averages",
            measured((label, tally[key].mean(least=0)) for key, label in means.items()),
            "count",
        ),
    )
    return Findings(title, summary, {key: tally[key].total for key in ("wins", "fatal", "deaths")}, figures)
