"""The hard bot."""

from random import Random

from backline.engine.asks import Command
from backline.engine.bots import Outlook
from backline.engine.fields import OneOf
from backline.games.last_band.bots import greedy
from backline.games.last_band.odds import line_odds
from backline.games.last_band.songs import Song
from backline.games.last_band.view import ShowView


def planner(outlook: Outlook[ShowView], rng: Random) -> Command | None:
    """Plays as `greedy` does, but starts the song with the best odds."""
    if not outlook.prompts or (prompt := outlook.prompts[0]).kind != "song":
        return greedy(outlook, rng)
    (field,) = prompt.fields
    assert isinstance(field, OneOf)
    free = {option.value for option in field.options}
    songs = [song for song in outlook.view.bands[outlook.seat].set_list if song.title in free]
    return prompt.answer(song=max(songs, key=_promise).title)


def _promise(song: Song) -> float:
    odds = [line_odds(song, line) for line in song.lines]
    return float(sum(each.hurts + each.helps - each.backfires for each in odds)) / len(odds)
