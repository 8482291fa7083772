"""Before the show, a band may bring songs of its own, and the host may veto any."""

from collections.abc import Iterable, Iterator

from backline.engine.asks import HOST, Answer, Ask, Offer
from backline.engine.content import BadContent
from backline.engine.fields import Document, OneOf, Option
from backline.engine.rules import Draft
from backline.games.last_band.catalogue import Catalogue
from backline.games.last_band.events import SetListChanged, SongBrought, SongVetoed
from backline.games.last_band.song_file import LONGEST_FILE, read_song
from backline.games.last_band.songs import Song
from backline.games.last_band.state import Band, Show

LONGEST_SET_LIST = 8
FREE_ROTATION = 3
"""With fewer songs, a band must repeat one."""

_EXAMPLE = """\
title = "Song {number}"
theme = "hostile"
assumed = "enemy"
lines = ["{{Get lost|hostile}}, {{I'm|self}} {{going home|safe}}"]
"""


class SetLists:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def songs_for(self, show: Show, band: Band) -> dict[str, Song]:
        """What a band may put on its set list, its own songs first."""
        own = {song.title: song for song in band.brought}
        songs = own | {title: song for title, song in self._catalogue.songs.items() if title not in own}
        return {title: song for title, song in songs.items() if title not in show.vetoed}

    def topped_up(self, show: Show, band: Band, titles: Iterable[str], length: int) -> tuple[Song, ...]:
        """These songs, less the vetoed, with others in their place up to this length."""
        allowed = self.songs_for(show, band)
        wanted = [title for title in dict.fromkeys(titles) if title in allowed]
        spares = [title for title in allowed if title not in wanted]
        return tuple(
            allowed[title] for title in (wanted + spares)[: max(length, len(wanted))][:LONGEST_SET_LIST]
        )

    def bring_offer(self, show: Show, band: Band) -> Offer:
        titles = (
            _EXAMPLE.format(number=n) for n in range(len(show.vetoed) + 1) if f"Song {n}" not in show.vetoed
        )
        return Offer(
            "bring",
            band.seat,
            "bring",
            "Bring a song",
            (Document("song", "Song", next(titles), LONGEST_FILE),),
        )

    def veto_offers(self, show: Show) -> Iterator[Offer]:
        starters = self._catalogue.songs.keys() - show.vetoed
        titles = dict.fromkeys(song.title for band in show.bands.values() for song in band.lineup.set_list)
        # Enough starter songs must be left to stand in for whatever is vetoed.
        options = tuple(
            Option(each, each) for each in titles if each not in starters or len(starters) > FREE_ROTATION
        )
        if options:
            yield Offer("veto", HOST, "veto", "Veto a song", (OneOf("title", "Song", options),))

    def bring(self, draft: Draft[Show], ask: Ask, answer: Answer) -> None:
        song = read_song(answer["song"].name, answer["song"].text)
        if song.title in draft.state.vetoed:
            raise BadContent(f"The host has vetoed “{song.title}” at this table.")
        draft.record(SongBrought(ask.seat, song))
        band = draft.state.bands[ask.seat]
        if band.riders:
            self._change(draft, band, [song.title, *_titles(band)])

    def veto(self, draft: Draft[Show], _ask: Ask, answer: Answer) -> None:
        draft.record(SongVetoed(answer["title"]))
        for band in draft.state.bands.values():
            if answer["title"] in _titles(band):
                self._change(draft, band, _titles(band))

    def _change(self, draft: Draft[Show], band: Band, titles: list[str]) -> None:
        length = min(FREE_ROTATION, len(band.lineup.set_list))
        draft.record(SetListChanged(band.seat, self.topped_up(draft.state, band, titles, length)))


def _titles(band: Band) -> list[str]:
    return [song.title for song in band.lineup.set_list]
