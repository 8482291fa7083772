"""What Lonely World's templates need besides the view. They know it as `s.kit`."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from backline.engine.asks import Ask, Seat
from backline.engine.log import Event
from backline.engine.past import rules_id
from backline.engine.seats import SeatTaken
from backline.engine.story import StoryLine
from backline.engine.text import signed
from backline.games.lonely_world.events import Broke, Died, PackBrought, SceneSet, SessionEnded
from backline.games.lonely_world.odds import BANDS, TIER_NAMES
from backline.games.lonely_world.open_moves import itemised, total
from backline.games.lonely_world.people import Track
from backline.games.lonely_world.sheets import describe_gear, describe_hx, describe_modifier
from backline.games.lonely_world.stand_ins import StandIns, differences
from backline.games.lonely_world.state import Blow
from backline.games.lonely_world.view import CampaignView, RollView
from backline.games.lonely_world.vocabulary import BLANK, Impose, Move, Pick, Result, Tier
from backline.web.screens.lonely_world.forecasts import (
    chances,
    forecast,
    terms_against,
    to_hit,
)
from backline.web.screens.lonely_world.hx_web import hx_web, knots_of, short_name

if TYPE_CHECKING:
    from backline.web.sight import Sight

__all__ = [
    "BANDS",
    "TIER_NAMES",
    "chances",
    "describe_gear",
    "describe_hx",
    "describe_modifier",
    "forecast",
    "hx_web",
    "itemised",
    "knots_of",
    "short_name",
    "terms_against",
    "to_hit",
    "total",
]

_LETTERS_THAT_FIT = 200
_LINES_A_SPEECH_LASTS = 3
_ABOUT_A_ROLL = ("settle", "help", "pick", "whom", "tell", "mc-move", "threat", "amount", "defend")


def rolls_asked_about(view: CampaignView, prompts: Iterable[Ask]) -> list[int]:
    return [roll.id for ask in prompts if (roll := roll_of(view, ask))]


def roll_of(view: CampaignView, ask: Ask) -> RollView | None:
    return view.rolls.get(int(ask.about.split(".")[0])) if ask.kind in _ABOUT_A_ROLL else None


def results(move: Move) -> dict[Tier, Result]:
    tiers: dict[Tier, Result | None] = {
        "advanced": move.advanced,
        "strong": move.strong,
        "weak": move.weak,
        "miss": move.miss,
    }
    return {tier: result for tier, result in tiers.items() if result}


def particulars(result: Result) -> list[str]:
    """The first list that it picks from, or the condition that it leaves."""
    for step in result.steps:
        if isinstance(step, Pick):
            return [in_general(choice.text) for choice in step.options]
        if isinstance(step, Impose):
            return [
                in_general(step.text),
                *([f"{signed(step.amount)} for {step.claim}"] if step.claim else []),
            ]
    return []


def in_general(text: str) -> str:
    """A move's words before anyone in particular has made it."""
    filled = BLANK.sub(lambda blank: {"roller": "the roller", "target": "the other"}.get(blank[1], "…"), text)
    return filled[0].upper() + filled[1:]


def last_death(history: Iterable[Event], seat: str) -> Died | None:
    """It looks no further back than the seat's arrival, since a campaign can be very long."""
    last = next(
        (event for event in history if isinstance(event, Died | SeatTaken) and event.seat == seat), None
    )
    return last if isinstance(last, Died) else None


def breaking(s: "Sight") -> Broke | None:
    """The latest, unless a death or another scene has come since."""
    turns = (line.event for line in reversed(s.story(6)))
    last = next((each for each in turns if isinstance(each, Broke | Died | SceneSet | SessionEnded)), None)
    return last if isinstance(last, Broke) else None


def waiting_for(s: "Sight") -> list[tuple[str, str]]:
    """Everyone else who is awaited, by name, and what they owe."""
    view: CampaignView = s.view
    owed: dict[Seat, dict[str, None]] = {}
    for each in view.awaited:
        if each.seat != s.seat:
            owed.setdefault(each.seat, {})[each.what] = None
    return [
        (
            view.name(seat) if seat in view.survivors or seat == view.mc else s.players[seat].name,
            "; ".join(whats),
        )
        for seat, whats in sorted(owed.items())
    ]


def just_now(s: "Sight") -> list[StoryLine]:
    """The latest lines for a phone, less one that its call for a roll shows already."""
    lines = _not_shown_above(s, s.story(9))
    is_called = lines and hasattr(lines[-1].event, "call") and any(ask.kind == "called" for ask in s.prompts)
    return lines[:-1] if is_called else lines


def this_session(s: "Sight") -> list[StoryLine]:
    """The latest lines for the stage."""
    lines = s.story(6)
    ends = (at for at, line in enumerate(lines, 1) if isinstance(line.event, SessionEnded))
    return _not_shown_above(s, lines[max(ends, default=0) :])


def tale(lines: list[StoryLine]) -> tuple[list[StoryLine], bool]:
    """What a feed holds, and whether it must grow: a long speech stays whole until a few lines follow it."""
    latest = range(len(lines))[-_LINES_A_SPEECH_LASTS:]
    start = max((at for at in latest if len(lines[at].text) > _LETTERS_THAT_FIT), default=None)
    return lines[start:], start is not None


def _not_shown_above(s: "Sight", lines: list[StoryLine]) -> list[StoryLine]:
    """A file brought to the table is no part of the tale either."""
    setting, broke = s.view.scene.text if s.view.scene else "", breaking(s)
    told = (line for line in lines if line.tone != "heading" and line.text != setting)
    return [line for line in told if not (line.event == broke or isinstance(line.event, PackBrought))]


def cells(view: CampaignView) -> dict[Track, int]:
    """How long each gauge is drawn. Supply and experience can run past the end."""
    limits = view.stand_ins
    return limits.tops | {"supply": 6, "experience": limits.marks_to_improve}


def house_rules(view: CampaignView, rule: str) -> list[str]:
    """Where this table's numbers differ from those in a rule."""
    return [words for dial, words in differences(StandIns(), view.stand_ins) if dial.rule == rule]


def harm_after(view: CampaignView, blow: Blow) -> tuple[int, int] | None:
    if survivor := view.survivors.get(blow.victim):
        return survivor.harm, min(survivor.harm + blow.harm, view.stand_ins.deadly_harm)
    npc = view.npcs.get(blow.victim)
    return (npc.harm, npc.harm + blow.harm) if npc else None


def loose_ends(view: CampaignView) -> list[str]:
    promises = (f"From {view.name(each.who)} to {view.name(each.to)}: {each.text}" for each in view.promises)
    return [*promises, *(f"{view.name(each.seat)} to answer: {each.text}" for each in view.questions)]


def call_of(prompt: Ask) -> str:
    """The id of the call that a prompt to roll or to help answers."""
    return rules_id(prompt.id).split(":")[1]
