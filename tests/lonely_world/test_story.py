"""The story reads well whoever is named, and whether or not anything is typed."""

import re
from random import Random

import pytest

from backline.games.lonely_world.catalogue import LIBRARY
from tests.lonely_world.script import MC, Script

BROKEN = re.compile(r"[{}]|  |: *$|:\.|: [.?]|[.?]\.|“”|\(\)|^[a-z ]")
MOVES = [move for move in LIBRARY.moves.values() if not move.helps]


def played_aloud(move, total, target, seed):
    """Every prompt's words and every line of the story, with random picks and nothing typed."""
    t, rng, words = Script("Ada", "Ben"), Random(seed), []
    t.npc("the twins", group=True)
    aim = {"nobody": {}, "several": {"targets": [target]}}.get(move.target, {"target": target})
    t.move("Ada", move.id, total, **aim)
    t.table.dice.faces += [4, 4]
    while asked := [ask for name in ("Ada", "Ben", MC) for ask in t.prompts(name)]:
        ask = asked[0]
        chosen = {it.name: it.sample(rng) for it in ask.fields if it.name in ("picks", "whom")}
        words += [ask.title, *(it.label for it in getattr(next(iter(ask.fields), None), "options", ()))]
        t.table.play(ask.answer(**chosen))
    return [*words, *t.story(MC)]


@pytest.mark.parametrize("move", MOVES, ids=lambda move: move.id)
def test_no_line_is_left_hanging_or_bends_an_npcs_name(move):
    totals = (4, 8, 10, *[13] * bool(move.advanced))
    targets = ("Ben", "the twins") if move.target != "nobody" else ("",)
    lines = {
        line
        for total in totals
        for target in targets
        for seed in range(4)
        for line in played_aloud(move, total, target, seed)
    } - {"the twins", "bare hands"}
    assert not [line for line in lines if BROKEN.search(line)]
    assert not [line for line in lines if re.search(r"twins(’s| (is|has|does|\w+[^s]s)\b)", line)]


def test_an_answer_given_aloud_is_recorded_as_such(t):
    t.move("Ada", "look-for-bars", 10)
    t.do(MC, "tell")
    assert t.story()[-1] == "What does the signal give Ada? (Told by the MC, and not written down.)"


def test_the_truth_is_marked_as_a_secret_with_those_who_know_it(t):
    t.move("Ada", "feed-them-some-bullshit", 4, targets=["Ben"])
    t.do("Ada", "tell", text="I ate it")
    (line,) = [line for line in t.story("Ben") if "I ate it" in line]
    assert line.startswith("Secret, for Ada, Ben and the MC only.")


@pytest.mark.parametrize("endings", [["end-session"], ["close"], ["end-session", "close"]])
def test_a_session_ends_by_listing_once_what_is_still_owed(t, endings):
    t.move("Ada", "ask-a-huge-favor", 10, target="Ben", intent="Find Lewis")
    t.pick("Ben", "agree")
    for kind in endings:
        t.do(MC, kind)
    assert t.story().count("Still owed, from Ben to Ada: Find Lewis.") == 1
