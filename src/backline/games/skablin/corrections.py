"""The SMM can correct any number, and the log says so."""

from msgspec.structs import replace

from backline.engine.asks import Answer, Ask, Offer, Seat
from backline.engine.fields import Field, Flag, Number
from backline.engine.reuse import reused
from backline.engine.rules import Draft
from backline.engine.text import signed
from backline.games.skablin import events as e
from backline.games.skablin.deeds import place, smm_offer, spend
from backline.games.skablin.enemies import BONUSES, stat_fields, stats_from
from backline.games.skablin.fighters import MOST_HEALTH, Fighter, FighterId, Stats, Switch
from backline.games.skablin.instruments import TURNS_TO_SWITCH
from backline.games.skablin.powers import set_up
from backline.games.skablin.state import Gig


def offers(gig: Gig) -> list[Offer]:
    return [
        _offer(who, gig.smm, each.health, each.stats, each.switch, None if each.seat else each.metal)
        for who, each in gig.fighters.items()
    ]


@reused
def _offer(
    who: FighterId, smm: Seat | None, health: int, stats: Stats, switch: Switch | None, metal: bool | None
) -> Offer:
    fields: list[Field] = [Number("health", "Health", 0, MOST_HEALTH, health), *stat_fields(stats)]
    if switch:
        fields.append(Number("turns_left", "Turns to switch", 1, TURNS_TO_SWITCH, switch.turns_left))
    if metal is not None:
        fields.append(Flag("metal", "Made of metal", metal))
    return smm_offer(smm, "correct", "Correct the numbers", *fields, about=who)


def correct(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    """Health of 0 kills; Health above it undoes a death, until the player has made someone new."""
    gig, was = draft.state, draft.state.fighters[ask.about]
    stats, health, fitted = _fit(was, stats_from(answer), answer["health"])
    metal, wounds = answer.get("metal", False), _tally(was, stats, health)
    switch = Switch(was.switch.to, answer["turns_left"]) if was.switch else None
    before = _numbers(was.stats, was.health, was.switch, metal=was.metal)
    after = _numbers(stats, health, switch, metal=metal)
    changes = tuple(
        f"{name} from {before[name]} to {now}{fitted.get(name, '')}"
        for name, now in after.items()
        if now != before[name] or name in fitted
    )
    if not changes:
        return
    audience = None if was.seat else gig.backstage
    draft.record(e.Corrected(was.id, stats, health, wounds, metal, switch, changes, audience=audience))
    if not (was.seat or was.hidden):
        draft.record(e.CorrectionNoted(was.id, None if wounds == was.wounds else wounds))
    if health == 0 and was.status != "dead":
        draft.record(e.StatusChanged(was.id, "dead", audience=gig.witnesses(was)))
    elif health > 0 and was.status == "dead":
        _revive(draft, was)


def _fit(was: Fighter, stats: Stats, health: int) -> tuple[Stats, int, dict[str, str]]:
    """Max Health gives way to a greater Health, unless it was corrected too. The log says which gave."""
    if health <= stats.max_health:
        return stats, health, {}
    if stats.max_health == was.stats.max_health:
        return replace(stats, max_health=health), health, {"Max Health": " (raised to fit)"}
    return stats, stats.max_health, {"Health": f" ({health} is over Max Health)"}


def _tally(was: Fighter, stats: Stats, health: int) -> int:
    """The damage seen follows a change of Health, except as far as Max Health changed with it."""
    gained, grown = health - was.health, stats.max_health - was.stats.max_health
    healed = gained - sorted((0, grown, gained))[1]
    return max(0, min(was.wounds - healed, stats.max_health - health)) if healed else was.wounds


def _revive(draft: Draft[Gig], fighter: Fighter) -> None:
    place(draft, fighter.id, fighter.square)
    draft.record(e.StatusChanged(fighter.id, "in", audience=draft.state.witnesses(fighter)))
    spend(draft, fighter.id, "done")
    if not draft.state.fight:
        set_up(draft, draft.state.fighters[fighter.id], TURNS_TO_SWITCH)


def _numbers(stats: Stats, health: int, switch: Switch | None, *, metal: bool) -> dict[str, object]:
    return {
        "Health": health,
        **{name.capitalize(): signed(getattr(stats, name)) for name in BONUSES},
        "Max Health": stats.max_health,
        "damage die": f"d{stats.die}",
        "turns to switch": switch and switch.turns_left,
        "metal": "yes" if metal else "no",
    }
