import json
import logging
import time

import pytest

from backline.store.database import StoreError
from backline.web.api import operations, visits
from backline.web.devices import COOKIE
from tests.web.api.conftest import command, refusal


def test_a_program_starts_a_table_and_another_joins_it(host):
    ada = host.guest("Ada")
    assert (host.sight()["seat"], host.sight()["yours"], ada.sight()["yours"]) == ("crowd", ["host"], ["A"])
    assert "start" in [offer["id"] for offer in host.sight(seat="host")["offers"]]
    host.do("host", "start")
    assert ada.sight()["players"]["A"]["name"] == "Ada"
    assert ada.sight()["prompts"]
    (listed,) = host.http.get("/tables").json()
    assert listed == {"code": host.code, "game": "last-band", "progress": ada.sight()["progress"]}


def test_only_an_owner_starts_or_lists_tables_unless_the_server_is_open(host, server):
    guest = host.guest()
    assert refusal(guest.http.post("/owners", json={"key": "a guess"})) == (403, "forbidden")
    assert refusal(guest.http.post("/tables", json={"game": "skablin"})) == (403, "forbidden")
    assert refusal(guest.http.get("/tables")) == (403, "forbidden")
    server.venue.owner_key = "a host's own key may be long " * 10
    assert host.guest().start("last-band").code != host.code
    server.venue.is_open = True
    own = guest.http.post("/tables", json={"game": "skablin"}).json()
    assert guest.http.get("/tables").json() == [own]


@pytest.mark.parametrize("operation", operations.OPERATIONS, ids=lambda each: each.function.__name__)
def test_every_request_needs_a_long_token_in_its_header(host, operation):
    path = operation.path.format(code=host.code)
    for header in ("", "Bearer short", f"Basic {host.token}"):
        headers = {"authorization": header, "cookie": f"{COOKIE}={host.token}"}
        reply = host.http.request(operation.method, path, headers=headers, params={"token": host.token})
        assert (*refusal(reply), reply.headers["www-authenticate"]) == (401, "no-token", "Bearer")


def test_a_token_is_the_same_secret_as_a_cookie_and_is_never_kept_or_repeated(host, server, caplog):
    caplog.set_level(logging.INFO)
    ada = host.guest("Ada")
    as_a_browser = {"authorization": "", "cookie": f"{COOKIE}={ada.token}"}
    page = ada.http.get(f"http://127.0.0.1:{server.port}/t/{ada.code}", headers=as_a_browser)
    assert "Give up your seat?" in page.text
    saved = b"".join(file.read_bytes() for file in server.folder.glob("*.sqlite3*"))
    assert b"Ada" in saved
    assert ada.token not in f"{saved}{ada.heard}{caplog.text}"
    assert "set-cookie" not in str(ada.heard)


def test_a_command_counts_once_even_across_a_restart(host, server):
    for _ in range(2):
        assert host.send("host", "add-bot", "1").json() == {"type": "played", "id": "1"}
    server.stop()
    server.start()
    host.do("host", "add-bot", "1")
    assert len(host.sight()["players"]) == 1


def test_two_programs_may_use_the_same_ids(host):
    for name in ("Ada", "Ben"):
        host.guest().do("crowd", "join", "1", name=name)
    assert len(host.sight()["players"]) == 2


def test_each_refusal_has_its_reason_and_changes_nothing(host):
    ada, ben = host.guest("Ada"), host.guest("Ben")
    before = ada.sight(), ada.story()
    assert refusal(ben.send("A", "leave")) == refusal(ben.send("host", "start")) == (403, "not-your-seat")
    for path in ("", "/story"):
        for seat in ("A", "host", "nobody"):
            assert refusal(ben.http.get(f"/tables/{ben.code}{path}?seat={seat}")) == (403, "not-your-seat")
    assert refusal(ada.send("A", "fly")) == (409, "not-offered")
    assert ada.send("crowd", "join", name="x" * 25).json() == {
        "type": "refused",
        "reason": "invalid-answer",
        "error": "Your name: keep it to 24 characters, not 25.",
        "field": "name",
    }
    assert refusal(ada.http.get("/tables/AAAA")) == refusal(ada.http.get("/nowhere")) == (404, "not-found")
    assert "skablin" in host.http.post("/tables", json={"game": "chess"}).json()["error"]
    assert refusal(ada.http.get(f"/tables/{ada.code}/story?start=-1")) == (400, "bad-request")
    assert set(ada.http.delete("/tables").headers["allow"].split(", ")) == {"GET", "HEAD", "POST"}
    assert (ada.sight(), ada.story()) == before


def test_a_failed_write_is_told_and_may_be_sent_again(host, monkeypatch):
    async def fail(*_):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr("backline.web.room.Room.submit", fail)
        assert refusal(host.send("host", "add-bot", "1")) == (503, "unavailable")
    host.do("host", "add-bot", "1")
    assert len(host.sight()["players"]) == 1


def nested(depth):
    return json.dumps(command("crowd", "join", name=0)).replace(": 0", ": " + "[" * depth + "]" * depth)


BAD_BODIES = {
    "empty": (b"", 400, "can't be read as JSON"),
    "not UTF-8": (b'{"id": "\xff"}', 400, "can't be read as JSON"),
    "half a character": (r'{"id": "\ud800"}', 400, "can't be read as JSON"),
    "a list": ("[]", 400, "Expected `object`"),
    "no id": ('{"seat": "crowd", "action": "join"}', 400, "`id`"),
    "a long id": (json.dumps(command("crowd", "join", "x" * 65)), 400, "length <= 64"),
    "a device": (json.dumps(command("host", "start") | {"device": None}), 400, "unknown field `device`"),
    "deep enough": (nested(6), 422, "give some text"),
    "too deep": (nested(7), 400, "nest 8 deep"),
    "far too deep": (nested(200_000), 400, "nest 8 deep"),
    "too large": (" " * (2**20 + 1), 413, "1 MB"),
}


def test_bad_json_is_refused_with_its_cause(host):
    for name, (body, status, cause) in BAD_BODIES.items():
        reply = host.http.post(f"/tables/{host.code}/commands", content=body)
        assert (reply.status_code, cause in reply.json()["error"]) == (status, True), (name, reply.text)


def test_the_story_comes_in_pages_with_undone_lines_struck(host, monkeypatch):
    host.guest("Ada")
    host.do("host", "start")
    host.do("host", next(each["id"] for each in host.sight(seat="host")["offers"] if each["kind"] == "undo"))
    whole = host.story()
    assert [line["struck"] for line in whole["lines"]][-2:] == [True, False]
    monkeypatch.setattr(operations, "STORY_PAGE", 2)
    assert host.story(start=1) == {"lines": whole["lines"][1:3], "total": len(whole["lines"])}


def test_bots_play_while_a_program_polls_and_stop_when_it_has_gone(host, monkeypatch):
    monkeypatch.setattr(visits, "SECONDS_PRESENT", 0.2)
    stranger = host.guest()
    host.do("host", "add-bot")
    host.do("host", "settings", rounds=1)
    host.do("host", "start")
    assert stranger.sight() == stranger.sight()
    for _ in range(400):
        if host.sight()["progress"]["phase"] == "over":
            break
        time.sleep(0.02)
    assert host.sight()["progress"]["phase"] == "over"
    time.sleep(0.3)
    host.do("host", "rematch")
    assert stranger.sight() == stranger.sight()
    assert stranger.sight()["progress"]["phase"] != "over"
