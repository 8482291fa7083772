"""Every tier of every move: who is asked what, in order, and how many they must pick."""

import pytest

from backline.engine.fields import SomeOf
from backline.games.lonely_world import GAME
from backline.games.lonely_world.catalogue import LIBRARY

MISS = "MC mc-move"
TRADE = "MC threat, {}, MC land"

# Ada rolls, against Ben where the move takes a survivor and otherwise Rook. All take the first options.
TIERS = {
    "seize-the-moment": {6: MISS, 7: "Ada 1/2, MC 1/3", 10: "", 13: "Ada 1/2, Ada tell"},
    "defend-whats-important": {
        6: f"MC threat, MC land, {MISS}",
        7: TRADE.format("Ada 1/2"),
        10: TRADE.format("Ada 3/5"),
        13: TRADE.format("Ada 3/5"),
    },
    "protect-your-neck": {
        6: f"MC threat, MC land, {MISS}",
        7: TRADE.format("Ada 2/3"),
        10: "",
        13: "Ada tell",
    },
    "put-your-back-into-it": {6: MISS, 7: "MC 1 to 2/5", 10: ""},
    "scope-things-out": {
        6: MISS,
        7: "Ada 2/6, MC tell, MC tell",
        10: "Ada 3/6, MC tell, MC tell, MC tell",
        13: "Ada 3/6, MC tell, MC tell, MC tell, MC tell",
    },
    "look-for-bars": {6: MISS, 7: "MC tell", 10: "MC tell"},
    "commit-a-violence": {
        6: f"MC threat, MC land, {MISS}",
        7: TRADE.format("Ada 1/2"),
        10: TRADE.format("Ada 3/5, Ada 1/2"),
        13: TRADE.format("Ada 4/5, Ada 1/4, MC tell, Ada 1/2, Ada whom, Ada 1/2"),
    },
    "take-this-shit-over": {
        6: f"Ada 1/2, {MISS}",
        7: "MC 1 to 2/7, MC 1 to 2/6, Ada 1/3",
        10: "MC 1 to 4/7",
        13: "MC 1 to 4/7, Ada 1/4",
    },
    "ask-a-huge-favor": {6: MISS, 7: "MC tell, Ada 1/2", 10: "MC 1/2"},
    "feed-them-some-bullshit": {6: MISS, 7: "", 10: ""},
    "confront-over-an-issue": {6: MISS, 7: "", 10: ""},
    "helping-someone-out": {6: f"MC 1/2, {MISS}", 7: "MC whom", 10: ""},
    "interfere": {6: MISS, 7: "Ada 1/4, Ben 1/2", 10: "Ada 2/4, Ben 1/2"},
}
NAMES = {6: "miss", 7: "weak", 10: "strong", 13: "advanced"}


@pytest.mark.parametrize(("move", "total"), [(move, total) for move in TIERS for total in TIERS[move]])
def test_a_tier_asks_the_right_people(t, move, total):
    at_ben = move in ("helping-someone-out", "interfere")
    t.move("Ada", move, total, **({"target": "Ben"} if at_ben else {}))
    assert t.world.last_roll.tier == NAMES[total]
    asked = []
    while t.awaited():
        name, kind = t.awaited()[0]
        field = t.prompts(name)[0].fields[0]
        if isinstance(field, SomeOf):
            asked.append(f"{name} {field.how_many}/{len(field.options)}")
            t.pick(name, *t.options(name)[: field.least])
        else:
            asked.append(f"{name} {kind}")
            t.do(name, kind)
    assert ", ".join(asked) == TIERS[move][total]
    assert not t.world.moves


def test_those_are_all_the_moves_and_all_that_advance_and_each_has_its_rule():
    assert {move.id: move.advanced is not None for move in LIBRARY.moves.values()} == {
        move: 13 in tiers for move, tiers in TIERS.items()
    }
    assert all(GAME.rulebook.rules[move.id].term == move.name for move in LIBRARY.moves.values())


def test_each_move_rolls_its_own_stat():
    rolls = "heart heart meat meat brain brain blood blood face face hx hx hx"
    assert [LIBRARY.moves[move].roll for move in TIERS] == rolls.split()
