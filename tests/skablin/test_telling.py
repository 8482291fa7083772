"""What the screens tell a player who has not read the rules."""

import html
import re

import pytest

from backline.engine.asks import HOST, Command
from backline.web.rendering import TEMPLATES, live_html
from backline.web.screens.skablin.modes import modes
from backline.web.screens.skablin.obituary import obituary
from backline.web.screens.skablin.spotlight import spotlight
from tests.skablin.rehearsal import Rehearsal
from tests.skablin.test_secrets import sight_of

FRAIL = {"max_health": 1}


def sight(gig, who):
    return sight_of(gig.table, gig.seats.get(who, who))[1]


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def screen(gig, who, *, dialogs=False):
    markup = live_html(*sight_of(gig.table, gig.seats.get(who, who)))
    return words(markup if dialogs else markup.partition("<dialog")[0].partition('id="latest"')[0])


def card(gig, who="A"):
    lit = spotlight(sight(gig, who))
    return lit.throw and lit.throw.verdict, [line.text for line in lit.lines]


@pytest.mark.parametrize("who", ["A", "smm"])
def test_a_roll_is_shown_with_what_it_caused(who):
    gig = Rehearsal("A1.2", e1=FRAIL)
    gig.do("A", "strike", "1", dice=[19, 3])
    assert card(gig, who) == ("Hit!", ["1 is finished."])


@pytest.mark.parametrize(
    "later",
    [
        lambda gig: gig.do("2", "flee"),
        lambda gig: gig.do("smm", "damage", who=[gig["1"].id], damage=99),
        lambda gig: gig.do("smm", "correct", about="1", health=0),
        lambda gig: gig.do("smm", "say", text="A door slams."),
        lambda gig: gig.do("smm", "give", about="A", instrument="Bass"),
    ],
)
def test_a_roll_gives_way_to_any_later_news(later):
    gig = Rehearsal("A1.2")
    gig.do("A", "strike", "1", dice=[19, 3])
    gig.next_turn()
    assert card(gig) == ("Hit!", [])
    later(gig)
    verdict, lines = card(gig)
    assert verdict is None
    assert lines[-1] == gig.story("A").splitlines()[-1]


def test_a_check_keeps_its_outcome_and_a_fight_opens_on_what_brought_it_on():
    gig = Rehearsal("A", fight=None)
    gig.do("smm", "cue")
    gig.do("A", "approach", way="strength", dice=[1])
    verdict, lines = card(gig)
    assert (verdict, len(lines), lines[-1]) == ("Uh-oh", 2, "A takes 2 damage, and has 10 left.")
    gig.do("smm", "cue")
    assert card(gig) == (None, [gig.gig.text])
    gig.do("Parking Warden", "flee")
    assert card(gig) == (None, ["Parking Warden flees."])


def test_the_death_screen_shows_the_fatal_roll_without_the_enemys_numbers():
    gig = Rehearsal("A1 B2", fight="enemies", e1={"die": "20", "attack": 7})
    gig.do("1", "strike", "A")
    gig.do("A", "defend", dice=[4, 15])
    gig.do("2", "strike", "B")
    gig.do("B", "defend", dice=[3, 2])
    assert "4 +1 Defense = 5 to beat 10 +? Attack Ouch! −15 1 finished you with a blow" in screen(gig, "A")


@pytest.mark.parametrize(
    ("kind", "values", "text"),
    [
        ("damage", {"damage": 12, "text": "A piano falls"}, "A piano falls. That dealt you 12 damage."),
        ("damage", {"damage": 20}, "The SMM dealt you 20 damage."),
        ("correct", {"health": 0}, "The SMM corrected your Health to 0."),
    ],
)
def test_the_death_screen_names_any_other_cause(kind, values, text):
    gig = Rehearsal("A", fight=None)
    gig.do("smm", kind, **values, **({"who": [gig["A"].id]} if kind == "damage" else {}))
    assert obituary(sight(gig, "A"), gig.view("A").fighters[gig["A"].id]).text == text


def test_after_the_last_kill_no_screen_says_that_it_is_anyones_turn():
    gig = Rehearsal("AB1..2", e1=FRAIL, e2={"hidden": True})
    gig.do("B", "strike", "1", dice=[19, 3])
    for who in ("A", "B", "smm", HOST):
        assert "All clear" in screen(gig, who)
        assert not re.search("Your turn|their turn|to go|End turn", screen(gig, who))
    assert "1 is still hiding. Fight on End the fight" in screen(gig, "smm")


def test_the_smm_is_told_how_many_enemies_have_yet_to_act():
    gig = Rehearsal("A1 .2", fight="enemies")
    gig.do("A", "auto-defend", on=True)
    assert "2 enemies have yet to act." in screen(gig, "smm")
    gig.do("1", "strike", "A", dice=[19])
    assert modes(sight(gig, "smm"))[0].actor.name == "2"
    gig.do("2", "strike", "A", dice=[19])
    assert "Every enemy has acted." in screen(gig, "smm")


def test_between_fights_the_dock_offers_anything_but_shoving_friends():
    gig = Rehearsal("AB", A="Organ", playing="A", fight=None)
    gig.do("smm", "cue")
    gig.do("smm", "cue")
    gig.do("smm", "end-fight")
    gig.do("smm", "cue")
    assert modes(sight(gig, "A")) == []
    assert "Try anything Onward!" in screen(gig, "A")
    assert "Push: friend or foe" in screen(gig, "A", dialogs=True)


def test_a_push_says_beforehand_where_it_will_end_and_lists_foes_first():
    gig = Rehearsal("A1.# B", A="Organ", playing="A")
    assert "1 Push to C1: a wall is in the way B B Push your ally to A4" in screen(gig, "A")


@pytest.mark.parametrize(("fight", "promise"), [("band", "takes 4 damage"), (None, "wins you only glory")])
def test_try_anything_says_what_a_bot_smm_will_make_of_it(fight, promise):
    gig = Rehearsal("A1", fight=fight)
    assert promise not in screen(gig, "A", dialogs=True)
    gig.do("smm", "leave")
    assert promise in screen(gig, "A", dialogs=True)
    assert "reason with a goose" not in screen(gig, "A", dialogs=True)


def test_a_new_instrument_is_announced_to_its_owner_until_they_switch():
    gig = Rehearsal("AB", fight=None)
    gig.do("smm", "give", about="A", instrument="Guitar")
    assert re.search("You now own the Guitar . Triple speed.*Switch to the Guitar", screen(gig, "A"))
    assert "You now own" not in screen(gig, "B")
    gig.do("A", "switch")
    assert "You now own" not in screen(gig, "A")


def test_before_the_first_scene_a_player_meets_their_character_and_no_map():
    gig = Rehearsal("A", fight=None)
    gig.do("smm", "scene", title="Empty", map="Bare stage")
    assert "You are the ringed A at B4" in screen(gig, "A")
    gig.do("smm", "finish")
    gig.table.play(Command(HOST, "encore"))
    assert "The SMM is setting the first scene." in screen(gig, "A")
    assert "Tap a dot" not in screen(gig, "A")


def test_the_map_has_coordinates_and_its_legend_has_fire_and_the_horns_sense():
    gig = Rehearsal("AB1", A="Horn", playing="A")
    for who in ("A", "smm", HOST):
        assert "A B C D E F G H I J K L M N O P 1 2 3 4 5 6" in screen(gig, who)
        assert "flammable fire metal" in screen(gig, who)
    assert ["sensed by your Horn" in screen(gig, who) for who in "AB"] == [True, False]


def test_with_the_map_off_the_sides_face_each_other_and_the_horn_still_senses():
    lurker = {"hidden": True, "metal": True}
    gig = Rehearsal("A12", A="Horn", playing="A", e2=lurker, settings={"map": False})
    assert "Health 12 /12 vs 1 1 Health ? Your Horn senses 1 unseen metal thing." in screen(gig, "A")
    assert "Who is adjacent?" in screen(gig, "A")
    assert "vs 1 1 Health ? No map" in screen(gig, HOST)


def test_the_wording_has_one_spelling_one_minus_and_no_markup():
    gig = Rehearsal("A1 .2", e1={"attack": -3, "defense": -12}, fight="enemies")
    gig.do("smm", "correct", about="A", defense=-9, strength=-1)
    gig.do("1", "strike", "A")
    gig.do("A", "defend", dice=[1, 2])
    gig.do("A", "auto-defend", on=False)
    page = TEMPLATES.get_template("skablin/pages/fighter.html")
    for who in ("A", "smm", HOST):
        seen = sight(gig, who)
        pages = [words(page.render(s=seen, subject=each)) for each in seen.view.fighters.values()]
        text = " ".join([screen(gig, who, dialogs=True), gig.story(who), *pages])
        assert "−9" in text
        assert not re.findall(r"[Dd]efence|\s-\d|\bd\?|`|Choose 0", text)


def test_with_real_dice_the_table_waits_for_whoever_is_rolling():
    gig = Rehearsal("A1 B")
    gig.table.play(Command(HOST, "use-real-dice"))
    gig.do("A", "strike", "1")
    assert "Waiting for A to roll" in screen(gig, HOST)
