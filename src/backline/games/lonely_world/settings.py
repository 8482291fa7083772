"""Table settings, which the host or the MC may change at any time."""

from collections.abc import Collection, Iterator

from backline.engine.asks import Answer, Ask, Offer, Seat
from backline.engine.fields import Flag, Number, OneOf, Option
from backline.engine.reuse import reused
from backline.engine.rules import Draft
from backline.games.lonely_world import events as e
from backline.games.lonely_world import sheets
from backline.games.lonely_world.declaring import NOBODY
from backline.games.lonely_world.people import Survivor, Track
from backline.games.lonely_world.stand_ins import DIALS, StandIns
from backline.games.lonely_world.state import Campaign


def offer(world: Campaign, seat: Seat) -> Offer:
    return _offer(seat, world.survivors, world.stand_ins, world.highlighting, world.lead)


@reused
def _offer(
    seat: Seat, survivors: dict[Seat, Survivor], stand_ins: StandIns, highlighting: bool, lead: Seat
) -> Offer:
    on = Flag("highlighting", "Rolling a highlighted stat marks experience", highlighting)
    leads = OneOf(
        "lead",
        "A bot MC gives the dangers and the big moments to",
        (Option(NOBODY, "Everyone in turn"), *(Option(each.seat, each.name) for each in survivors.values())),
        lead if lead in survivors else NOBODY,
    )
    numbers = _numbers(survivors.values(), stand_ins)
    return Offer("settings", seat, "settings", "Table settings", (on, leads, *numbers))


def _numbers(everyone: Collection[Survivor], stand_ins: StandIns) -> Iterator[Number]:
    """No limit can be moved onto or past a number that is on a sheet, so a setting kills nobody."""
    hx = [0, *(each for survivor in everyone for each in survivor.hx.values())]
    floors = {
        "deadly_harm": max((each.harm + 1 for each in everyone), default=0),
        "breaking_stress": max((each.stress + 1 for each in everyone), default=0),
        "best_stat": max((max(each.stats.values()) for each in everyone), default=0),
        "high_hx": max(hx) + 1,
    }
    ceilings = {"low_hx": min(hx) - 1}
    for name, dial in DIALS.items():
        now = getattr(stand_ins, name)
        least = max(dial.least, min(floors.get(name, dial.least), now))
        yield Number(name, dial.label, least, min(dial.most, ceilings.get(name, dial.most)), now)


def change(draft: Draft[Campaign], _ask: Ask, answer: Answer) -> None:
    world = draft.state
    if answer["highlighting"] != world.highlighting:
        draft.record(e.HighlightingSet(answer["highlighting"]))
    if (lead := "" if answer["lead"] == NOBODY else answer["lead"]) != world.lead:
        draft.record(e.LeadCast(lead))
    was, now = world.stand_ins, StandIns(**{name: answer[name] for name in DIALS})
    if now != was:
        draft.record(e.StandInsSet(was, now))
        _bring_sheets_into_line(draft, was, now)


def _bring_sheets_into_line(draft: Draft[Campaign], was: StandIns, now: StandIns) -> None:
    world = draft.state
    moved: list[Track] = [track for track, top in now.tops.items() if top != was.tops[track]]
    draft.record(*(e.CrisisEnded(each.id) for each in world.crises.values() if each.track in moved))
    if world.phase == "lobby":
        for seat in world.survivors:
            sheets.change(draft, seat, "supply", now.starting_supply - was.starting_supply, "a table setting")
