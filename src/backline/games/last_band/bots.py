"""The bot that fills seats, and the quick start that it makes possible."""

from random import Random

from backline.engine.asks import HOST, Command, Prompt
from backline.engine.bots import Outlook
from backline.engine.fields import OneOf, SomeOf
from backline.engine.table import Table
from backline.games.last_band.catalogue import Catalogue
from backline.games.last_band.meanings import HARMFUL
from backline.games.last_band.riders import Rider
from backline.games.last_band.state import Show
from backline.games.last_band.view import BandView, ShowView

QUICK_BANDS = 3


def greedy(outlook: Outlook[ShowView], rng: Random) -> Command | None:
    """Fronts whichever rider suits the line, and otherwise takes the suggested answer."""
    if not outlook.prompts:
        return None
    prompt = outlook.prompts[0]
    if prompt.kind == "pick":
        return _pick_an_unused_band(outlook, rng)
    if prompt.kind == "song":
        return _start_an_unheard_song(outlook)
    if prompt.kind == "cue":
        band = outlook.view.bands[outlook.seat]
        living = [rider for rider in band.riders if not rider.out]
        return prompt.answer(lead=max(living, key=lambda rider: _fit(rider, band)).id)
    return prompt.answer()


def quick_start(catalogue: Catalogue, table: Table[Show, ShowView], rng: Random) -> None:
    """Deal bands, add bots if there are none, and cue the opening line: the next thing to do is sing."""
    rivals_chosen = any(holder.bot for holder in table.position.roster.holders.values())
    while not rivals_chosen and len(table.position.roster.holders) < QUICK_BANDS:
        table.play(Command(HOST, "add-bot"))
    seats = list(table.position.roster.holders)
    for seat in seats:
        if (outlook := Outlook(table.position, seat)).prompts:
            is_person = not table.position.bot_of(seat)
            table.play(_pick_an_unused_band(outlook, rng, _for_newcomers(catalogue) if is_person else None))
    table.play(Command(HOST, "start"))
    while (prompt := table.position.prompts(seats[0])[0]).kind != "sing":
        table.play(prompt.answer())


def _for_newcomers(catalogue: Catalogue) -> list[str]:
    """Bands that open with a tune everyone knows, aimed at rivals, so that there is a choice at once."""
    openers = {name: catalogue.songs[band.set_list[0]] for name, band in catalogue.bands.items()}
    return [name for name, song in openers.items() if song.tune and song.assumed in ("enemy", "them")]


def _pick_an_unused_band(outlook: Outlook[ShowView], rng: Random, among: list[str] | None = None) -> Command:
    (prompt,) = outlook.prompts
    taken = {band.name for band in outlook.view.bands.values()}
    names = among or values(prompt)
    return prompt.answer(band=rng.choice([name for name in names if name not in taken] or names))


def _start_an_unheard_song(outlook: Outlook[ShowView]) -> Command:
    (prompt,) = outlook.prompts
    under_way = {band.performance.song.title for band in outlook.view.bands.values() if band.performance}
    titles = (prompt.check({})["song"], *values(prompt))
    return prompt.answer(song=min(titles, key=lambda title: title in under_way))


def values(prompt: Prompt) -> list[str]:
    """What a prompt with one field lets a seat choose among."""
    (field,) = prompt.fields
    assert isinstance(field, OneOf | SomeOf)
    return [option.value for option in field.options]


def _fit(rider: Rider, band: BandView) -> tuple[int, int]:
    """How many pairs of faces would wake this rider's adjectives; then who can best take a backfire."""
    assert band.line is not None and band.performance is not None  # noqa: PT018
    song = band.performance.song
    meanings = [song.theme, *(phrase.meaning or "" for phrase in band.line.phrases)]
    changes = [change for each in meanings if each in song.effects for change in song.effects[each].helping]
    hostile = sum(change in HARMFUL for change in changes)
    positive = len(changes) - hostile
    at_own = meanings.count("self") + meanings.count("us")
    at_others = meanings.count("them") + (0 if song.assumed in ("self", "us") else 3)
    pairs = {"Raider": hostile * at_own * 2, "Stingy": positive * at_others}.get(rider.adjective, 0)
    return pairs + (rider.bike == "Mean" and hostile > 1), rider.fuel + rider.shield
