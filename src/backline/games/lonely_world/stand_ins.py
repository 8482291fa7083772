"""The numbers that the printed moves leave open, and so each table may set."""

from collections.abc import Iterator

from msgspec import Struct

from backline.engine.text import signed
from backline.games.lonely_world.people import TRACKS, Track

_MOST_COUNTED = 99


class StandIns(Struct, frozen=True):
    deadly_harm: int = 6
    healing_harm: int = 1
    worsening_harm: int = 4
    breaking_stress: int = 6
    starting_supply: int = 3
    starting_gear: int = 3
    stat_total: int = 3
    best_stat: int = 3
    marks_to_improve: int = 5
    high_hx: int = 4
    low_hx: int = -3

    @property
    def tops(self) -> dict[Track, int]:
        limits: dict[Track, int] = {"harm": self.deadly_harm, "stress": self.breaking_stress}
        return {track: limits.get(track, _MOST_COUNTED) for track in TRACKS}


class Dial(Struct, frozen=True):
    rule: str
    """The rulebook's rule that gives its usual value."""
    label: str
    least: int
    most: int

    def shown(self, number: int) -> str:
        return signed(number) if self.rule in ("hx", "stats") else str(number)


DIALS = {
    "deadly_harm": Dial("harm", "Harm at which the MC confirms death", 4, 10),
    "healing_harm": Dial("harm", "Most harm that heals with sleep", 0, 2),
    "worsening_harm": Dial("harm", "Least harm that worsens with sleep", 3, 9),
    "breaking_stress": Dial("stress", "Stress at which a survivor breaks", 4, 10),
    "starting_supply": Dial("supply", "Starting supply", 0, 6),
    "starting_gear": Dial("gear", "Most gear for a built survivor", 1, 6),
    "stat_total": Dial("stats", "Best total for a built survivor’s stats", 1, 5),
    "best_stat": Dial("stats", "Best that a stat can become", 2, 5),
    "marks_to_improve": Dial("experience", "Marks that buy an improvement", 2, 8),
    "high_hx": Dial("hx", "High Hx that resets", 3, 6),
    "low_hx": Dial("hx", "Low Hx that resets", -6, -2),
}


def differences(was: StandIns, now: StandIns) -> Iterator[tuple[Dial, str]]:
    """Each one that differs, in words."""
    for name, dial in DIALS.items():
        if (old := getattr(was, name)) != (new := getattr(now, name)):
            yield dial, f"{dial.label}: {dial.shown(old)} → {dial.shown(new)}."
