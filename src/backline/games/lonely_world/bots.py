"""The bot that plays any seat, and the quick start that it makes possible."""

from random import Random

from backline.engine.asks import HOST, Command, Prompt
from backline.engine.bots import Outlook
from backline.engine.fields import OneOf, SomeOf
from backline.engine.table import Table
from backline.games.lonely_world import bot_mc
from backline.games.lonely_world.catalogue import TABLES
from backline.games.lonely_world.choosers import ANY_MISS
from backline.games.lonely_world.state import Campaign
from backline.games.lonely_world.view import CampaignView, RollView

Sight = Outlook[CampaignView]


def steady(outlook: Sight, rng: Random) -> Command | None:
    """As a survivor it acts when asked, and helps where one more would count."""
    view = outlook.view
    for prompt in outlook.prompts:
        if command := _answer(outlook, prompt, rng):
            return command
    if view.phase != "playing":
        return None
    if outlook.seat == view.mc:
        return bot_mc.run_the_scenario(view, rng)
    return _unasked(outlook, rng) if outlook.seat in view.survivors else None


def _answer(outlook: Sight, prompt: Prompt, rng: Random) -> Command | None:
    view = outlook.view
    match prompt.kind:
        case "settle":
            return _settle(outlook, prompt, view.rolls[int(prompt.about)])
        case "called":
            beat = bot_mc.beat_in_play(view)
            return prompt.answer(intent=beat.intent if beat and beat.move == prompt.about else "")
        case "tell" | "mc-move":
            return _tell(view, prompt, rng)
        case "pick":
            field = prompt.field("picks")
            assert isinstance(field, SomeOf)
            return prompt.answer(picks=field.sample(rng)[: max(field.least, 2)])
        case "ready-made" | "whom" | "defend" | "debrief":
            return prompt.answer(**{prompt.fields[0].name: prompt.fields[0].sample(rng)})
        case "death":
            return prompt.answer(fate="dies")
        case "break":
            return prompt.answer(text=rng.choice(TABLES.breaks))
    return prompt.answer()


def _settle(outlook: Sight, prompt: Prompt, roll: RollView) -> Command | None:
    """One short, it asks one person for help and waits for their answer."""
    if any(call.aids == roll.id for call in outlook.view.calls):
        return None
    if roll.one_short and not (roll.asked or roll.helpers):
        friends = [
            each for each in outlook.view.survivors.values() if each.seat not in (roll.seat, *roll.targets)
        ]
        if friends:
            closest = max(friends, key=lambda each: each.hx.get(roll.seat, 0))
            return Command(roll.seat, f"plead:{roll.id}", {"whom": closest.seat})
    return prompt.answer()


def _tell(view: CampaignView, prompt: Prompt, rng: Random) -> Command:
    field = prompt.fields[0]
    suggested = [each.label for each in field.options[:-1]] if isinstance(field, OneOf) else []
    if prompt.kind == "mc-move":
        fitting = [line for line in suggested if line not in ANY_MISS]
        return prompt.answer(text=bot_mc.fresh(view, rng, fitting, ANY_MISS), stress=rng.choice((0, 1, 1)))
    roll, beat = view.rolls[int(prompt.about.split(".")[0])], bot_mc.beat_in_play(view)
    if beat and beat.answer and (roll.move, roll.intent, roll.tier) == (beat.move, beat.intent, "strong"):
        return prompt.answer(text=beat.answer)
    return prompt.answer(text=bot_mc.fresh(view, rng, suggested or TABLES.said.get(roll.move, ("",))))


def _unasked(outlook: Sight, rng: Random) -> Command | None:
    view, seat = outlook.view, outlook.seat
    for roll in view.rolls.values():
        close = view.survivors[seat].hx.get(roll.seat, 0) > 0 and seat not in roll.targets
        if close and roll.one_short and not (roll.helpers or roll.asked):
            return Command(seat, f"help:{roll.id}")
    for promise in view.promises:
        if promise.who == seat and promise.scene != view.scenes and not view.rolls:
            return Command(seat, f"keep:{promise.id}")
    if view.survivors[seat].experience >= view.stand_ins.marks_to_improve:
        return next((offer.sample(rng) for offer in outlook.offers if offer.kind == "improve"), None)
    return None


def quick_start(table: Table[Campaign, CampaignView], rng: Random) -> None:
    """Deal survivors, an Invader and a bot MC, and play up to the first call for a roll."""
    if not table.position.state.mc:
        table.play(Command(HOST, "add-bot", {"role": "mc"}))
    people = [*table.position.state.vacant, *table.position.state.survivors]
    # A lone player gets one companion, and the lead.
    company = 2 if people else 3
    while len(table.position.roster.holders) <= company:
        table.play(Command(HOST, "add-bot", {"role": "survivor"}))
    if table.position.state.premise is None:
        table.play(Command(HOST, "premise", {"invader": rng.choice(TABLES.premises).invader}))
    for seat in table.position.state.vacant:
        table.play(table.position.prompts(seat)[0].sample(rng))
    seats = list(table.position.state.survivors)
    for seat, other in zip(seats, (*seats[1:], seats[0]), strict=True):
        table.play(Command(seat, f"agree-hx:{other}", {"hx": rng.choice((1, 2))}))
    if len(people) == 1:
        table.play(Command(HOST, "settings", {"lead": people[0]}))
    table.play(Command(HOST, "start"))
    mc = table.position.state.mc
    while table.position.bot_of(mc) and (command := bot_mc.run_the_scenario(table.position.view(mc), rng)):
        table.play(command)
