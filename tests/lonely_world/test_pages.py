"""What the phones say, and the sheets that open over the game."""

import re
from types import SimpleNamespace
from urllib.parse import unquote

import pytest
from lucide.jinja import lucide

from backline.engine.asks import CROWD, HOST
from backline.engine.seats import Holder, SeatHandedOver
from backline.games.lonely_world import GAME
from backline.games.lonely_world.catalogue import EXAMPLE
from backline.web.rendering import TEMPLATES, live_html
from backline.web.room import Room, Viewer
from backline.web.sight import Sight
from tests.lonely_world.script import MC, Script


def sight_of(t, name):
    """Each player is on a device of their own."""
    seat = t.ids[name]
    t.table.position = t.table.position.after([SeatHandedOver(seat, Holder(name, device=name), name)])
    room = Room("TEST", t.table, SimpleNamespace(), "", pace=0)
    return room.screens, Sight(room, Viewer(name))


def drawn(screens, sight, page, about):
    subject = screens.pages[page](sight, about)
    if subject is None:
        return None
    return TEMPLATES.get_template(f"lonely_world/pages/{page}.html").render(s=sight, subject=subject)


@pytest.mark.parametrize("name", [MC, "Ada"])
def test_every_sheet_that_can_be_reached_draws_and_between_them_they_hold_every_offer(t, name):
    t.bring(EXAMPLE)
    t.npc("Stalker", revealed=False)
    t.set("Ada", "harm", 4)
    t.set("Ada", "experience", 5)
    t.move("Ben", "confront-over-an-issue", 10, target="Ada")
    t.move("Ben", "ask-a-huge-favor", 10, target="Ada")
    t.pick("Ada", "agree")
    t.do(MC, "modifier", "Ada", why="luck")
    t.do(MC, "call", "Cy")
    t.roll("Ben", "seize-the-moment", 9)
    screens, sight = sight_of(t, name)
    html, opened = live_html(screens, sight), set()
    while unopened := set(re.findall(r'data-page="(\w+)\?about=([^"]*)"', html)) - opened:
        opened |= unopened
        html += "".join(drawn(screens, sight, page, unquote(about)) for page, about in unopened)
    own = {offer.id for offer in sight.offers if offer.seat != CROWD}
    assert own <= set(re.findall(r'data-action="([^"]*)"', html))
    assert set(re.findall(r'data-rule="([^"]*)"', html)) <= GAME.rulebook.rules.keys()
    assert all(lucide(icon) for icon in set(re.findall(r"/icons/([^.]*)\.svg", html)))


def test_a_player_cannot_open_the_mcs_sheets(t):
    t.npc("Stalker", revealed=False)
    ada, stalker = t.ids["Ada"], t.ids["Stalker"]
    pages = [
        ("npc", stalker),
        ("deal", ada),
        ("offer", f"edit-npc:{stalker}"),
        ("number", f"{ada}/{stalker}"),
    ]
    assert all(drawn(*sight_of(t, MC), *each) for each in pages)
    assert not any(drawn(*sight_of(t, "Ada"), *each) for each in pages)


def test_a_number_shows_how_it_came_to_be_for_this_survivor_only(t):
    t.do(MC, "stress", "Ada", amount=2, why="the old wound")
    t.set("Ada", "harm", 6)
    t.do(MC, "death", fate="dies")
    t.do("Ada", "ready-made", playbook="Noor")
    t.do(MC, "stress", "Ada", amount=1, why="the long walk")
    html = drawn(*sight_of(t, "Ben"), "number", f"{t.ids['Ada']}/stress")
    assert "0 → 1</b> <small>the long walk" in html
    assert "the old wound" not in html


def phone(t, name):
    return live_html(*sight_of(t, name))


def test_a_gauge_lights_one_cell_for_each_point(t):
    t.set("Ada", "harm", 2)
    gauges = re.findall(r'aria-label="Ada’s (\w+): \d".*?--lit: (\d)', phone(t, "Ben"), re.DOTALL)
    assert gauges == [("harm", "2"), ("stress", "0"), ("supply", "3"), ("experience", "0")]


def test_the_mcs_first_screen_says_what_to_do_next(t):
    assert "Set the scene" in phone(t, MC)
    t.do(MC, "scene", title="A barn")
    assert "Set the scene" not in phone(t, MC)


def test_the_mcs_lobby_names_each_step_in_turn():
    t = Script(begin=False)
    assert "invite the players." in phone(t, MC)
    t.join("Ada")
    assert "choose an Invader together." in phone(t, MC)
    t.do(MC, "premise")
    assert "so tap Begin." in phone(t, MC)


def test_all_that_is_awaited_from_one_person_takes_one_line(t):
    t.move("Ada", "look-for-bars", 10)
    t.move("Ben", "look-for-bars", 4)
    assert re.findall(r"The MC</bdi></b> to ([^<]*)", phone(t, "Cy")) == ["answer; make a move"]


def test_the_feed_leaves_out_what_was_undone(t):
    t.do(MC, "scene", title="A barn")
    t.do(MC, "stress", "Ada", why="a slip of the thumb")
    feed = re.compile(r'id="feed".*?</ol>', re.DOTALL)
    assert "a slip of the thumb" in feed.search(phone(t, "Ben"))[0]
    t.do(MC, "undo")
    assert "a slip of the thumb" not in feed.search(phone(t, "Ben"))[0]


def test_the_liar_is_told_who_may_know_the_truth(t):
    t.move("Ada", "feed-them-some-bullshit", 4, targets=["Ben"])
    assert re.search(r"This is a secret.</b> Only\s+<bdi>Ben</bdi>\s+and the MC", phone(t, "Ada"))


def test_a_plain_move_still_rolls_from_the_list_during_a_confrontation(t):
    t.move("Ada", "confront-over-an-issue", 10, target="Ben")
    assert 'aria-label="Roll Scope Things Out"' in phone(t, "Ben")


def test_the_defender_is_not_shown_the_attackers_result(t):
    t.move("Ada", "commit-a-violence", 7, target="Ben")
    t.do(MC, "threat")
    t.pick("Ada", "full")
    assert ['class="result"' in phone(t, name) for name in ("Ben", "Cy")] == [False, True]


@pytest.mark.parametrize(("total", "counts"), [(4, False), (5, True), (7, False), (9, True), (10, False)])
def test_help_is_put_forward_only_when_two_helpers_could_change_the_result(t, total, counts):
    t.roll("Ada", "seize-the-moment", total)
    assert ("Ask Ben to help" in phone(t, "Ada"), "Help anyway" not in phone(t, "Ben")) == (counts, counts)


def test_sleep_warns_of_what_the_night_will_do(t):
    t.set("Ada", "harm", 5)
    html = drawn(*sight_of(t, MC), "offer", "sleep")
    assert "harm 5 → 6, and may die, unless stabilized" in html
    assert "Stabilize Ada" in html


def test_a_death_is_never_the_default_and_everyone_is_told_of_it(t):
    t.set("Ada", "harm", 6)
    assert not re.search(r'value="dies"[^>]*checked', phone(t, MC))
    assert t.prompts(MC)[0].field("fate").default == "lives"
    t.do(MC, "death", fate="dies")
    assert all("<bdi>Ada</bdi> is dead" in phone(t, name) for name in ("Ada", "Ben", MC))


def test_the_end_of_a_session_says_what_naming_someone_does(t):
    t.do(MC, "end-session")
    assert "If you opened up to someone" in phone(t, "Ada")


def test_between_sessions_no_phone_invites_a_roll_but_the_mc_can_still_correct(t):
    t.do(MC, "end-session")
    assert "Make another move" not in phone(t, "Ada")
    t.do("Ada", "debrief")
    assert "What do you do?" not in phone(t, "Ada")
    assert "Ask for a roll" not in phone(t, MC)
    assert "Deal or correct" in phone(t, MC)


def test_a_bot_mcs_table_says_that_it_is_waiting():
    t = Script("Ada", begin=False)
    t.do(MC, "leave")
    t.do(HOST, "add-bot", role="mc")
    t.do(HOST, "start")
    assert "The story is moving on" in phone(t, "Ada")


def test_an_open_promise_is_listed_for_the_story_and_the_journal(t):
    t.move("Ben", "ask-a-huge-favor", 8, target="Ada")
    t.pick("Ada", "agree")
    while asked := [ask for name in ("Ada", "Ben") for ask in t.prompts(name)]:
        t.table.play(asked[0].answer())
    screens, sight = sight_of(t, "Cy")
    (promise,) = screens.loose_ends(sight.view)
    assert promise.startswith("From Ada to Ben: ")


def test_the_stage_puts_the_last_roll_away_when_the_session_ends(t):
    def shows_a_roll():
        return "Seize the Moment" in on_the_stage(t)

    t.move("Ada", "seize-the-moment", 10)
    assert shows_a_roll()
    t.do(MC, "end-session")
    assert not shows_a_roll()


def on_the_stage(t):
    room = Room("TEST", t.table, SimpleNamespace(), "", pace=0)
    return live_html(room.screens, Sight(room, Viewer("tv", on_stage=True)))


@pytest.mark.parametrize("then", ["scene", "end-session", "talk"])
def test_every_screen_holds_a_breakdown_until_the_story_moves_on(t, then):
    t.set("Ada", "stress", 6)
    t.do(MC, "break", text="She <runs>.", stress=2)
    assert re.search(r"<bdi>Ada</bdi> breaks</h2>\s*<p>She &lt;runs&gt;.</p>", on_the_stage(t))
    assert phone(t, "Ben").partition('id="board"')[0].count("She &lt;runs&gt;.") == 1
    assert "Ada</bdi> breaks</h2>" in phone(t, "Ben")
    if then == "talk":
        for line in range(6):
            t.do(MC, "say", text=str(line))
    else:
        t.do(MC, then, **({"title": "The roof"} if then == "scene" else {}))
    assert "breaks</h2>" not in on_the_stage(t)


def test_a_late_debrief_does_not_say_that_the_new_session_is_over(t):
    t.do(MC, "end-session")
    assert "The session is over" in phone(t, "Ada")
    t.do(MC, "begin")
    late = phone(t, "Ada")
    assert ("The session is over" in late, "Look back on the last session" in late) == (False, True)


def test_a_roller_reads_their_result_as_it_stands(t):
    t.roll("Ada", "seize-the-moment", 9)
    assert re.search(r"As it stands:</small>\s+You", phone(t, "Ada"))
