"""What players must not learn, checked on everything that could be sent to them."""

from types import SimpleNamespace

import msgspec
import pytest

from backline.engine.asks import CROWD, HOST, Offer
from backline.web.rendering import TEMPLATES, live_html
from backline.web.room import Room, Viewer
from backline.web.sight import Sight
from tests.skablin.rehearsal import Rehearsal, at

HIDDEN = {"hidden": True}


def sight_of(table, seat):
    """As a device that holds this seat would see the table."""
    room, position = Room("ROOM", table, None, "http://table.test", 0), table.position
    holders = dict(position.roster.holders)
    if seat in holders:
        holders[seat] = msgspec.structs.replace(holders[seat], device="phone", bot=None)
    roster = msgspec.structs.replace(position.roster, holders=holders, hosts=frozenset({"phone"}))
    room.table = SimpleNamespace(
        game=table.game, log=table.log, position=msgspec.structs.replace(position, roster=roster)
    )
    return room.screens, Sight(room, Viewer("phone", on_stage=seat == HOST))


def everything_sent(gig, who):
    seat, position = gig.seats.get(who, who), gig.table.position
    screens, sight = sight_of(gig.table, seat)
    events = [event for entry in gig.table.log for event in entry.events if event.seen_by(seat)]
    # An offer to undo keeps its place in the log on the server; the pages below would show it if not.
    offers = [[getattr(each, name) for name in Offer.__struct_fields__] for each in position.offers(seat)]
    page = TEMPLATES.get_template("skablin/pages/fighter.html")
    return [
        msgspec.json.encode((position.view(seat), position.prompts(seat), offers, events)),
        live_html(screens, sight),
        *(page.render(s=sight, subject=each) for each in sight.view.fighters.values()),
    ]


@pytest.mark.parametrize("who", ["A", CROWD, HOST])
def test_two_evenings_that_differ_only_in_secrets_send_the_same_bytes(who):
    def evening(numbers, *, lurker):
        gig = Rehearsal("A.1", A="Horn", fight=None, e1=numbers)
        if lurker:
            gig.do("smm", "summon", enemy="Bouncer", hidden=True)
            gig.do("smm", "place", who=gig["Bouncer"].id, at="B3")
            gig.do("smm", "notes", notes="The goose did it")
        gig.do("smm", "summon", enemy="Parking Warden")
        gig.do("smm", "correct", about="1", mind=9 if lurker else -9)
        gig.do("smm", "start-fight")
        gig.do("A", "strike", "1", dice=[18, 3])
        sent = everything_sent(gig, who)
        gig.next_turn()
        if lurker:
            gig.do("Bouncer", "move", to="C4")
        gig.do("1", "strike", "A")
        sent += everything_sent(gig, who)
        gig.do("A", "defend", dice=[2, 4])
        return sent + everything_sent(gig, who)

    strong = {"attack": 7, "defense": 4, "max_health": 99, "die": "12", "metal": True, "strength": 5}
    assert evening({}, lurker=False) == evening(strong, lurker=True)


def test_the_smm_reads_the_numbers_that_players_see_as_question_marks():
    gig = Rehearsal("A1", e1={"defense": 4})
    gig.do("A", "strike", "1", dice=[5])
    assert gig.story("A").endswith("5 +2 Attack = 7, against 10 +? Defense. A miss.")
    assert gig.story("smm").endswith("5 +2 Attack = 7, against 10 +4 Defense.")


def test_bumping_into_a_hidden_enemy_reveals_it_and_keeps_the_attack():
    gig = Rehearsal("A.B2.1 #######", e2=HIDDEN)
    assert "D1" in gig.reach("A")
    gig.do("A", "strike", "1")
    assert (gig["A"].square, gig["A"].turn.acted, gig["2"].hidden) == (at("B1"), False, False)


def test_someone_pushed_into_a_hidden_enemy_reveals_it():
    gig = Rehearsal("A1.2", A="Organ", playing="A", e2=HIDDEN)
    gig.do("A", "push", "1")
    assert (gig["1"].square, gig["2"].hidden) == (at("C1"), False)


@pytest.mark.parametrize("deed", [("strike", "A"), ("play",)])
def test_a_hidden_enemy_that_attacks_or_plays_is_revealed(deed):
    gig = Rehearsal("A..1", fight="enemies", e1=HIDDEN | {"instrument": "Drum Kit"})
    gig.do("1", *deed)
    assert "1 bursts out of hiding!" in gig.story()


@pytest.mark.parametrize("drawing", ["A", "A..1"])
def test_the_enemies_turn_waits_for_the_smm_whether_or_not_anyone_is_hiding(drawing):
    gig = Rehearsal(drawing, e1=HIDDEN)
    gig.do("A", "end-turn")
    assert gig.gig.fight.side == "enemies"
