"""The bot MC's scenario: one scene from each act of its tables, a night's sleep, and an ending.

It remembers nothing, so it can take over any table: each step is read off the view.
"""

from collections.abc import Sequence
from random import Random

from msgspec.structs import asdict

from backline.engine.asks import Command
from backline.games.lonely_world.catalogue import TABLES, Beat, Ending, SetPiece
from backline.games.lonely_world.declaring import NOBODY
from backline.games.lonely_world.people import Npc
from backline.games.lonely_world.view import CampaignView, RollView

ACTS = max(scene.act for scene in TABLES.scenes)
_SCENES = {scene.title: scene for scene in TABLES.scenes}
_HARM_THAT_DROPS = 3
_GIVING_UP = "Let it go"


def fresh(view: CampaignView, rng: Random, *shelves: Sequence[str]) -> str:
    """A line not heard lately, from the first shelf that has one; or else the one heard longest ago."""
    for lines in shelves:
        if unheard := [line for line in lines if line not in view.lately_said]:
            return rng.choice(unheard)
    return min((line for lines in shelves for line in lines), key=view.lately_said.index)


def beat_in_play(view: CampaignView) -> Beat | None:
    piece = _SCENES.get(view.scene.title) if view.scene else None
    return (
        piece.beats[view.scene.calls - 1]
        if view.scene and piece and 0 < view.scene.calls <= len(piece.beats)
        else None
    )


def run_the_scenario(view: CampaignView, rng: Random) -> Command | None:
    """It waits whenever anything is awaited from anyone, so a person at the table sets the pace."""
    if view.awaited or view.least_spotlight is None:
        return None
    if view.between_sessions:
        return Command(view.mc, "close", {"epilogue": _worded(view, rng.choice(TABLES.epilogues))})
    scene = view.scene
    if scene and (piece := _SCENES.get(scene.title)):
        npc = next((npc for npc in view.npcs.values() if npc.name == piece.npc.name and npc.revealed), None)
        if npc is None and scene.calls == 0:
            return Command(view.mc, "add-npc", {**asdict(piece.npc), "revealed": True})
        if scene.calls < len(piece.beats):
            beat = piece.beats[scene.calls]
            return _call(view, _whose_turn(view, beat) or view.least_spotlight, beat, npc, rng)
        roll = _roll_called_for(view)
        contest = (
            next((TABLES.contests[it] for it in roll.picks if it in TABLES.contests), None) if roll else None
        )
        if roll and contest:
            return _call(view, roll.seat, contest, npc, rng)
        if npc:
            return _see_off(view, npc, rng)
        if ending := _ending(piece, roll):
            return Command(view.mc, "scene", {"title": ending.title, "text": _worded(view, ending.text)})
    if scene and view.scenes == ACTS - 1 and not scene.slept:
        return _bed_down(view)
    return _next_scene(view, rng) if view.scenes < ACTS else Command(view.mc, "end-session")


def _whose_turn(view: CampaignView, beat: Beat) -> str | None:
    if view.lead not in view.survivors:
        return None
    company = (each for each in view.survivors.values() if each.seat != view.lead)
    quietest = min(company, key=lambda each: each.spotlight, default=None)
    return view.lead if beat.big or quietest is None else quietest.seat


def _roll_called_for(view: CampaignView) -> RollView | None:
    """`None` if the last call was declined."""
    roll = view.last_roll
    return roll if roll and view.scene and roll.id > view.scene.last_call else None


def _ending(piece: SetPiece, roll: RollView | None) -> Ending | None:
    return piece.won if roll and roll.tier != "miss" and _GIVING_UP not in roll.picks else piece.lost


def _worded(view: CampaignView, text: str, other: str = "") -> str:
    invader = view.premise.invader if view.premise else "the Invader"
    return text.replace("{other}", other).replace("{invader}", invader.replace("The ", "the ", 1))


def _next_scene(view: CampaignView, rng: Random) -> Command:
    piece: SetPiece = rng.choice([each for each in TABLES.scenes if each.act == view.scenes + 1])
    return Command(view.mc, "scene", {"title": piece.title, "text": _worded(view, piece.text)})


def _call(view: CampaignView, seat: str, beat: Beat, npc: Npc | None, rng: Random) -> Command:
    others = [each for each in view.survivors if each != seat]
    if beat.at == "survivor" and not others:
        alone = {"move": "scope-things-out", "text": "It is very quiet, and there is nobody to ask."}
        return Command(view.mc, f"call:{seat}", alone)
    target = rng.choice(others) if beat.at == "survivor" else npc.id if npc and beat.at == "npc" else NOBODY
    text = _worded(view, beat.text, view.name(target))
    return Command(view.mc, f"call:{seat}", {"move": beat.move, "target": target, "text": text})


def _see_off(view: CampaignView, npc: Npc, rng: Random) -> Command:
    if npc.harm >= _HARM_THAT_DROPS:
        return Command(view.mc, f"drop-npc:{npc.id}")
    owed = next((each for each in view.promises if npc.id in (each.who, each.to)), None)
    if owed:
        return Command(view.mc, f"keep:{owed.id}", {"how": fresh(view, rng, TABLES.kept)})
    return Command(view.mc, f"remove-npc:{npc.id}")


def _bed_down(view: CampaignView) -> Command:
    grave = (each for each in view.survivors.values() if each.harm >= view.stand_ins.worsening_harm)
    failing = next((each for each in grave if not each.stabilized), None)
    return Command(view.mc, f"stabilize:{failing.seat}" if failing else "sleep")
