"""Tables set up from the `given` notation that cases.json describes."""

from msgspec.structs import replace

from backline.engine.asks import CROWD, Command
from backline.engine.dice import ListedDice
from backline.engine.fields import Piece
from backline.engine.table import Table
from backline.games.last_band import GAME
from backline.games.last_band import events as e
from backline.games.last_band.riders import Recruit
from backline.games.last_band.rounds import singing_order
from backline.games.last_band.songs import Song, line_from
from backline.games.last_band.state import Lineup, Orders, Performance, Settings

ASK_ME_EVERYTHING = Orders("ask", "ask", "ask")


def pieces(faces):
    """A line with one phrase for each meaning in a string like "hostile self"."""
    return [Piece("la "), *(Piece(f"{meaning}{n} ", meaning) for n, meaning in enumerate(faces.split()))]


def table_from(given, dice=None, orders=ASK_ME_EVERYTHING):
    table = Table(GAME, dice or ListedDice())
    settings = {"rounds": None, **given.get("settings", {})}
    for seat in given.get("bands", "AB"):
        table.play(Command(CROWD, "join", {"name": f"Player {seat}"}))
        _happen(table, e.BandFormed(seat, _lineup(given, seat)), e.OrdersGiven(seat, orders))
    _happen(table, e.SettingsChanged(Settings(**{**settings, "rounds": settings["rounds"] or 0})))
    show = table.position.state
    show = replace(
        show,
        riders={each: _rider(given, rider) for each, rider in show.riders.items()},
        bands={seat: _band(given.get(seat, {}), band) for seat, band in show.bands.items()},
    )
    table.position = replace(table.position, state=show)
    number = given.get("round", 1)
    start = e.RoundStarted(number, singing_order(show, number), given.get("pending"))
    _happen(table, e.ShowStarted(settings["rounds"]), start)
    return table


def _happen(table, *events):
    table.position = table.position.after(events)


def _lineup(given, seat):
    band = given.get(seat, {})
    line = line_from(pieces(band.get("faces") or ""))
    lengths = band.get("songs", {"X": 4, "Y": 4, "Z": 4})
    songs = tuple(
        Song(title, (line,) * length, "hostile", band.get("assumed")) for title, length in lengths.items()
    )
    riders = {f"{seat}{n}": given.get(f"{seat}{n}", {}) for n in "1234"}
    recruits = tuple(
        Recruit(name, rider.get("rider", "Inventive"), rider.get("bike", "Industrial"))
        for name, rider in riders.items()
    )
    return Lineup(seat, recruits, songs)


def _rider(given, rider):
    numbers = given.get(rider.id, {})
    out = rider.id in given.get("out", ())
    fuel = numbers.get("fuel", 0 if out else rider.tank)
    return replace(
        rider,
        fuel=fuel,
        fuel_lost=rider.tank - fuel,
        doses=numbers.get("doses", 0),
        shield=numbers.get("shield", 0),
        score=numbers.get("score", 0),
        hits_ignored=numbers.get("ignored", 0),
        out="exploded" if out else None,
    )


def _band(given, band):
    played, performance = list(given.get("played", ())), None
    if "sung" in given:
        song = next(song for song in band.lineup.set_list if song.title == "X")
        performance = Performance(song, repeated="X" in _last_two_different(played), sung=given["sung"])
        played.append("X")
    return replace(band, recent_songs=_last_two_different(played), performance=performance)


def _last_two_different(titles):
    return tuple(dict.fromkeys(reversed(titles)))[:2][::-1]
