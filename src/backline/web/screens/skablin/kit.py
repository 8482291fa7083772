"""What Skablin's templates need beyond the view. They know this module as `s.kit`."""

from fractions import Fraction
from functools import lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING

from backline.engine.text import listed
from backline.games.skablin import events as e
from backline.games.skablin.arithmetic import Contest, Term, total
from backline.games.skablin.board import BARE_STAGE
from backline.games.skablin.bots import PRICE_OF_FAILURE
from backline.games.skablin.fighters import STATS, Side, Stat
from backline.games.skablin.instruments import POWERS, Instrument
from backline.games.skablin.lab.prospects import starts
from backline.games.skablin.rulings import SUGGESTED_DAMAGE
from backline.games.skablin.state import Fight
from backline.games.skablin.view import FighterView, GigView
from backline.web.screens.skablin.modes import at_peace, enemies_to_pick, modes
from backline.web.screens.skablin.obituary import obituary
from backline.web.screens.skablin.spotlight import spotlight

if TYPE_CHECKING:
    from backline.web.sight import Sight

__all__ = [
    "POWERS",
    "PRICE_OF_FAILURE",
    "STATS",
    "SUGGESTED_DAMAGE",
    "at_peace",
    "enemies_to_pick",
    "modes",
    "obituary",
    "spotlight",
    "starts",
    "total",
]

_LINES_A_GIFT_IS_NEW = 24
_LINES_A_WOUND_IS_NEW = 12
_KIND_OF_EVENT = attrgetter("event.__class__")

_RULES = {"Attack": "attack", "Defense": "defense", **{stat.capitalize(): "check" for stat in STATS}}


def rule_of(term: Term) -> str:
    """Whatever is not a stat is the drums' doing."""
    return _RULES.get(term.label, "drum-kit")


def check_for(fighter: FighterView, stat: Stat) -> Contest:
    return Contest(
        (Term(stat.capitalize(), fighter.stats.of(stat) if fighter.stats else None),), ties_win=True
    )


def percent(chance: Fraction | None) -> str:
    return "?" if chance is None else f"{round(100 * chance)}%"


@lru_cache(256)
def to_hit(defense: Contest) -> str | None:
    return None if (chance := defense.chance) is None else percent(1 - chance)


def attackers(view: GigView) -> list[str]:
    return [each.blow.attacker for each in view.blows.values()]


def awaited(s: "Sight") -> str:
    """Whom the table is waiting for, in words."""
    view: GigView = s.view
    blows = [each.blow for each in view.blows.values()]
    enemy_blows = [each for each in blows if not view.fighters[each.attacker].seat]
    if defending := [
        each.target for each in enemy_blows if each.stage != "damage" and view.fighters[each.target].seat
    ]:
        return f"{_names(view, defending)} to defend"
    if blows:
        return f"{_names(view, [each.attacker for each in blows])} to roll"
    if view.checks:
        return f"{_names(view, [each.check.fighter for each in view.checks.values()])} to roll a check"
    if view.rulings:
        return "the SMM to rule"
    if view.auditioning:
        return f"{listed(s.players[seat].name for seat in view.auditioning)} to make a character"
    if view.question and view.question.awaited:
        return _names(view, list(view.question.awaited))
    if view.fight and view.fight.lull:
        return "the SMM to end the fight, or go on"
    if is_routed(view):
        return "the SMM to end the fight"
    if view.fight and view.fight.side == "band":
        return _names(view, [each.id for each in view.standing("band") if not each.turn.done]) or "the SMM"
    return "the SMM"


def is_routed(view: GigView) -> bool:
    """The whole band has fled or surrendered, and nobody is about to join it."""
    return bool(view.fight) and not (view.standing("band") or view.auditioning)


def just_hurt(s: "Sight") -> set[str]:
    """An old wound would burst again whenever a page opens. Live, a burst outlasts the moves just after."""
    lines = s.story(_LINES_A_WOUND_IS_NEW)
    latest = (line.event for line in lines if not s.replaying or line.seq == lines[-1].seq)
    return {event.fighter for event in latest if isinstance(event, e.Hurt)}


def roll_call(view: GigView, side: Side) -> list[FighterView]:
    """Those still standing come first."""
    standing, gone = list[FighterView](), list[FighterView]()
    for each in view.fighters.values():
        if each.side == side:
            (standing if each.status == "in" else gone).append(each)
    return standing + gone


def has_a_band(s: "Sight") -> bool:
    return any(seat != s.view.smm and seat not in s.view.auditioning for seat in s.players)


def up_now(view: GigView, side: Side) -> Fight | None:
    """The fight, while it is this side's turn."""
    fight = view.fight
    return fight if fight and fight.side == side and not fight.lull else None


def tuning_up(view: GigView) -> bool:
    """The gig has started, but the SMM has yet to put anything in it."""
    return not (view.title or view.fight or view.board not in (None, BARE_STAGE) or view.standing("enemies"))


def gifts(s: "Sight", you: FighterView) -> list[Instrument]:
    """Instruments just received, until their owner switches or the story moves on."""
    new: list[Instrument] = []
    lines = s.story(_LINES_A_GIFT_IS_NEW) if len(you.owned) > 1 else ()
    if e.InstrumentGiven not in map(_KIND_OF_EVENT, lines):
        return new
    for line in lines:
        match line.event:
            case e.InstrumentGiven(fighter=you.id, instrument=instrument):
                new.append(instrument)
            case (
                e.SwitchUnderway(fighter=you.id)
                | e.Switched(fighter=you.id)
                | e.SceneSet()
                | e.FightStarted()
            ):
                new.clear()
    return new


def dice_of(s: "Sight", seat: str) -> list[e.Auditioned]:
    """The rolls that made this seat's character."""
    rolls: list[e.Auditioned] = []
    for event in s.history():
        if isinstance(event, e.Auditioned) and event.seat == seat:
            if event.face is None:
                break
            rolls.insert(0, event)
    return rolls


def sheets(s: "Sight", about: str) -> list[FighterView] | None:
    """One character, or with "band", all who live."""
    view: GigView = s.view
    band = [each for each in view.fighters.values() if each.seat]
    return [each for each in band if each.id == about or (about == "band" and each.status != "dead")] or None


def initials(name: str) -> str:
    """Enough of a name for a token, such as "PW2" for Parking Warden 2."""
    words = name.split()
    number = words.pop()[:2] if len(words) > 1 and words[-1].isdigit() else ""
    return (words[0][0] + words[-1][0] if len(words) > 1 else words[0][:2]).upper() + number


def _names(view: GigView, fighters: list[str]) -> str:
    return listed(view.fighters[who].name for who in dict.fromkeys(fighters))
