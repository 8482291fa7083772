"""Until it picks its opener, a band may bring songs of its own, and the host may veto any."""

from collections.abc import Iterable, Iterator
from itertools import count

from backline.engine.asks import HOST, Answer, Ask, Offer
from backline.engine.content import BadContent
from backline.engine.fields import Document, OneOf, Option
from backline.engine.rules import Draft
from backline.games.last_band.catalogue import Catalogue
from backline.games.last_band.events import SetListChanged, SongBrought, SongVetoed
from backline.games.last_band.likeness import alike, letters_of
from backline.games.last_band.song_file import LONGEST_FILE, read_song
from backline.games.last_band.songs import Song
from backline.games.last_band.state import Band, Show, Veto

LONGEST_SET_LIST = 8
FREE_ROTATION = 3
"""With fewer songs, a band must repeat one."""

_EXAMPLE = """\
title = "Song {number}"
theme = "hostile"
assumed = "enemy"
lines = ["{{We|us}} {{run|movement}} lap {number}"]
"""


class SetLists:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def songs_for(self, show: Show, band: Band) -> dict[str, Song]:
        """What a band may put on its set list, its own songs first."""
        own = {song.title: song for song in band.brought if not _vetoed_as(show, song)}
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

    def bring_offers(self, show: Show, band: Band) -> Iterator[Offer]:
        """Someone who was still in the editor when the show started has not missed their chance."""
        if band.recent_songs:
            return
        examples = (_EXAMPLE.format(number=number) for number in count(1))
        example = next(
            each for each in examples if not (show.vetoed and _vetoed_as(show, read_song("", each)))
        )
        field = Document("song", "Song", example, LONGEST_FILE)
        yield Offer("bring", band.seat, "bring", "Bring a song", (field,))

    def veto_offers(self, show: Show) -> Iterator[Offer]:
        options = tuple(Option(title, title) for title in dict.fromkeys(self._open_to_veto(show)))
        if options:
            yield Offer("veto", HOST, "veto", "Veto a song", (OneOf("title", "Song", options),))

    def bring(self, draft: Draft[Show], ask: Ask, answer: Answer) -> None:
        song = read_song(answer["song"].name, answer["song"].text)
        if title := _vetoed_as(draft.state, song):
            same = "" if title == song.title else ", and this has much the same words"
            raise BadContent(f"The host has vetoed “{title}” at this table{same}. Choose another song.")
        draft.record(SongBrought(ask.seat, song))
        band = draft.state.bands[ask.seat]
        if band.riders:
            self._change(draft, band, [song.title, *_titles(band)])

    def veto(self, draft: Draft[Show], _ask: Ask, answer: Answer) -> None:
        title, bands = answer["title"], draft.state.bands.values()
        song = next(song for band in bands for song in band.lineup.set_list if song.title == title)
        letters = letters_of(song)
        losers = [band for band in bands if _loses(band, title, letters)]
        draft.record(SongVetoed(title, Veto(letters, tuple(band.arrival for band in losers))))
        for band in losers:
            self._change(draft, band, _titles(band))

    def _open_to_veto(self, show: Show) -> Iterator[str]:
        """Any song in the lobby. In the first round, the bands' own songs, which may have come late."""
        if show.round > 1:
            return
        starters = self._catalogue.songs.keys() - show.vetoed.keys()
        begun = {title for band in show.bands.values() for title in band.recent_songs}
        for band in show.bands.values():
            own = {song.title for song in band.brought} - begun
            for title in _titles(band):
                # Enough starter songs must be left to stand in for whatever is vetoed.
                spared = title in starters and len(starters) <= FREE_ROTATION
                if not spared and (show.phase == "lobby" or title in own):
                    yield title

    def _change(self, draft: Draft[Show], band: Band, titles: list[str]) -> None:
        """A song that is under way stays."""
        length = min(FREE_ROTATION, len(band.lineup.set_list))
        begun = tuple(song for song in band.lineup.set_list if song.title in band.recent_songs)
        set_list = self.topped_up(draft.state, band, titles, length)
        kept = (song for song in begun if song not in set_list)
        draft.record(SetListChanged(band.seat, (*kept, *set_list)))


def _titles(band: Band) -> list[str]:
    return [song.title for song in band.lineup.set_list]


def _vetoed_as(show: Show, song: Song) -> str | None:
    if song.title in show.vetoed:
        return song.title
    return next((title for title, veto in show.vetoed.items() if alike(veto.letters, letters_of(song))), None)


def _loses(band: Band, title: str, letters: str) -> bool:
    copies = {song.title for song in band.brought if alike(letters, letters_of(song))}
    return not {title, *copies}.isdisjoint(_titles(band))
