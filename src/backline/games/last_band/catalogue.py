"""The songs and ready-made bands that a table can choose from."""

from collections.abc import Mapping
from importlib.resources.abc import Traversable
from typing import Annotated

from msgspec import Meta, Struct

from backline.engine.content import BadContent, load_toml
from backline.engine.refusals import InvalidAnswer
from backline.games.last_band.meanings import Assumed, Effect
from backline.games.last_band.riders import RIDERS_IN_A_BAND, Recruit
from backline.games.last_band.songs import THEME_FACE, Line, Song, parse_line


class ReadyMade(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    blurb: str
    set_list: Annotated[tuple[str, ...], Meta(min_length=1)]
    riders: Annotated[tuple[Recruit, ...], Meta(min_length=RIDERS_IN_A_BAND, max_length=RIDERS_IN_A_BAND)]


class Catalogue(Struct, frozen=True):
    songs: Mapping[str, Song]
    bands: Mapping[str, ReadyMade]


class _SongFile(Struct, forbid_unknown_fields=True):
    title: str
    theme: Effect
    lines: Annotated[list[str], Meta(min_length=1)]
    assumed: Assumed | None = None
    theme_face: Annotated[int, Meta(ge=1, le=6)] = THEME_FACE
    mood: str = ""
    tune: str = ""
    style: str = ""


class _BandsFile(Struct, forbid_unknown_fields=True):
    band: list[ReadyMade]


def load_catalogue(folder: Traversable) -> Catalogue:
    files = sorted((folder / "songs").iterdir(), key=lambda file: file.name)
    songs = {song.title: song for song in (load_song(file) for file in files if file.name.endswith(".toml"))}
    bands = load_toml(folder / "bands.toml", _BandsFile).band
    for band in bands:
        for title in band.set_list:
            if title not in songs:
                raise BadContent(f"bands.toml: {band.name} plays “{title}”, and there is no such song.")
    return Catalogue(songs, {band.name: band for band in bands})


def load_song(file: Traversable) -> Song:
    song = load_toml(file, _SongFile)
    lines: list[Line] = []
    for number, markup in enumerate(song.lines, 1):
        try:
            lines.append(parse_line(markup, song.theme_face))
        except InvalidAnswer as fault:
            raise BadContent(f"{file.name}, line {number} of the song. {fault}") from None
    return Song(
        song.title, tuple(lines), song.theme, song.assumed, song.theme_face, song.mood, song.tune, song.style
    )
