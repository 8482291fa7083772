import socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from backline.web import limits
from backline.web.limits import Limits, Rate, Throttles
from backline.web.live import TOO_MANY_PAGES
from tests.browser.rig import Server
from tests.web.phones import phones

pytestmark = pytest.mark.anyio


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    return now


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path).start()
    yield server
    server.stop()


async def test_only_an_owner_starts_a_table_unless_the_server_is_open(party):
    reply = await party.ada.post("/games/skablin/tables")
    assert (reply.status_code, "Only the host" in reply.text) == (403, True)
    assert (await party.ada.get("/host", params={"key": "guess"})).status_code == 403
    party.venue.is_open = True
    assert (await party.ada.post("/games/skablin/tables")).status_code == 303


async def test_guessing_codes_is_throttled_without_telling_a_right_guess_or_troubling_the_players(
    party, clock
):
    party.venue.throttles = Throttles(Limits())
    guesses = [await party.device().get("/join", params={"code": "AAAA"}) for _ in range(21)]
    assert [reply.status_code for reply in guesses] == [404] * 20 + [429]
    right = await party.device().get(f"/t/{party.code}")
    assert (right.status_code, right.text, right.headers["retry-after"]) == (429, guesses[-1].text, "6")
    await party.ada.sees()
    clock[0] += 6
    await party.device().sees()


async def test_a_flood_of_taps_is_refused_for_that_device_alone(party, clock):
    party.venue.throttles = Throttles(Limits(taps=Rate(3, 1)))
    replies = [await party.ada.post(f"/t/{party.code}/skip") for _ in range(4)]
    assert [reply.status_code for reply in replies] == [204, 204, 204, 429]
    assert "too many taps" in replies[-1].text
    assert (await party.ben.post(f"/t/{party.code}/skip")).status_code == 204
    clock[0] += 1
    assert (await party.ada.post(f"/t/{party.code}/skip")).status_code == 204


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *((each, 200) for each in ("table.test", "192.168.1.9:8642", "[::1]:1", "localhost", "den.local")),
        *(
            (each, 421)
            for each in ("elsewhere.test", "table.test.elsewhere.test", "1.2.3.4.elsewhere.test", "[")
        ),
    ],
)
async def test_it_answers_only_to_its_own_names(party, host, status):
    assert (await party.ada.get("/health", headers={"host": host})).status_code == status


async def test_a_stranger_cannot_pause_or_cheer_in_a_locked_room(party):
    await party.host.do("host", "lock")
    for path, form in (("pause", {"paused": "yes"}), ("cheer", {"icon": "flame"})):
        reply = await party.device().post(f"/t/{party.code}/{path}", data=form)
        assert (reply.status_code, "locked" in reply.text) == (403, True)
    assert (await party.ada.post(f"/t/{party.code}/pause", data={"paused": "yes"})).status_code == 204


async def test_nobody_can_use_up_the_id_of_anothers_tap(party):
    await party.ben.do("B", (await party.prompt("B")).id, _id="1")
    asked = await party.prompt("A")
    await party.ada.do("A", asked.id, _id="1")
    assert await party.prompt("A") != asked


def test_another_site_cannot_open_a_socket(server):
    with phones(server) as phone:
        ada = phone()
        ada.start_table("skablin")
        with pytest.raises(InvalidStatus, match="403"):
            ada.follow(origin="http://elsewhere.test")


def test_watchers_are_limited_but_never_crowd_out_a_host(server):
    server.venue.limits = Limits(watchers=1)
    with phones(server) as phone:
        host = phone()
        code = host.start_table("skablin")
        with phone(code).follow() as first:
            first.recv(30)
            with phone(code).follow() as second, pytest.raises(ConnectionClosed) as closed:
                second.recv(30)
            assert closed.value.rcvd.code == TOO_MANY_PAGES
            with host.follow() as own:
                assert "fragments" in own.recv(30)


def test_a_stalled_page_holds_nobody_up_and_is_sent_no_backlog(server):
    with phones(server) as phone:
        mo = phone()
        code = mo.start_table("skablin")
        mo.do("crowd", "join", name="Mo", role="smm")
        room, narrow = server.venue.rooms.open[code], socket.socket()
        (seat,) = room.table.position.roster.holders
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 128 * 1024)
        narrow.connect(("127.0.0.1", server.port))
        with mo.follow(sock=narrow, max_queue=1) as stalled, mo.follow() as lively:
            said = 250
            for number in range(said):
                mo.do(seat, "say", text=f"{'la ' * 650} Line {number}.").raise_for_status()
                mo.read_until(lively, f"Line {number}.")
            mo.received.clear()
            mo.read_until(stalled, f"Line {said - 1}.")
            assert len(mo.received) < said


async def test_tables_are_limited(party, monkeypatch):
    monkeypatch.setattr("backline.store.store.MOST_TABLES", 1)
    assert "at most 1 tables. Delete some" in (await party.host.post("/games/skablin/tables")).text
