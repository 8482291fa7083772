from backline.web.limits import UNLIMITED, Limits, Rate, Throttles
from tests.web.api.conftest import command, refusal


def limit(server, **limits):
    server.venue.limits = Limits(**limits)
    server.venue.throttles = Throttles(server.venue.limits)


def test_requests_and_sockets_share_one_allowance_of_commands(host, server):
    link = host.link()
    limit(server, taps=Rate(2, 0.001))
    host.do("host", "add-bot")
    assert link.send(command("host", "add-bot"))[-1]["type"] == "played"
    *_, refused = link.send(command("host", "add-bot", "3"))
    assert (refused["reason"], refused["id"]) == ("too-many", "3")
    reply = host.send("host", "add-bot")
    assert (*refusal(reply), "retry-after" in reply.headers) == (429, "too-many", True)
    assert len(host.sight()["players"]) == 2


def test_sockets_and_new_tables_are_counted(host, server):
    limit(server, pages_of_a_device=1, new_tables=Rate(1, 0.001), taps=UNLIMITED)
    assert [host.link().first.get("reason") for _ in range(2)] == [None, "too-many"]
    server.venue.is_open, guest = True, host.guest()
    assert [guest.http.post("/tables", json={"game": "skablin"}).status_code for _ in range(2)] == [201, 429]


def test_a_request_from_another_site_is_refused_in_the_same_form(host):
    reply = host.http.post("/tables", json={"game": "skablin"}, headers={"origin": "http://other.test"})
    assert refusal(reply) == (403, "forbidden")
