import hashlib
import json
import re
import socket

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from backline.web.devices import COOKIE
from backline.web.rendering import live_html
from tests.web.api.conftest import Link, command
from tests.web.phones import drawn_in


def closing_code(link):
    with pytest.raises(ConnectionClosed) as closed:
        link.hear()
    return closed.value.rcvd.code


def test_a_socket_follows_its_token_into_a_seat_and_is_current_before_each_answer(host):
    ada = host.guest()
    link, watcher = ada.link(), host.link()
    assert (link.first["type"], link.sight["seat"]) == ("opened", "crowd")
    changed, played = link.send(command("crowd", "join", "1", name="Ada"))
    assert (changed["type"], played) == ("changed", {"type": "played", "id": "1"})
    assert link.send(command("crowd", "join", "1", name="Eve")) == [played]
    host.do("host", "settings", rounds=1)
    host.do("host", "start")
    link.news()
    while prompts := link.sight["prompts"]:
        assert link.send(command("A", prompts[0]["id"]))[-1]["type"] == "played"
        assert link.sight == ada.sight()
    watcher.news()
    assert (link.story, watcher.story) == (ada.story()["lines"], host.story()["lines"])
    assert (watcher.sight, watcher.sight["progress"]["phase"]) == (host.sight(), "over")


def test_a_change_arrives_unasked_and_is_far_smaller_than_the_sight(host):
    host.guest("Ada")
    link = host.link()
    host.do("host", "settings", rounds=5)
    assert len(json.dumps(link.hear())) < len(json.dumps(link.first)) / 10
    assert link.sight["view"]["settings"]["rounds"] == 5


def test_a_refused_command_is_named_and_the_socket_stays_open(host):
    link = host.guest().link()
    for sent, reason, named in (
        (command("host", "start", "7"), "not-your-seat", "7"),
        (command("crowd", "join", "8"), "invalid-answer", "8"),
        ({"id": "9"}, "bad-request", "9"),
        ("[" * 100_000, "bad-request", None),
        (b"\xff", "bad-request", None),
        ("", "bad-request", None),
    ):
        (refused,) = link.send(sent)
        assert (refused["reason"], refused.get("id")) == (reason, named)
    link.socket.send(" " * (2**20 + 1))
    assert closing_code(link) == 1009


def test_a_socket_that_may_not_open_says_why(host):
    host.guest("Ada")
    lost, nameless = host.guest(), host.guest()
    lost.code, nameless.headers = "AAAA", {"cookie": f"{COOKIE}={host.token}"}
    for link, reason, code in (
        (lost.link(), "not-found", 4404),
        (nameless.link(), "no-token", 4401),
        (host.link("?seat=A"), "not-your-seat", 4403),
    ):
        assert (link.first["reason"], closing_code(link)) == (reason, code)


def test_a_program_that_loses_its_seat_sees_it_no_more(host):
    ada = host.guest("Ada")
    host.do("host", "start")
    named, following = ada.link("?seat=A"), ada.link()
    host.do("host", "unseat:A")
    assert (named.hear()["reason"], closing_code(named)) == ("not-your-seat", 4403)
    following.hear()
    assert (following.sight["seat"], following.sight["yours"]) == ("crowd", [])


@pytest.mark.parametrize(("game", "role"), [("lonely-world", "mc"), ("skablin", "smm")])
def test_others_hear_nothing_at_all_of_a_secret(program, game, role):
    host = program.start(game)
    referee, ada, ben = host.guest("Rae", role=role), host.guest("Ada"), host.guest("Ben")
    others = (ben, host, host.guest())
    links, confidant = [ben.link(), host.link("?seat=host"), others[2].link()], ada.link()
    before = [(each.sight(), each.story()) for each in others]
    referee.do(referee.seat, "whisper", to=ada.seat, text="MARKER-whisper")
    referee.do(referee.seat, "notes", notes="MARKER-notes")
    assert "MARKER-whisper" in confidant.hear()["story"][0]["text"]
    assert [link.news() for link in links] == [[], [], []]
    assert [(each.sight(), each.story()) for each in others] == before
    referee.do(referee.seat, "say", text="In the open")
    assert all("In the open" in str(link.hear()) for link in links)
    assert "MARKER-notes" in str(referee.sight())
    assert "MARKER-notes" not in f"{ada.sight()}{ada.story()}{ada.heard}"
    everyone = (*others, ada, referee)
    hashes = [hashlib.sha256(each.token.encode()).hexdigest()[:12] for each in everyone]
    assert not any(each in str(program.heard) for program in everyone for each in hashes)
    assert not any("MARKER" in str(each.heard) for each in others)


def test_a_program_never_takes_the_sound_from_a_page(host, server):
    ada = host.guest("Ada")
    with connect(f"ws://127.0.0.1:{server.port}/t/{host.code}/live", proxy=None) as page:
        ada.link()
        host.guest("Zed")
        shown = ""
        while "Zed" not in shown:
            shown += drawn_in(page.recv(20))
        assert re.findall(r'id="speaker" data-role="(.*?)"', shown) == ["here"]


def test_a_page_is_not_stirred_by_a_secret_either(program, server, monkeypatch):
    monkeypatch.setattr("backline.web.live.HEARTBEAT_SECONDS", 60)
    referee = program.start("skablin").guest("Rae", role="smm")
    with connect(f"ws://127.0.0.1:{server.port}/t/{referee.code}/live", proxy=None) as page:
        page.recv(20)
        referee.do(referee.seat, "notes", notes="An ambush")
        referee.do(referee.seat, "say", text="In the open")
        assert "In the open" in page.recv(20)


def test_a_socket_is_told_when_its_table_is_deleted(host, server):
    link = host.link()
    assert host.http.post(f"http://127.0.0.1:{server.port}/t/{host.code}/delete").is_redirect
    assert (link.hear()["reason"], closing_code(link)) == ("not-found", 4404)


def test_commands_sent_without_waiting_are_answered_in_order_each_after_its_change(host):
    host.guest("Ada")
    link = host.link()
    for rounds in range(1, 13):
        link.socket.send(json.dumps(command("host", "settings", f"{rounds}", rounds=rounds)))
        link.socket.send(json.dumps(command("host", "nonsense", f"-{rounds}")))
    for rounds in range(1, 13):
        for answer in (("played", f"{rounds}"), ("refused", f"-{rounds}")):
            while (heard := link.hear())["type"] == "changed":
                pass
            assert (heard["type"], heard["id"]) == answer
            assert link.sight["view"]["settings"]["rounds"] >= rounds


def test_a_program_that_gives_up_its_named_seat_is_told_that_it_did_before_the_socket_closes(host):
    link = host.guest("Ada").link("?seat=A")
    (leave,) = [offer["id"] for offer in link.sight["offers"] if offer["kind"] == "leave"]
    assert link.send(command("A", leave, "bye")) == [{"type": "played", "id": "bye"}]
    assert (link.hear()["reason"], closing_code(link)) == ("not-your-seat", 4403)


def test_a_program_that_stops_reading_misses_patches_and_is_current_once_it_reads_again(program, server):
    referee = program.start("skablin").guest("Rae", role="smm")
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    line.connect(("127.0.0.1", server.port))
    url = f"ws://{referee.root}/tables/{referee.code}/live"
    with connect(url, sock=line, additional_headers=referee.headers, max_queue=1) as stalled:
        link, (wire,) = Link(stalled, referee), server.wires
        wire.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)
        for number in range(40):
            referee.do(referee.seat, "notes", notes=f"{number} " + "é" * 9000)
        assert wire.backed_up
        current, heard = referee.sight(), 0
        while link.sight != current:
            link.hear()
            heard += 1
        assert heard < 20


def test_a_page_that_cannot_be_drawn_is_closed_alone(host, server, monkeypatch, caplog):
    def broken_on_stage(screens, sight):
        return live_html(screens, sight) if not sight.on_stage or not sight.players else 1 / 0

    monkeypatch.setattr("backline.web.live.live_html", broken_on_stage)
    url, link = f"ws://127.0.0.1:{server.port}/t/{host.code}/live", host.link()
    with connect(f"{url}?stage", proxy=None) as stage, connect(url, proxy=None) as phone:
        stage.recv(20)
        host.guest("Zed")
        assert "Zed" in str(link.hear())
        while "Zed" not in phone.recv(20):
            pass
        with pytest.raises(ConnectionClosed):
            stage.recv(20)
    assert [record.exc_info[0] for record in caplog.records if record.exc_info] == [ZeroDivisionError]
    caplog.clear()
