import pytest

from backline.engine.asks import CROWD, HOST, Command
from backline.engine.claims import MOST_CLAIMS
from backline.engine.dice import SeededDice
from backline.engine.refusals import NotOffered, NotYourSeat
from backline.engine.seats import HostAdded
from backline.engine.table import Table
from backline.games.last_band import GAME


@pytest.fixture
def table():
    """A game under way, with Ada in A and Ben in B."""
    table = Table(GAME, SeededDice(1))
    table.commit(table.propose_fact(HostAdded("laptop")))
    for name in ("Ada", "Ben"):
        table.play(Command(CROWD, "join", {"name": name}, device=name))
    table.play(Command(HOST, "start"))
    return table


def reclaim(table, seat, device):
    table.play(Command(CROWD, "reclaim", {"seat": seat}, device=device))


def test_a_claim_gives_nothing_until_the_host_approves(table):
    reclaim(table, "A", "new phone")
    cue = table.position.prompts("A")[0].id
    with pytest.raises(NotYourSeat):
        table.play(Command("A", cue, device="new phone"))
    with pytest.raises(NotYourSeat):
        table.play(Command(HOST, "approve:1", device="new phone"))
    table.play(Command(HOST, "approve:1", device="laptop"))
    assert table.position.roster.seats_of("new phone") == ["A"]
    assert table.position.roster.seats_of("Ada") == []
    assert table.position.prompts("A")[0].id == cue


def test_a_denied_claim_leaves_the_seat_alone(table):
    reclaim(table, "A", "stranger")
    table.play(Command(HOST, "deny:1"))
    assert (table.position.roster.seats_of("Ada"), table.position.roster.claims) == (["A"], {})


def test_a_late_approval_cannot_land_on_a_newer_claim(table):
    reclaim(table, "A", "stranger")
    table.play(Command(CROWD, "withdraw-claim", device="stranger"))
    reclaim(table, "B", "stranger")
    with pytest.raises(NotOffered):
        table.play(Command(HOST, "approve:1"))


def test_approving_one_claim_on_a_seat_drops_the_others(table):
    reclaim(table, "A", "one")
    reclaim(table, "A", "two")
    table.play(Command(HOST, "approve:2"))
    assert table.position.roster.claims == {}


def test_claims_are_limited(table):
    for number in range(MOST_CLAIMS):
        reclaim(table, "A", f"phone {number}")
    with pytest.raises(NotOffered, match="waiting for the host"):
        reclaim(table, "A", "one too many")


def test_a_locked_room_lets_people_ask_for_their_seats_until_they_are_turned_down(table):
    table.play(Command("B", "leave", device="Ben"))
    table.play(Command(HOST, "lock"))
    assert [offer.kind for offer in table.position.offers(CROWD, "stranger")] == ["reclaim"]
    reclaim(table, "A", "stranger")
    table.play(Command(HOST, "deny:1"))
    with pytest.raises(NotOffered, match="locked"):
        reclaim(table, "A", "stranger")
    table.play(Command(HOST, "unlock"))
    reclaim(table, "A", "stranger")


def test_someone_whose_seat_went_to_a_bot_is_told_and_can_ask_for_it_back(table):
    for seat in "AB":
        table.play(Command(HOST, f"unseat:{seat}"))
    assert table.position.roster.removed == "Ben"
    reclaim(table, "B", "Ben")
    table.play(Command(HOST, "approve:1"))
    roster = table.position.roster
    assert (roster.seats_of("Ben"), roster.name("B"), roster.removed) == (["B"], "Ben", None)


def test_taking_over_a_bot_in_a_players_name_asks_for_that_players_seat(table):
    table.play(Command("B", "leave", device="Ben"))
    table.play(Command(CROWD, "take-over", {"name": "ada", "seat": "B"}, device="new phone"))
    assert table.position.roster.claims["new phone"].seat == "A"
    assert table.position.bot_of("B")


def test_an_answer_given_for_someone_is_undone_as_theirs(table):
    table.play(Command(HOST, "stand-in:A:0"))
    (undo,) = (offer for offer in table.position.offers(HOST) if offer.kind == "undo")
    assert undo.title == "Undo Ada’s last move"
    assert table.play(undo.answer()).events[0].whose == "Ada’s"


def test_the_host_has_one_prompt_answered_for_someone_and_a_second_tap_is_refused(table):
    asked = table.position.prompts("A")[0]
    table.play(Command(HOST, "stand-in:A:0"))
    assert asked not in table.position.prompts("A")
    assert table.position.roster.seats_of("Ada") == ["A"]
    with pytest.raises(NotOffered):
        table.play(Command(HOST, "stand-in:A:0"))
