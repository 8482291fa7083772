"""What each deed is worth."""

from backline.engine.rules import Draft
from backline.games.last_band.events import Scored, Survived
from backline.games.last_band.meanings import MOVEMENT_STEP
from backline.games.last_band.riders import Reason, Rider, RiderId, Survival
from backline.games.last_band.state import Condition, Show

POINTS: dict[Reason, int] = {
    "survival": 50,
    "doses-gained": 10,
    "fuel-lost": 5,
    "fuel-taken": 10,
    "doses-removed": 10,
    "combo": 15,
    "opponent-exploded": 10,
    "ally-exploded": -10,
    "song": 100,
}

REASONS: dict[Reason, str] = {
    "survival": "Surviving",
    "fuel-taken": "Fuel taken",
    "fuel-lost": "Fuel lost",
    "doses-gained": "Doses gained",
    "doses-removed": "Allies' Doses removed",
    "combo": "Two or more effects",
    "opponent-exploded": "Opponents blown up",
    "ally-exploded": "Allies blown up",
    "song": "Songs finished",
    "style": "Style effects",
    "correction": "Corrections",
}


def score(draft: Draft[Show], rider: RiderId, reason: Reason, times: int = 1) -> None:
    if times:
        draft.record(Scored(rider, reason, POINTS[reason] * times))


def survive(draft: Draft[Show]) -> None:
    show = draft.state
    survivors = [survival(rider, show.condition) for rider in show.riders.values() if not rider.out]
    draft.record(Survived(tuple(survivors)))


def survival(rider: Rider, condition: Condition | None) -> Survival:
    light = 10 if rider.adjective == "Light" else 0
    movement = rider.movement * MOVEMENT_STEP
    terrain = _terrain(rider, condition) if condition else 0
    halved = rider.overloaded
    # Whole numbers throughout: in floating point, 50 × (1 + 0.4 − 0.5) rounds down to 44.
    points = POINTS["survival"] * (100 + light + movement + terrain) // (200 if halved else 100)
    return Survival(rider.id, points, light, movement, terrain, halved)


def _terrain(rider: Rider, condition: Condition) -> int:
    if condition == "rough":
        return -25 if rider.bike == "Industrial" else -50
    return 50 if condition == "smooth" else 0
