import pytest

from backline.engine.asks import CROWD, HOST, Command
from backline.engine.dice import ListedDice
from backline.engine.refusals import NotOffered, NotYourSeat
from backline.engine.seats import Holder
from backline.engine.table import Table
from backline.games.last_band import GAME
from backline.games.last_band.events import Exploded


@pytest.fixture
def table():
    """Ada in seat A, on her phone, and bots in B and C."""
    table = Table(GAME, ListedDice())
    join(table, "Ada", "ada's")
    table.play(Command(HOST, "add-bot"))
    table.play(Command(HOST, "add-bot"))
    return table


def join(table, name, device):
    table.play(Command(CROWD, "join", {"name": name}, device=device))


def take_over(table, seat, name, device):
    table.play(Command(CROWD, "take-over", {"name": name, "seat": seat}, device=device))


def test_joining_twice_does_not_double_a_seat_but_a_device_can_be_shared(table):
    join(table, "Ada", "ada's")
    join(table, "Ben", "ada's")
    assert table.position.roster.seats_of("ada's") == ["A", "D"]


def test_a_second_ada_is_told_apart(table):
    for _ in range(2):
        join(table, "ADA", "another phone")
    table.play(Command(CROWD, "join-anyway", device="another phone"))
    assert [holder.name for holder in table.position.roster.holders.values()] == [
        "Ada",
        "Bot",
        "Bot",
        "Ada 2",
    ]


def test_a_ninth_band_cannot_join(table):
    for name in "DEFGH":
        join(table, name, name)
    with pytest.raises(NotOffered):
        join(table, "Ivy", "ivy's")


def test_leaving_the_lobby_frees_the_seat(table):
    table.play(Command("A", "leave", device="ada's"))
    assert list(table.position.state.bands) == list(table.position.roster.holders) == ["B", "C"]


def test_a_bot_takes_over_from_someone_who_leaves_and_they_can_come_back(table):
    table.play(Command(HOST, "start"))
    table.play(Command("A", "leave", device="ada's"))
    assert table.position.bot_of("A") == "greedy"
    with pytest.raises(NotYourSeat):
        table.play(Command("A", "orders", device="ada's"))
    take_over(table, "A", "Ada", "ada's")
    assert table.position.roster.holders["A"] == Holder("Ada", "ada's")


def test_only_a_latecomer_or_a_player_who_is_out_can_take_over_a_bot(table):
    table.play(Command(HOST, "start"))
    with pytest.raises(NotOffered):
        take_over(table, "B", "Ada", "ada's")
    table.position = table.position.after(Exploded(f"A{n}") for n in "1234")
    take_over(table, "B", "Ada", "ada's")
    with pytest.raises(NotOffered):
        take_over(table, "C", "Ada", "ada's")
    take_over(table, "C", "Cy", "cy's")
    assert [holder.name for holder in table.position.roster.holders.values()] == ["Ada", "Ada", "Cy"]


def test_hosting_can_move_to_a_phone(table):
    with pytest.raises(NotYourSeat):
        table.play(Command(HOST, "start", device="ada's"))
    table.play(Command(HOST, "share-hosting:A"))
    table.play(Command(HOST, "start", device="ada's"))
    assert table.position.progress.phase == "playing"
