"""Before the show: forming bands and choosing the settings."""

from collections.abc import Iterator

from msgspec.structs import replace

from backline.engine.asks import HOST, Answer, Ask, Offer, Prompt, Seat
from backline.engine.fields import Field, Flag, Number, OneOf, Option, SomeOf, Text
from backline.engine.rules import Draft
from backline.games.last_band import rounds
from backline.games.last_band.catalogue import Catalogue, ReadyMade
from backline.games.last_band.events import BandAdded, BandFormed, SettingsChanged, ShowStarted
from backline.games.last_band.riders import BIKE_ADJECTIVES, RIDER_ADJECTIVES, RIDERS_IN_A_BAND, Recruit
from backline.games.last_band.set_lists import LONGEST_SET_LIST, SetLists
from backline.games.last_band.state import Band, Lineup, Settings, Show

SEATS = "ABCDEFGH"
_TRIBUTES = ("", " II", " III", " IV", " V", " VI", " VII", " VIII")
_PLACES = range(1, RIDERS_IN_A_BAND + 1)


def add_band(draft: Draft[Show]) -> Seat:
    seat = next(seat for seat in SEATS if seat not in draft.state.bands)
    draft.record(BandAdded(seat))
    return seat


def host_offers(show: Show) -> Iterator[Offer]:
    now = show.settings
    fields = (
        Number("rounds", "Rounds (0 for the full Disbanding)", 0, 500, now.rounds),
        Flag("stop_at_last_band", "Stop when one band is left", now.stop_at_last_band),
        Number(
            "min_song_lines", "A song needs this many lines to earn its bonus", 1, 100, now.min_song_lines
        ),
    )
    yield Offer("settings", HOST, "settings", "Settings", fields)
    if show.bands:
        yield Offer("start", HOST, "start", "Start the show")


def change_settings(draft: Draft[Show], _ask: Ask, answer: Answer) -> None:
    draft.record(SettingsChanged(Settings(**answer)))


class Lobby:
    """The part of the lobby that draws on a catalogue. A formed band keeps its own copy of its songs."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self.set_lists = SetLists(catalogue)

    def prompt(self, show: Show, band: Band) -> Prompt | None:
        if band.riders:
            return None
        return Prompt(f"pick.{band.arrival}", band.seat, "pick", "Pick your band", (self._choice(show),))

    def offers(self, show: Show, band: Band) -> Iterator[Offer]:
        if band.riders:
            yield Offer("pick", band.seat, "pick", "Pick another band", (self._choice(show),))
        start = band.lineup if band.riders else self._lineup(show, band, self._unused(show)[0])
        yield Offer("build", band.seat, "build", "Build your own band", tuple(self._sheet(show, band, start)))
        yield from self.set_lists.bring_offers(show, band)

    def pick(self, draft: Draft[Show], ask: Ask, answer: Answer) -> None:
        show = draft.state
        self._form(
            draft, ask.seat, self._lineup(show, show.bands[ask.seat], self._catalogue.bands[answer["band"]])
        )

    def build(self, draft: Draft[Show], ask: Ask, answer: Answer) -> None:
        recruits = (Recruit(answer[f"name{n}"], answer[f"rider{n}"], answer[f"bike{n}"]) for n in _PLACES)
        songs = self.set_lists.songs_for(draft.state, draft.state.bands[ask.seat])
        set_list = (songs[title] for title in answer["set_list"])
        self._form(draft, ask.seat, Lineup(answer["name"], tuple(recruits), tuple(set_list)))

    def start(self, draft: Draft[Show], _ask: Ask, _answer: Answer) -> None:
        for seat, band in draft.state.bands.items():
            if not band.riders:
                self._form(draft, seat, self._lineup(draft.state, band, self._unused(draft.state)[0]))
        draft.record(ShowStarted(draft.state.settings.rounds or None))
        rounds.start_round(draft)

    def _unused(self, show: Show) -> list[ReadyMade]:
        """The ready-made bands, those that nobody plays first."""
        taken = {band.name for band in show.bands.values()}
        return sorted(self._catalogue.bands.values(), key=lambda band: band.name in taken)

    def _choice(self, show: Show) -> OneOf:
        options = tuple(Option(band.name, band.name, band.blurb) for band in self._catalogue.bands.values())
        return OneOf("band", "Band", options, self._unused(show)[0].name)

    def _lineup(self, show: Show, band: Band, ready: ReadyMade) -> Lineup:
        titles = (*(song.title for song in band.brought), *ready.set_list)
        return Lineup(
            ready.name, ready.riders, self.set_lists.topped_up(show, band, titles, len(ready.set_list))
        )

    def _sheet(self, show: Show, band: Band, start: Lineup) -> Iterator[Field]:
        yield Text("name", "Band name", 32, start.name[:32])
        for n, recruit in enumerate(start.recruits, 1):
            yield Text(f"name{n}", f"Rider {n}'s name", 14, recruit.name[:14])
            yield OneOf(f"rider{n}", f"Rider {n}", _options(RIDER_ADJECTIVES), recruit.adjective)
            yield OneOf(f"bike{n}", f"Bike {n}", _options(BIKE_ADJECTIVES), recruit.bike)
        songs = _options(tuple(self.set_lists.songs_for(show, band)))
        titles = tuple(song.title for song in start.set_list)
        yield SomeOf("set_list", "Set list", songs, 1, min(LONGEST_SET_LIST, len(songs)), titles)

    def _form(self, draft: Draft[Show], seat: Seat, lineup: Lineup) -> None:
        """Two people may tap one band at once, so the second becomes a tribute act, not a refusal."""
        others = [band for band in draft.state.bands.values() if band.seat != seat]
        names = {band.name for band in others}
        riders = {recruit.name for band in others for recruit in band.lineup.recruits}
        recruits = tuple(replace(each, name=_unlike(each.name, riders)) for each in lineup.recruits)
        draft.record(BandFormed(seat, Lineup(_unlike(lineup.name, names), recruits, lineup.set_list)))


def _unlike(name: str, taken: set[str]) -> str:
    return next((name + tribute for tribute in _TRIBUTES if name + tribute not in taken), name)


def _options(values: tuple[str, ...]) -> tuple[Option, ...]:
    return tuple(Option(value, value) for value in values)
