"""Sheets, the MC's desk, sessions, and the bots."""

from random import Random

import pytest

from backline.engine.asks import CROWD, HOST, Command
from backline.engine.bots import Bots
from backline.engine.dice import SeededDice
from backline.engine.refusals import InvalidAnswer
from backline.engine.story import Story
from backline.engine.table import Table
from backline.games.lonely_world import GAME
from backline.games.lonely_world.catalogue import LIBRARY, TABLES
from tests.lonely_world.script import MC, Script


@pytest.mark.parametrize("stats", [(2, 2, 0, 0, 0), (1, 0, 0, 0, 0), (3, 0, 0, 0, 0)])
def test_a_built_survivor_keeps_to_the_starting_stats(t, stats):
    t.set("Ada", "harm", 6)
    t.do(MC, "death", fate="dies")
    with pytest.raises(InvalidAnswer):
        t.do("Ada", "build", name="Eve", stats=stats)


def test_a_latecomer_agrees_hx_until_both_have_played(t):
    t.move("Ada", "seize-the-moment", 10)
    t.join("Dee")
    t.do("Ada", "agree-hx", "Dee", hx=2)
    t.do("Dee", "agree-hx", "Ada", hx=-1)
    t.move("Dee", "put-your-back-into-it", 12)
    assert (t.hx("Ada", "Dee"), t.hx("Dee", "Ada")) == (2, -1)
    assert [offer.about for offer in t.offers("Dee", "agree-hx")] == [t.ids["Ben"], t.ids["Cy"]]


def test_hx_that_play_has_changed_can_no_longer_be_agreed(t):
    t.move("Ada", "ask-a-huge-favor", 10, target="Ben")
    t.pick("Ben", "refuse")
    assert [offer.about for offer in t.offers("Ben", "agree-hx")] == [t.ids["Cy"]]


def test_npcs_can_be_prepared_before_play_begins():
    t = Script("Ada", begin=False)
    t.npc("Stalker", revealed=False)
    t.begin()
    assert (list(t.view(MC).npcs), t.view("Ada").npcs) == ([t.ids["Stalker"]], {})


def test_ending_a_session_calls_off_what_is_open(t):
    t.roll("Ada", "seize-the-moment", 8)
    t.move("Ben", "scope-things-out", 10)
    t.do(MC, "call", "Cy")
    t.do(MC, "end-session")
    assert {kind for _, kind in t.awaited()} == {"debrief"}
    assert "Ada’s Seize the Moment is off: the session ends." in t.story()


def test_nobody_rolls_between_sessions(t):
    t.do(MC, "end-session")
    assert not t.offers("Ada", "move")
    assert not t.offers(MC, "call")
    t.do(MC, "begin")
    assert t.offers("Ada", "move")
    assert t.offers(MC, "call")


def test_five_marks_buy_an_improvement_and_no_stat_passes_3(t):
    t.set("Ada", "heart", 2)
    t.set("Ada", "experience", 11)
    t.do("Ada", "improve", improvement="stat:heart")
    with pytest.raises(InvalidAnswer):
        t.do("Ada", "improve", improvement="stat:heart")
    t.do("Ada", "improve", improvement="advance:protect-your-neck")
    assert (t["Ada"].stats["heart"], t["Ada"].advanced, t["Ada"].experience) == (3, ("protect-your-neck",), 1)
    assert not t.offers("Ada", "improve")


def test_what_is_seized_on_a_13_gains_a_handle(t):
    t.move("Ada", "seize-the-moment", 13)
    t.pick("Ada", "thing")
    t.do("Ada", "tell", text="Hunting Rifle")
    assert [(gear.harm, gear.tags) for gear in t["Ada"].gear] == [(3, ("far", "loud", "+handle"))]


def test_who_is_seized_on_a_13_comes_to_matter(t):
    t.move("Ada", "seize-the-moment", 13)
    t.pick("Ada", "person")
    t.do("Ada", "tell", text="The boy")
    assert t["Ada"].people == ("The boy",)


def test_supply_and_gear_are_handed_over_and_never_made_or_lost(t):
    t.give("Ben", "hunting rifle")
    t.do("Ada", "give-gear", to="Ben")
    t.do("Ada", "give-supply", to="Ben", amount=2)
    with pytest.raises(InvalidAnswer):
        t.do("Ada", "give-supply", to="Ben", amount=2)
    assert (t["Ada"].supply, t["Ben"].supply, len(t["Ada"].gear), len(t["Ben"].gear)) == (1, 5, 0, 2)


def test_a_correction_is_the_mcs_and_needs_a_reason_that_all_can_read(t):
    about = f"{t.ids['Ben']}/{t.ids['Ada']}"
    with pytest.raises(InvalidAnswer, match="reason"):
        t.do(MC, "correct", about, value=2)
    t.do(MC, "correct", about, value=2, why="they are siblings")
    assert t.story()[-1] == "Ben’s Hx with Ada: 0 → +2 (corrected by the MC: they are siblings)."
    assert not t.offers("Ada", "correct") + t.offers(HOST, "correct")


def test_an_npc_is_unknown_until_revealed_and_the_notes_stay_so(t):
    def all_that_ada_has():
        return repr((t.view("Ada"), t.story("Ada"), t.offers("Ada", "move")))

    t.npc("Stalker", revealed=False, notes="Her brother")
    t.set("Stalker", "harm", 2)
    assert "Stalker" not in all_that_ada_has()
    t.do(MC, "reveal-npc")
    assert t.view("Ada").npcs[t.ids["Stalker"]].harm == 2
    assert "brother" not in all_that_ada_has()


def test_a_session_ends_with_hx_and_highlights_and_the_next_keeps_the_sheets(t):
    t.do(MC, "settings", highlighting=True)
    t.do(MC, "end-session")
    t.do("Ada", "debrief", closer="Ben", highlights=("meat", "face"))
    t.do(MC, "scene", title="A week later")
    assert (t.hx("Ben", "Ada"), t.hx("Ada", "Ben"), t["Ada"].highlights) == (1, 0, ("meat", "face"))
    assert t.table.position.progress.summary == "Session 2: A week later"


def test_a_closed_story_opens_again_as_it_stood(t):
    t.set("Ada", "harm", 6)
    t.do(MC, "close")
    assert (t.world.phase, t.awaited()) == ("over", [])
    t.do(HOST, "begin")
    assert (t.world.session, t.awaited()) == (2, [(MC, "death")])


def test_the_state_does_not_grow_with_the_campaign():
    t, sizes = Script("Ada"), []
    for _ in range(60):
        t.do(MC, "scene", title="Again")
        t.move("Ada", "look-for-bars", 8)
        t.do(MC, "tell", text="Static.")
        sizes.append(len(repr(t.world)))
    assert sizes[-1] - sizes[0] < 10


def test_bots_make_all_thirteen_moves_within_a_few_seeds():
    story = ""
    for seed in range(1, 4):
        table = Table(GAME, SeededDice(seed))
        GAME.quick_start(table, Random(f"deal/{seed}"))
        Bots(seed).play(table)
        story += " ".join(line.text for line in Story(GAME, table.log).tail(CROWD))
    assert not [move.name for move in LIBRARY.moves.values() if f" rolls {move.name}" not in story]
    assert "{" not in story


def test_every_beat_of_the_bots_tables_calls_for_a_real_move():
    assert {beat.move for scene in TABLES.scenes for beat in scene.beats} <= LIBRARY.moves.keys()


@pytest.mark.parametrize(("role", "awaited"), [("survivor", ["called"]), ("mc", [])])
def test_bots_wait_for_a_person(role, awaited):
    table = Table(GAME, SeededDice(1))
    table.play(Command(CROWD, "join", {"name": "Me", "role": role}))
    GAME.quick_start(table, Random(1))
    entries = len(table.log)
    Bots(1).play(table)
    me = next(iter(table.position.roster.holders))
    assert ([prompt.kind for prompt in table.position.prompts(me)], len(table.log)) == (awaited, entries)
