"""The latest roll, and what has been told since."""

from itertools import takewhile
from typing import TYPE_CHECKING

from msgspec import Struct

from backline.engine.story import StoryLine
from backline.games.skablin import events as e
from backline.games.skablin.arithmetic import Contest
from backline.games.skablin.narration import VERBS

if TYPE_CHECKING:
    from backline.web.sight import Sight

_LINES_BACK = 14
_FRESH_STARTS = (e.SceneSet, e.FightEnded, e.GigStarted)
_SHOWN_ELSEWHERE = (e.BlowExplained, e.QuestionAsked, e.EnemyStaged, e.FightStarted)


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


def spotlight(s: "Sight") -> Spotlight:
    since: list[StoryLine] = []
    throw = None
    for line in takewhile(
        lambda each: not isinstance(each.event, _FRESH_STARTS), reversed(s.story(_LINES_BACK))
    ):
        if isinstance(line.event, e.BlowRolled | e.CheckRolled):
            before_this_fight = any(isinstance(each.event, e.FightStarted) for each in since)
            throw, since = (None, []) if before_this_fight else (_throw(line.event, since), since)
            break
        if isinstance(line.event, e.Narrated) and line.event.headline:
            since = [*since, line] if s.view.fight else since
            break
        since.insert(0, line)
    return Spotlight(throw, [line for line in since if _is_news(line)][-3:])


def _throw(roll: e.BlowRolled | e.CheckRolled, since: list[StoryLine]) -> Throw:
    if isinstance(roll, e.CheckRolled):
        title, verdict = (
            f"{roll.name} tests {roll.check.stat.capitalize()}",
            "Yes!" if roll.passed else "Uh-oh",
        )
        return Throw(roll.check.id, title, roll.face, roll.contest, verdict, roll.passed)
    later = [line.event for line in since]
    contest = next((each.contest for each in later if isinstance(each, e.BlowExplained)), roll.contest)
    damage = next((each for each in later if isinstance(each, e.Hurt) and each.blow == roll.blow.id), None)
    if roll.defended:
        title, verdict = f"{roll.target} defends against {roll.attacker}", "Ouch!" if roll.hit else "Dodged"
    else:
        title, verdict = (
            f"{roll.attacker} {VERBS[roll.blow.style]} {roll.target}",
            "Hit!" if roll.hit else "Miss",
        )
    return Throw(roll.blow.id, title, roll.face, contest, verdict, roll.hit != roll.defended, damage)


def _is_news(line: StoryLine) -> bool:
    rolled_damage = isinstance(line.event, e.Hurt) and line.event.blow is not None
    return not (
        line.tone in ("aside", "heading") or rolled_damage or isinstance(line.event, _SHOWN_ELSEWHERE)
    )
