"""When a song ends, the band starts another."""

from backline.engine.asks import Answer, Ask, Prompt
from backline.engine.fields import OneOf, Option
from backline.engine.rules import Draft
from backline.games.last_band.events import SongStarted
from backline.games.last_band.songs import Song
from backline.games.last_band.state import Band, Show


def playable(band: Band) -> list[Song]:
    """The free songs, or all of them when none is free."""
    free = [song for song in band.lineup.set_list if song.title not in band.recent_songs]
    return free or list(band.lineup.set_list)


def prompt(show: Show, band: Band) -> Prompt:
    options = tuple(Option(song.title, song.title, song.lines[0].text) for song in playable(band))
    title = "Pick your next song" if band.recent_songs else "Pick your opening song"
    field = OneOf("song", "Song", options, _next_on_the_list(band))
    return Prompt(show.ask_id(band, "song"), band.seat, "song", title, (field,))


def settle(draft: Draft[Show], band: Band) -> None:
    if len(songs := playable(band)) == 1:
        _start(draft, band, songs[0].title)


def start_song(draft: Draft[Show], ask: Ask, answer: Answer) -> None:
    _start(draft, draft.state.bands[ask.seat], answer["song"])


def _start(draft: Draft[Show], band: Band, title: str) -> None:
    draft.record(SongStarted(band.seat, title, repeated=title in band.recent_songs))


def _next_on_the_list(band: Band) -> str:
    titles = [song.title for song in band.lineup.set_list]
    after = titles.index(band.recent_songs[-1]) + 1 if band.recent_songs else 0
    legal = {song.title for song in playable(band)}
    return next(title for title in titles[after:] + titles[:after] if title in legal)
