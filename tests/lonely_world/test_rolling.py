"""From declaring to settling: odds, modifiers, help, calls and cancelling."""

from fractions import Fraction

import pytest

from backline.engine.refusals import InvalidAnswer
from backline.games.lonely_world.odds import Odds, odds, tier_of
from tests.lonely_world.script import MC

SEIZE = "seize-the-moment"


@pytest.mark.parametrize(
    ("total", "plain", "advanced"),
    [
        (6, "miss", "miss"),
        (7, "weak", "weak"),
        (9, "weak", "weak"),
        (12, "strong", "strong"),
        (13, "strong", "advanced"),
    ],
)
def test_the_tiers_and_that_13_needs_the_move_advanced(total, plain, advanced):
    assert (tier_of(total, advanced=False), tier_of(total, advanced=True)) == (plain, advanced)


def test_odds_are_exact():
    assert odds(-2, advanced=False) == Odds(Fraction(13, 18), Fraction(1, 4), Fraction(1, 36), 0)
    assert odds(3, advanced=True) == Odds(*(Fraction(ways, 36) for ways in (3, 12, 15, 6)))


def test_modifiers_stack_are_shown_beforehand_and_end_as_they_say(t):
    t.set("Ada", "heart", 2)
    for amount, stat, until in ((1, "any", "forward"), (-2, "heart", "ongoing"), (3, "meat", "forward")):
        t.do(MC, "modifier", "Ada", amount=amount, stat=stat, until=until, why=until)
    shown = t.view("Ada").prospects[SEIZE].terms[""]
    assert [(term.label, term.amount) for term in shown] == [("heart", 2), ("forward", 1), ("ongoing", -2)]
    t.move("Ada", SEIZE, 10)
    assert t.world.last_roll.terms == shown
    t.do(MC, "sleep")
    assert [each.amount for each in t["Ada"].modifiers] == [-2, 3]
    t.do(MC, "end-modifier")
    assert [each.amount for each in t["Ada"].modifiers] == [3]


def test_an_hx_move_uses_the_rollers_hx_and_not_the_others(t):
    t.set("Ada", "Ben", 2)
    t.set("Ben", "Ada", -2)
    t.roll("Ada", "interfere", 7, target="Ben")
    assert t.world.last_roll.total == 9


def test_help_lands_after_the_dice_once_each_and_until_it_is_settled(t):
    t.roll("Ada", SEIZE, 9)
    settle = t.prompts("Ada")[0]
    t.help("Ben", 10)
    assert (bool(t.offers("Ben", "help")), bool(t.offers("Cy", "help"))) == (False, True)
    t.table.play(settle.answer())
    assert (t.world.last_roll.faces, t.world.last_roll.tier) == ((4, 5), "strong")
    assert not t.offers("Cy", "help")
    assert not t["Ada"].modifiers


def test_weak_help_counts_at_once_and_the_mc_says_who_is_endangered(t):
    t.roll("Ada", SEIZE, 6)
    t.help("Ben", 7)
    t.do("Ada", "settle")
    t.do(MC, "whom", whom="Cy")
    assert (t.world.last_roll.tier, t.story()[-1]) == ("weak", "Whom does Ben’s help endanger? Cy.")


@pytest.mark.parametrize(("verdict", "tier"), [("stands", "strong"), ("ruined", "miss")])
def test_after_missed_help_the_roll_waits_for_the_mc(t, verdict, tier):
    t.roll("Ada", SEIZE, 11)
    t.help("Ben", 6)
    assert (t.awaited(), t.offers(MC, "settle")) == ([(MC, "pick")], [])
    t.pick(MC, verdict)
    t.do("Ada", "settle")
    assert t.world.last_roll.tier == tier


def test_help_before_the_dice_goes_forward_and_is_that_helpers_one_help(t):
    t.move("Ben", "helping-someone-out", 10, target="Ada")
    t.roll("Ada", SEIZE, 6)
    assert (t.world.last_roll.total, t["Ada"].modifiers, t.offers("Ben", "help")) == (7, (), [])


def test_help_chosen_from_the_list_of_moves_finds_the_open_roll(t):
    t.roll("Ada", SEIZE, 9)
    t.move("Ben", "helping-someone-out", 10, target="Ada")
    assert [roll.total for roll in t.view("Ada").rolls.values()] == [10]


def test_a_plea_for_help_prompts_and_lapses_when_the_mc_settles(t):
    t.roll("Ada", SEIZE, 10)
    t.do("Ada", "plead", whom="Ben")
    assert t.awaited() == [("Ada", "settle"), ("Ben", "help")]
    t.do(MC, "settle")
    assert t.awaited() == []


def test_several_moves_are_open_at_once_and_the_mc_cancels_one(t):
    t.move("Ada", "scope-things-out", 10)
    t.roll("Ada", SEIZE, 10)
    t.move("Ben", SEIZE, 7)
    assert t.awaited() == [("Ada", "pick"), ("Ada", "settle"), ("Ben", "pick")]
    t.do(MC, "cancel")
    assert t.awaited() == [("Ada", "settle"), ("Ben", "pick")]


@pytest.mark.parametrize("picks", [("safe",), ("safe", "safe"), ("safe", "way", "trail"), ("safe", "fire")])
def test_a_wrong_count_or_a_repeated_pick_is_refused(t, picks):
    t.move("Ada", "scope-things-out", 7)
    with pytest.raises(InvalidAnswer):
        t.pick("Ada", *picks)


def test_the_mc_asks_for_a_roll_and_any_move_or_none_answers(t):
    for name in ("Ada", "Ben", "Cy"):
        t.do(MC, "call", name, move="commit-a-violence", target="Rook")
    t.dice(8)
    t.do("Ada", "called")
    assert t.world.last_roll.targets == (t.ids["Rook"],)
    t.roll("Ben", SEIZE, 8)
    t.do("Cy", "decline")
    assert t.awaited() == [("Ada", "settle"), ("Ben", "settle")]


def test_a_miss_prompts_the_mc_with_suggestions(t):
    t.move("Ada", SEIZE, 6)
    t.do(MC, "mc-move", suggestion="2", stress=2)
    assert "Ada is left out in the open, empty-handed." in t.story()
    assert t["Ada"].stress == 2


def test_only_a_highlighted_stat_marks_experience(t):
    t.move("Ada", SEIZE, 10)
    t.do(MC, "settings", highlighting=True)
    t.move("Ada", "put-your-back-into-it", 10)
    assert t["Ada"].experience == 0
    t.roll("Ada", SEIZE, 2)
    assert t["Ada"].experience == 1


def test_the_spotlight_goes_to_who_has_moved_least_and_longest_ago(t):
    for name, least in (("Ben", "Ada"), ("Ada", "Cy"), ("Cy", "Ben")):
        t.move(name, SEIZE, 10)
        assert t.view(MC).least_spotlight == t.ids[least]
