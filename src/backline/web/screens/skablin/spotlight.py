"""The latest roll and what came of it, until something else happens."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from backline.engine.log import Event
from backline.engine.reuse import reused
from backline.engine.story import StoryLine
from backline.games.skablin import events as e
from backline.games.skablin.arithmetic import Contest
from backline.games.skablin.narration import VERBS

if TYPE_CHECKING:
    from backline.web.sight import Sight

_LINES_BACK = 14
_TAKE_OVER = (e.BlowRolled, e.CheckRolled, e.SceneSet, e.FightStarted, e.FightEnded, e.GigStarted)
_SHOWN_ELSEWHERE = (e.BlowExplained, e.QuestionAsked, e.EnemyStaged, e.Sensed)

Rolled = e.BlowRolled | e.CheckRolled


class Throw(Struct, frozen=True):
    id: int
    title: str
    face: int
    contest: Contest
    verdict: str
    went_well: bool
    """For whoever rolled."""
    damage: e.Hurt | None = None


class Spotlight(Struct, frozen=True):
    throw: Throw | None
    lines: list[StoryLine]
    """With a throw, only what that throw caused."""


def spotlight(s: "Sight") -> Spotlight:
    return _spotlight(s.seat == s.view.smm, s.story(_LINES_BACK))


@reused
def _spotlight(_for_the_smm: bool, lines: list[StoryLine]) -> Spotlight:
    start = max((at for at, line in enumerate(lines) if _takes_over(line.event)), default=-1)
    opener, since = lines[start].event if start >= 0 else None, lines[start + 1 :]
    news = [line for line in since if _is_news(line)]
    if isinstance(opener, Rolled):
        caused = _caused_by(opener, since)
        if not (later := [line for line in news if line not in caused]):
            return Spotlight(throw_of(opener, [line.event for line in caused]), news)
        return Spotlight(None, later[-3:])
    if isinstance(opener, e.FightStarted) and not news:
        # A fight hides the scene's text, so what brought it on is told here.
        scene = [line for line in lines[:start] if _takes_over(line.event)][-1:]
        return Spotlight(None, [line for line in scene if isinstance(line.event, e.Narrated)])
    return Spotlight(None, news[-3:])


def throw_of(roll: Rolled, later: Sequence[Event]) -> Throw:
    if isinstance(roll, e.CheckRolled):
        title = f"{roll.name} tests {roll.check.stat.capitalize()}"
        verdict = "Yes!" if roll.passed else "Uh-oh"
        return Throw(roll.check.id, title, roll.face, roll.contest, verdict, roll.passed)
    contest = next((each.contest for each in later if isinstance(each, e.BlowExplained)), roll.contest)
    damage = next((each for each in later if isinstance(each, e.Hurt) and each.blow == roll.blow.id), None)
    if roll.defended:
        title, verdict = f"{roll.target} defends against {roll.attacker}", "Ouch!" if roll.hit else "Dodged"
    else:
        title = f"{roll.attacker} {VERBS[roll.blow.style]} {roll.target}"
        verdict = "Hit!" if roll.hit else "Miss"
    return Throw(roll.blow.id, title, roll.face, contest, verdict, roll.hit != roll.defended, damage)


def _takes_over(event: Event) -> bool:
    return isinstance(event, _TAKE_OVER) or (isinstance(event, e.Narrated) and event.headline)


def _caused_by(roll: Rolled, since: list[StoryLine]) -> list[StoryLine]:
    """An unbroken chain: the damage or the outcome, then any death, disarming or fall."""
    caused: list[StoryLine] = []
    for line in since:
        if _follows(roll, caused[-1].event if caused else roll, line.event):
            caused.append(line)
        elif _is_news(line):
            break
    return caused


def _follows(roll: Rolled, last: Event, event: Event) -> bool:
    match roll, last, event:
        case e.BlowRolled(), _, e.BlowExplained() | e.Hurt():
            return event.blow == roll.blow.id
        case e.CheckRolled(), _, e.Narrated():
            return event.check == roll.check.id
        case _, e.Narrated(), e.Hurt():
            return event.cause == last.text
        case _, e.Hurt(), e.StatusChanged(status="dead"):
            return event.fighter == last.fighter
        case _, e.Disarmed(), e.Moved(how="fell"):
            return event.fighter == last.fighter
    return isinstance(event, e.Disarmed)


def _is_news(line: StoryLine) -> bool:
    rolled_damage = isinstance(line.event, e.Hurt) and line.event.blow is not None
    return not (
        line.tone in ("aside", "heading") or rolled_damage or isinstance(line.event, _SHOWN_ELSEWHERE)
    )
