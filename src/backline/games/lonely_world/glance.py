"""A view in plain text, for a terminal."""

from backline.engine.text import signed
from backline.games.lonely_world.people import TRACKS, Npc, Survivor
from backline.games.lonely_world.sheets import describe_gear, describe_modifier
from backline.games.lonely_world.view import CampaignView, RollView
from backline.games.lonely_world.vocabulary import STATS


def glance(view: CampaignView) -> list[str]:
    you = view.survivors.get(view.seat)
    blocks = (
        _sheet(view, you) if you else "",
        "\n".join(map(_tracks, view.survivors.values())),
        "\n".join(map(_npc, view.npcs.values())),
        "\n".join(f"In force: {each.text}" for each in view.conditions.values()),
        "\n".join(
            f"{view.name(each.who)} has promised {view.name(each.to)}: {each.text}" for each in view.promises
        ),
        *(_roll(view, roll) for roll in view.rolls.values() if not roll.settled),
    )
    return [block for block in blocks if block]


def name_of(view: CampaignView, about: str) -> str:
    person, _, detail = about.partition("/")
    if person in view.survivors:
        modifiers = (each for each in view.survivors[person].modifiers if str(each.id) == detail)
        return ": ".join((view.name(person), *map(describe_modifier, modifiers)))
    number = int(first) if (first := about.partition(".")[0]).isdigit() else None
    if roll := view.rolls.get(number or 0):
        return view.name(roll.seat)
    promise = next((each.text for each in view.promises if each.id == number), "")
    return promise or (view.name(person) if person in view.npcs else "")


def _sheet(view: CampaignView, you: Survivor) -> str:
    stats = (
        f"{stat.capitalize()} {signed(you.stats[stat])}{'*' * (stat in you.highlights)}" for stat in STATS
    )
    rows = {
        "Stats (* highlighted)": ", ".join(stats),
        "Hx": ", ".join(f"{view.name(other)} {signed(hx)}" for other, hx in you.hx.items()),
        "Gear": ", ".join(f"{each.name} ({describe_gear(each)})".removesuffix(" ()") for each in you.gear),
        "Modifiers": ", ".join(map(describe_modifier, you.modifiers)),
    }
    return "\n".join((f"You are {you.name}.", *(f"  {label}: {row}" for label, row in rows.items() if row)))


def _tracks(survivor: Survivor) -> str:
    return f"{survivor.name}: {', '.join(f'{track} {survivor.track(track)}' for track in TRACKS)}"


def _npc(npc: Npc) -> str:
    return f"{npc.name} ({'NPC' if npc.revealed else 'hidden NPC'}): harm {npc.harm}, armor {npc.armor}"


def _roll(view: CampaignView, roll: RollView) -> str:
    short = " One more would lift it." * roll.one_short
    return f"{view.name(roll.seat)} stands at {roll.total}. {roll.result}{short}"
