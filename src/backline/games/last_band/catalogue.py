"""The songs and ready-made bands that a table can choose from."""

from collections.abc import Mapping
from importlib.resources.abc import Traversable
from typing import Annotated

from msgspec import Meta, Struct

from backline.engine.content import BadContent, load_toml
from backline.games.last_band.riders import RIDERS_IN_A_BAND, Recruit
from backline.games.last_band.song_file import read_song
from backline.games.last_band.songs import Song


class ReadyMade(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    blurb: str
    set_list: Annotated[tuple[str, ...], Meta(min_length=1)]
    riders: Annotated[tuple[Recruit, ...], Meta(min_length=RIDERS_IN_A_BAND, max_length=RIDERS_IN_A_BAND)]


class Catalogue(Struct, frozen=True):
    songs: Mapping[str, Song]
    bands: Mapping[str, ReadyMade]


class _BandsFile(Struct, forbid_unknown_fields=True):
    band: list[ReadyMade]


def load_catalogue(folder: Traversable) -> Catalogue:
    files = sorted((folder / "songs").iterdir(), key=lambda file: file.name)
    read = (
        read_song(file.name, file.read_text(encoding="utf-8"))
        for file in files
        if file.name.endswith(".toml")
    )
    songs = {song.title: song for song in read}
    bands = load_toml(folder / "bands.toml", _BandsFile).band
    for band in bands:
        for title in band.set_list:
            if title not in songs:
                raise BadContent(f"bands.toml: {band.name} plays “{title}”, and there is no such song.")
    return Catalogue(songs, {band.name: band for band in bands})
