"""The Invader and the situation, which the table agrees on."""

from collections.abc import Iterator

from backline.engine.asks import Answer, Ask, Offer, Seat
from backline.engine.fields import OneOf, Option, Text
from backline.engine.rules import Draft
from backline.games.lonely_world import events as e
from backline.games.lonely_world.catalogue import TABLES
from backline.games.lonely_world.state import Campaign, Premise

_PREMISES = {premise.invader: premise for premise in TABLES.premises}
_INVADERS = tuple(Option(each.invader, each.invader, each.situation) for each in TABLES.premises)


def offers(world: Campaign, seat: Seat) -> Iterator[Offer]:
    now = world.premise or Premise("", "")
    if world.phase == "lobby":
        choice = OneOf("invader", "The Invader", _INVADERS, _INVADERS[0].value)
        yield Offer("premise", seat, "premise", "Choose an Invader", (choice,))
    fields = (
        Text("invader", "The Invader", 60, now.invader),
        Text("situation", "The situation", 600, now.situation, optional=True, multiline=True),
    )
    yield Offer("own-premise", seat, "own-premise", "Name your own Invader", fields)


def choose(draft: Draft[Campaign], _ask: Ask, answer: Answer) -> None:
    draft.record(e.PremiseNamed(_PREMISES[answer["invader"]]))


def write(draft: Draft[Campaign], _ask: Ask, answer: Answer) -> None:
    draft.record(e.PremiseNamed(Premise(answer["invader"], answer["situation"])))
