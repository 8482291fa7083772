"""The facts of an evening. Their names and fields are the save format.

A `serial` is a number taken to make an id.
"""

from typing import Literal

from backline.engine.asks import Seat
from backline.engine.log import Event
from backline.engine.squares import Square
from backline.games.skablin.arithmetic import Contest
from backline.games.skablin.board import Board, Terrain
from backline.games.skablin.catalogue import Enemy, Row
from backline.games.skablin.fighters import Fighter, FighterId, Side, Stats, Status, Switch
from backline.games.skablin.instruments import Instrument
from backline.games.skablin.state import (
    Audition,
    Blow,
    Check,
    Delegation,
    Outcome,
    Question,
    Ruling,
    Sense,
    Settings,
)

Allowance = Literal["moved", "acted", "extra_attack", "toggled", "done"]


class PlayerAdded(Event, frozen=True):
    seat: Seat


class SmmAdded(Event, frozen=True):
    seat: Seat


class SeatEmptied(Event, frozen=True):
    seat: Seat


class SettingsChanged(Event, frozen=True):
    settings: Settings


class CatalogueChanged(Event, frozen=True):
    file: str
    enemies: tuple[Enemy, ...]
    boards: tuple[Board, ...]


class StatTableChanged(Event, frozen=True):
    rows: tuple[Row, ...]


class GigStarted(Event, frozen=True):
    encore: bool = False


class GigEnded(Event, frozen=True):
    outcome: Outcome
    text: str


class Auditioned(Event, frozen=True):
    seat: Seat
    audition: Audition
    face: int | None = None
    """The die that filled the latest blank."""
    sides: int | None = None


class CharacterJoined(Event, frozen=True):
    serial: int
    fighter: Fighter


class CharacterScrapped(Event, frozen=True):
    seat: Seat


class AutoDefendSet(Event, frozen=True):
    seat: Seat
    on: bool


class SceneSet(Event, frozen=True):
    reveals = True

    title: str


class Narrated(Event, frozen=True):
    reveals = True

    text: str
    headline: bool = False
    """It takes the place of the scene's text on the screens."""
    check: int | None = None
    """The check whose outcome it tells."""


class BoardLaid(Event, frozen=True):
    board: Board


class Painted(Event, frozen=True):
    squares: tuple[Square, ...]
    terrain: Terrain


class EnemyStaged(Event, frozen=True):
    """Every enemy begins hidden, so that its numbers are only ever in the SMM's events."""

    fighter: Fighter


class EnemyRenumbered(Event, frozen=True):
    """It takes a public id, since its first would count the hidden enemies."""

    staged: FighterId
    fighter: FighterId


class EnemyAppeared(Event, frozen=True):
    reveals = True

    serial: int
    fighter: FighterId
    name: str
    look: str
    square: Square | None
    instrument: Instrument | None
    surprise: bool = False


class EnemyHid(Event, frozen=True):
    fighter: FighterId


class EnemyRemoved(Event, frozen=True):
    fighter: FighterId


class Moved(Event, frozen=True):
    fighter: FighterId
    to: Square
    how: Literal["walked", "placed", "fell"]


class Shoved(Event, frozen=True):
    fighter: FighterId
    by: FighterId
    pulled: bool
    feet: int
    to: Square
    obstacle: str = ""
    """What cut it short, in words."""


class AllowanceSpent(Event, frozen=True):
    fighter: FighterId
    allowance: Allowance


class PlayingChanged(Event, frozen=True):
    fighter: FighterId
    playing: bool


class InstrumentGiven(Event, frozen=True):
    fighter: FighterId
    instrument: Instrument


class SwitchUnderway(Event, frozen=True):
    fighter: FighterId
    switch: Switch


class Switched(Event, frozen=True):
    fighter: FighterId
    instrument: Instrument


class Ignited(Event, frozen=True):
    fighter: FighterId
    what: str


class Blasted(Event, frozen=True):
    fighter: FighterId
    caught: tuple[FighterId, ...]


class Sensed(Event, frozen=True):
    reveals = True

    fighter: FighterId
    sense: Sense


class FightStarted(Event, frozen=True):
    starter: Side


class TurnStarted(Event, frozen=True):
    serial: int
    side: Side
    round: int


class TimeCalled(Event, frozen=True):
    pass


class Lulled(Event, frozen=True):
    pass


class FoughtOn(Event, frozen=True):
    serial: int


class FightEnded(Event, frozen=True):
    pass


class DelegationChanged(Event, frozen=True):
    delegation: Delegation


class BlowAimed(Event, frozen=True):
    blow: Blow


class DiceTakenUp(Event, frozen=True):
    """The blow or check with this id waits for nothing now but its d20."""

    id: int


class BlowRolled(Event, frozen=True):
    blow: Blow
    attacker: str
    """Names, since either may have left the scene by the time that this is shown."""
    target: str
    defended: bool
    face: int
    contest: Contest
    hit: bool


class BlowExplained(Event, frozen=True):
    """The same arithmetic with the enemies' numbers in it."""

    blow: int
    face: int
    contest: Contest


class Hurt(Event, frozen=True):
    fighter: FighterId
    damage: int
    blow: int | None = None
    die: int | None = None
    cause: str = ""
    """What the story gave as the reason, if it was not a blow."""


class Disarmed(Event, frozen=True):
    fighter: FighterId
    by: FighterId


class Recovered(Event, frozen=True):
    fighter: FighterId


class StatusChanged(Event, frozen=True):
    fighter: FighterId
    status: Status


class Rested(Event, frozen=True):
    fighters: tuple[FighterId, ...]


class Corrected(Event, frozen=True):
    fighter: FighterId
    stats: Stats
    health: int
    wounds: int
    metal: bool
    switch: Switch | None
    changes: tuple[str, ...]


class CorrectionNoted(Event, frozen=True):
    """All that players learn when an enemy's numbers are corrected."""

    fighter: FighterId
    wounds: int | None = None
    """The new tally of the damage that it has taken, if that has changed."""


class CheckCalled(Event, frozen=True):
    check: Check


class CheckRolled(Event, frozen=True):
    check: Check
    name: str
    face: int
    contest: Contest
    passed: bool


class RulingAsked(Event, frozen=True):
    ruling: Ruling


class Closed(Event, frozen=True):
    """The blow, check or ruling with this id is dealt with."""

    id: int
    why: str = ""


class CueReached(Event, frozen=True):
    reveals = True

    cue: int


class QuestionAsked(Event, frozen=True):
    question: Question


class QuestionAnswered(Event, frozen=True):
    fighter: FighterId
