"""Markers planted in every secret are in no byte that goes to anyone else."""

import contextlib
import re

import pytest

from backline.engine.asks import CROWD, HOST
from backline.web.devices import COOKIE
from tests.browser.rig import Server
from tests.web.phones import phones

SECRETS = {
    "skablin": ("smm", "start", "finish", "build", {"name": "mark-foe", "look": "mark-look", "hidden": "on"}),
    "lonely-world": ("mc", "start", "close", "add-npc", {"name": "mark-foe", "notes": "mark-look"}),
}


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path).start()
    yield server
    server.stop()


def markers(phone):
    return set(re.findall(r"mark\\*-(\w+)", "".join(phone.received))) & {
        "foe",
        "look",
        "note",
        "psst",
        "oops",
    }


def read_everything(phone, room, abouts):
    """As every seat, whether it is theirs or not."""
    table, bearer = f"/t/{phone.code}", {"authorization": f"Bearer {phone.cookies[COOKIE]}"}
    phone.get("/")
    for seat in (*room.table.position.roster.holders, HOST, CROWD):
        for path in ("", "/stage", "/story", "/journal.md", "/dice"):
            phone.get(table + path, params={"seat": seat}).raise_for_status()
        for path in ("", "/story"):
            phone.get(f"/api/v1/tables/{phone.code}{path}", params={"seat": seat}, headers=bearer)
    referee = next(iter(room.table.position.roster.holders))
    for name in room.screens.pages:
        for about in abouts:
            phone.get(f"{table}/pages/{name}", params={"about": about, "seat": referee})


@pytest.mark.parametrize("game", SECRETS)
def test_a_referees_secrets_reach_nobody_else(server, game):
    role, start, finish, hide, hidden = SECRETS[game]
    with phones(server) as phone, contextlib.ExitStack() as stack:
        host = phone()
        code = host.start_table(game)
        mo, ada, ben, stranger = (phone(code) for _ in range(4))
        mo.do(CROWD, "join", name="Mo", role=role)
        ada.do(CROWD, "join", name="Ada")
        ben.do(CROWD, "join", name="Ben")
        room = server.venue.rooms.open[code]
        referee, a, b = room.table.position.roster.holders
        for device, seat in ((ada, a), (ben, b)):
            device.do(seat, room.table.position.prompts(seat)[0].id).raise_for_status()
        mo.do(referee, start).raise_for_status()
        others = (ada, ben, host, stranger)
        sockets = [stack.enter_context(each.follow("?stage" if each is host else "")) for each in others]

        mo.do(referee, hide, **hidden).raise_for_status()
        mo.do(referee, "notes", notes="mark-note").raise_for_status()
        mo.do(referee, "whisper", to=a, text="mark-psst").raise_for_status()
        mo.do(referee, hide, **hidden | {"name": "mark-oops"}).raise_for_status()
        undo = next(each for each in room.table.position.offers(referee) if each.kind == "undo")
        mo.do(referee, undo.id).raise_for_status()
        mo.do(referee, "say", text="All clear").raise_for_status()

        offers = room.table.position.offers(referee)
        abouts = {offer.about for offer in offers} | {hide, "notes"}
        for each, socket in zip(others, sockets, strict=True):
            each.read_until(socket, "All clear")
            read_everything(each, room, abouts)
            for offer in (each for each in offers if each.about or each.kind == "undo"):
                assert each.do(referee, offer.id).status_code == 403
        for offer in room.table.position.offers(b):
            if offer.fields:
                ben.do(b, offer.id, **{field.name: "\0" * 2000 for field in offer.fields})
        read_everything(mo, room, abouts)

        mo.do(referee, finish).raise_for_status()
        steps = int(re.search(r"step \d+ of (\d+)", stranger.get(f"/t/{code}/replay").text)[1])
        for step in range(steps + 1):
            stranger.get(f"/t/{code}/replay?step={step}{'&stage' * (step % 2)}").raise_for_status()
        for each in (ada, ben, stranger):
            assert each.get(f"/t/{code}/export").is_client_error
            assert each.post(f"/t/{code}/export").is_client_error

        assert markers(mo) == {"foe", "look", "note", "psst", "oops"}
        assert [markers(each) for each in others] == [{"psst"}, set(), set(), set()]
        devices = room.table.position.roster.hosts | {
            held.device for held in room.table.position.roster.holders.values()
        }
        assert not [device for device in devices for each in others if device in "".join(each.received)]
