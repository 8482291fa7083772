"""What the table adds to the printed game: the spotlight, the host's say and standing orders."""

import pytest

from backline.engine.asks import CROWD, HOST, Command
from backline.engine.dice import ListedDice, SeededDice
from backline.engine.refusals import InvalidAnswer, NotOffered
from backline.engine.story import Story
from backline.engine.table import Table
from backline.games.last_band import GAME
from backline.games.last_band.state import Orders
from tests.last_band.positions import pieces, table_from

CALM = [3, 4]


def act(table, seat, kind, about=None, **answer):
    asks = (*table.position.prompts(seat), *table.position.offers(seat))
    ask = next(ask for ask in asks if ask.kind == kind and about in (None, ask.about))
    return table.play(ask.answer(**answer))


def cued(given, faces=(), orders=None):
    table = table_from(given, ListedDice(faces), orders or Orders())
    for seat in table.position.state.order:
        act(table, seat, "song")
        act(table, seat, "cue")
    return table


def asked(table):
    return {seat: prompt.kind for seat in "ABC" for prompt in table.position.prompts(seat)}


def offered(table, seat):
    return {offer.kind for offer in table.position.offers(seat)}


def test_bands_sing_one_at_a_time_in_singing_order():
    table = cued({"bands": "ABC", "round": 2}, [5] * 3)
    assert asked(table) == {"B": "sing"}
    act(table, "B", "sing")
    assert asked(table) == {"C": "sing"}


def test_a_band_that_is_passed_over_still_sings_before_the_reveal():
    table = cued({}, [5] * 6 + CALM)
    skip = act(table, HOST, "pass-over").command
    with pytest.raises(NotOffered):
        table.play(skip)
    assert asked(table) == {"B": "sing"}
    act(table, "B", "sing")
    assert (table.position.view(CROWD).spotlight, asked(table)) == ("A", {"A": "sing"})
    act(table, "A", "sing")
    assert table.position.state.round == 2


def test_a_line_sent_back_must_be_cued_again_and_costs_no_song_bonus():
    table = cued({}, [5] * 3)
    act(table, "A", "improvise", line=pieces("hostile"))
    (stale,) = table.position.prompts("A")
    assert table.position.view(CROWD).bands["A"].line.text.split() == ["la", "hostile0"]
    act(table, HOST, "send-back")
    act(table, "A", "cue")
    with pytest.raises(NotOffered):
        table.play(stale.answer())
    act(table, "A", "sing")
    assert not table.position.state.bands["A"].performance.improvised


def test_a_line_ruled_gibberish_loses_a_die_whatever_its_singer_says():
    table = cued({}, [5] * 3)
    assert not offered(table, HOST) & {"send-back", "rule-gibberish"}
    act(table, "A", "improvise", line=pieces("hostile"))
    act(table, HOST, "rule-gibberish")
    act(table, "A", "sing", sang=True, gibberish=False)
    assert len(table.position.state.bands["A"].turn.faces) == 2
    assert "send-back" not in offered(table, HOST)


def test_an_aim_can_be_changed_until_the_reveal():
    table = cued({"A": {"assumed": "enemy"}}, [6, 5, 5, 5, 5, 5, *CALM])
    act(table, "A", "sing")
    act(table, "A", "aim", aim="enemy:B1")
    act(table, "A", "re-aim")
    act(table, "A", "aim", aim="enemy:B3")
    act(table, "B", "sing")
    assert [table.position.state.riders[f"B{n}"].fuel for n in "1234"] == [40, 40, 36, 40]
    assert "re-aim" not in offered(table, "A")


@pytest.mark.parametrize(("order", "doses"), [("fewest", [3, 1, 2, 2]), ("most", [4, 0, 2, 2])])
def test_a_standing_order_says_who_takes_the_dose(order, doses):
    given = {"bands": "A", "A1": {"doses": 3}, "A3": {"doses": 2}, "A4": {"doses": 2}}
    table = cued(given, [5, 5, 5, 2, 2], Orders(doses=order))
    act(table, "A", "sing")
    assert [rider.doses for rider in table.position.state.riders.values()] == doses


@pytest.mark.parametrize(
    ("order", "ally", "flashy", "after"),
    [
        ("save", 4, 40, (4, 36)),
        ("save", 5, 40, (1, 40)),
        ("save", 4, 4, (0, 4)),
        ("always", 40, 40, (40, 36)),
        ("never", 4, 40, (0, 40)),
    ],
)
def test_a_standing_order_says_when_flashy_covers(order, ally, flashy, after):
    given = {
        "bands": "A",
        "A": {"assumed": "self"},
        "A1": {"fuel": ally},
        "A2": {"bike": "Flashy", "fuel": flashy},
    }
    table = cued(given, [6, 5, 5, *CALM], Orders(flashy=order))
    act(table, "A", "sing")
    assert (table.position.state.riders["A1"].fuel, table.position.state.riders["A2"].fuel) == after


def test_by_standing_order_the_odd_point_goes_to_the_weakest_opponent():
    table = cued({"A": {"assumed": "them"}, "B3": {"fuel": 9}, "out": ["B4"]}, [6, *[5] * 5, *CALM])
    act(table, "A", "sing")
    act(table, "B", "sing")
    assert [table.position.state.riders[f"B{n}"].fuel for n in "123"] == [39, 39, 7]


def test_who_explodes_is_always_asked():
    table = cued({"bands": "A"}, [5, 5, 5, 6, 6])
    act(table, "A", "sing")
    assert asked(table) == {"A": "blast"}


@pytest.mark.parametrize(("when", "phase"), [("this", "over"), ("next", "playing")])
def test_the_host_calls_the_last_round(when, phase):
    table = cued({"bands": "A"}, [5, 5, 5, *CALM])
    act(table, HOST, "last-round", when=when)
    act(table, "A", "sing")
    assert table.position.progress.phase == phase


def test_only_a_lone_band_can_be_fast_forwarded():
    assert "fast-forward" not in offered(table_from({}), HOST)
    table = table_from({"out": ["B1", "B2", "B3", "B4"]}, SeededDice(1))
    assert "fast-forward" not in offered(table, "B")
    act(table, "A", "fast-forward")
    assert (table.position.state.winners, table.position.state.bands_in()) == (("A",), [])


def test_a_correction_is_told_scores_nothing_and_puts_nobody_out():
    table = table_from({})
    with pytest.raises(InvalidAnswer):
        table.play(Command(HOST, "correct:B2:fuel", {"fuel": 0}))
    (event,) = table.play(Command(HOST, "correct:B2:fuel", {"fuel": 7, "reason": "a typo"})).events
    assert (
        GAME.narrate(table.position.state, event).text == "The host corrects B2's Fuel from 40 to 7: a typo"
    )
    assert (table.position.state.riders["B2"].fuel, table.position.state.score("B")) == (7, 0)


def test_a_rematch_keeps_the_bands_and_the_length_but_not_the_damage():
    table = Table(GAME, SeededDice(1))
    table.play(Command(CROWD, "join", {"name": "Ada"}))
    act(table, "A", "pick")
    lobby = table.position.state
    for kind in ("start", "last-round", "fast-forward", "rematch"):
        act(table, HOST, kind)
    again = table.position.state
    assert (again.riders, again.bands, again.settings.rounds) == (lobby.riders, lobby.bands, 12)
    assert Story(GAME, table.log).tail(CROWD)[-1].text == "Rematch!"


def test_two_taps_on_one_band_make_a_tribute_act():
    table = Table(GAME, ListedDice())
    for name in ("Ada", "Ben"):
        table.play(Command(CROWD, "join", {"name": name}))
    for seat in "AB":
        act(table, seat, "pick", band="The Spare Limbs")
    show = table.position.state
    assert [band.name for band in show.bands.values()] == ["The Spare Limbs", "The Spare Limbs II"]
    assert len({rider.name for rider in show.riders.values()}) == 8
