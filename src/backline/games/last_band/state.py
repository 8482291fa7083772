"""A Disbanding at one moment."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from backline.engine.asks import Seat
from backline.engine.dice import Faces
from backline.games.last_band.meanings import HARMFUL, Change, Target
from backline.games.last_band.riders import Recruit, Rider, RiderId
from backline.games.last_band.songs import Line, Song

Phase = Literal["lobby", "singing", "hits", "lantern", "challenge", "over"]
Condition = Literal["rough", "smooth", "unheard", "doubled"]
Place = str
"""A rider's id or a band's seat."""

LANTERN = "lantern"
_OUT = attrgetter("out")


class Settings(Struct, frozen=True):
    rounds: int = 12
    """0 for the full Disbanding."""
    stop_at_last_band: bool = False
    min_song_lines: int = 4


class Orders(Struct, frozen=True):
    """A band's standing answers to small choices."""

    doses: Literal["fewest", "most", "ask"] = "fewest"
    flashy: Literal["save", "always", "never", "ask"] = "save"
    odd_points: Literal["best", "ask"] = "best"


class Lineup(Struct, frozen=True):
    name: str
    recruits: tuple[Recruit, ...]
    set_list: tuple[Song, ...]


class Veto(Struct, frozen=True):
    letters: str
    """The song's lyric, by which it is known under another title."""
    arrivals: tuple[int, ...]
    """The bands that lost it."""


class Performance(Struct, frozen=True, gc=False):
    song: Song
    repeated: bool = False
    sung: int = 0
    improvised: bool = False

    @property
    def finished(self) -> bool:
        return self.sung == len(self.song.lines)


class Term(Struct, frozen=True, gc=False):
    """One reason for a die more or less."""

    why: str
    dice: int


class Reading(Struct, frozen=True, omit_defaults=True, gc=False):
    """What the dice picked out of a line."""

    amounts: dict[Change, int] = {}
    """The helpings of each kind of change, added up and doubled after an 11."""
    faces: dict[Change, tuple[int, ...]] = {}
    """The different phrases that gave it."""
    targets: tuple[Target, ...] = ()
    """The target phrases rolled."""

    @property
    def has_hostile(self) -> bool:
        return not HARMFUL.isdisjoint(self.amounts)

    @property
    def has_positive(self) -> bool:
        return not HARMFUL.issuperset(self.amounts)


class Hit(Struct, frozen=True, gc=False):
    by: str
    """A seat, or the Lantern."""
    rider: RiderId
    fuel: int

    @property
    def key(self) -> str:
        return f"{self.by}>{self.rider}"


class Turn(Struct, frozen=True, gc=False):
    """How far a band has got in this round."""

    take: int = 1
    """Goes up whenever a closed prompt is asked again, which keeps prompt ids unique."""
    line: Line | None = None
    """Set once the band has cued."""
    improvised: bool = False
    ruled_gibberish: bool = False
    sent_back: Line | None = None
    """The improvised line that the host returned, until the band cues again."""
    passed_over: int = 0
    dice: tuple[Term, ...] | None = None
    """Set once the band has sung."""
    faces: Faces | None = None
    reading: Reading = Reading()
    aim: Mapping[str, tuple[str, ...]] = {}
    aimed: bool = False
    covers: Mapping[str, RiderId] | None = None
    victim: RiderId | None = None


class Band(Struct, frozen=True, gc=False):
    seat: Seat
    arrival: int
    """Seats are reused in the lobby; this number never is."""
    lineup: Lineup = Lineup("", (), ())
    riders: tuple[RiderId, ...] = ()
    orders: Orders = Orders()
    lead: RiderId = ""
    brought: tuple[Song, ...] = ()
    """Its own songs, the latest first."""
    recent_songs: tuple[str, ...] = ()
    """The last two different titles, the latest last."""
    performance: Performance | None = None
    turn: Turn = Turn()
    banked: int = 0
    """The score at the end of the last round."""
    gained: int = 0
    """What that round added."""

    @property
    def name(self) -> str:
        return self.lineup.name or f"Band {self.seat}"

    @property
    def playing(self) -> Performance:
        assert self.performance, "no song is under way"
        return self.performance


class Show(Struct, frozen=True, gc=False):
    phase: Phase = "lobby"
    number: int = 1
    """Each rematch is a new show at the same table."""
    arrivals: int = 0
    settings: Settings = Settings()
    vetoed: Mapping[str, Veto] = {}
    """By title."""
    bands: Mapping[Seat, Band] = {}
    riders: Mapping[RiderId, Rider] = {}
    round: int = 0
    last_round: int | None = None
    order: tuple[Seat, ...] = ()
    """The bands in at the cue, in singing order."""
    condition: Condition | None = None
    next_condition: Condition | None = None
    hits: tuple[Hit, ...] = ()
    lantern: Faces = ()
    fast_forward: bool = False
    winners: tuple[Seat, ...] = ()

    def living(self, place: Place) -> list[Rider]:
        """The riders still in: of a band, or just the one."""
        living = []
        for each in self.bands[place].riders if place in self.bands else (place,):
            rider = self.riders[each]
            if not rider.out:
                living.append(rider)
        return living

    def is_in(self, seat: Seat) -> bool:
        for each in self.bands[seat].riders:  # noqa: SIM110 - `any` takes three times as long
            if not self.riders[each].out:
                return True
        return False

    def bands_in(self) -> list[Seat]:
        return [seat for seat in self.bands if self.is_in(seat)]

    @property
    def deserted(self) -> bool:
        return all(map(_OUT, self.riders.values()))

    def score(self, seat: Seat) -> int:
        score = 0
        for each in self.bands[seat].riders:
            score += self.riders[each].score
        return score

    def name(self, place: Place) -> str:
        return self.bands[place].name if place in self.bands else self.riders[place].name

    def ask_id(self, band: Band, what: str) -> str:
        return f"{self.number}.{self.round}.{band.seat}.{what}.{band.turn.take}"
