import re

import pytest

from backline.games import slugs

pytestmark = pytest.mark.anyio
HTML = {"accept": "text/html"}


async def test_saved_tables_are_listed_for_their_people_and_the_owner_only(party):
    owner, stranger = party.device(), party.device()
    assert (await stranger.get("/host?key=guess")).status_code == 403
    await owner.get(f"/host?key={party.venue.owner_key}")
    await party.restart()
    listed = [party.code in (await each.get("/")).text for each in (party.host, party.ada, owner, stranger)]
    assert listed == [True, True, True, False]
    await owner.sees("/stage")
    assert (await owner.do("host", "start")).status_code == 204


async def test_a_room_code_is_found_however_it_is_typed(party):
    reply = await party.device().get("/join", params={"code": f" {party.code.lower()} "})
    assert reply.headers["location"] == f"/t/{party.code}"


@pytest.mark.parametrize(
    ("path", "says"),
    [
        ("/join?code=<b>", "No table has the code “&lt;B&gt;”"),
        ("/t/AAAA/stage", "No table has the code"),
        ("/games/chess/rules", "There is no game called"),
        ("/games/last-band/rules/offside", "no such rule"),
        ("/t/{code}/pages/sheet?about=Z", "no such page"),
        ("/t/{code}/pages/..%2Fphone", "no such page"),
        ("/icons/no-such-icon.svg", "no such page"),
    ],
)
async def test_a_wrong_address_gets_a_page_that_says_so(party, path, says):
    reply = await party.ada.get(path.format(code=party.code), headers=HTML)
    assert (reply.status_code, says in reply.text) == (404, True)


@pytest.mark.parametrize("slug", slugs())
async def test_play_now_seats_a_newcomer_in_a_game_under_way(party, slug):
    newcomer = await party.owner()
    reply = await newcomer.post(f"/games/{slug}/tables", data={"way": "play-now"}, follow_redirects=True)
    position = (await party.venue.room(reply.url.path.split("/")[2])).table.position
    assert position.progress.phase == "playing"
    assert sum(holder.bot is None for holder in position.roster.holders.values()) == 1


@pytest.mark.parametrize("slug", slugs())
async def test_the_rules_show_their_standing(party, slug):
    page = (await party.ada.get(f"/games/{slug}/rules")).text
    assert all(page.count(f'class="standing {each}"') > 1 for each in ("printed", "ruling", "stand-in"))


async def test_users_text_stays_text(party):
    nasty = "<i x='\">{{7*7}}"
    await party.ada.do("crowd", "join", name=nasty)
    await party.ada.do("A", "build", name=nasty, name1=nasty[:14], set_list="Please Hold")
    await party.ada.do("C", "leave")
    await party.play_until(lambda at: at.state.bands["A"].performance)
    offer = next(each for each in (await party.room()).table.position.offers("A") if each.kind == "improvise")
    (await party.ada.do("A", offer.id, line='[{"text": "<i x=", "mark": "self"}]')).raise_for_status()
    paths = ("", "/stage", "/story", "/pages/band?about=A", "/pages/rider?about=A1", "/pages/sheet?about=A")
    for stop in (lambda _: True, lambda at: at.progress.phase == "over"):
        await party.play_until(stop)
        for page in [await device.sees(path) for device in (party.ada, party.host) for path in paths]:
            assert "&lt;i x=" in page
            assert "<i x=" not in page


async def test_a_shared_device_is_handed_over_before_it_shows_the_next_player(party):
    await party.ben.do("B", "leave")
    await party.ada.do("crowd", "join", name="Cy")
    await party.ada.do("A", (await party.prompt("A")).id)
    page = await party.ada.sees("?seat=A")
    assert re.search(r"Pass this to</p>\s*<h1[^>]*><bdi>Cy", page)
    assert "Pick your band" not in page
    assert "Pick your band" in await party.ada.sees("?seat=B")
    await party.host.do("host", "start")
    assert re.search(r"Pass this to</p>\s*<h1[^>]*><bdi>Ada", await party.ada.sees("?seat=B")), (
        "Ada sings first"
    )


@pytest.mark.parametrize("in_play", [False, True])
async def test_someone_taken_out_is_told_whether_a_bot_plays_in_their_place(party, in_play):
    actions = ("start", "unseat:A") if in_play else ("unseat:A", "add-bot", "start")
    for action in actions:
        (await party.host.do("host", action)).raise_for_status()
    page = await party.ada.sees()
    assert ("taken you out of the game" in page, "A bot is playing in your place" in page) == (True, in_play)
    assert "taken you out" not in await party.ben.sees()


async def test_someone_taken_out_is_told_who_has_their_seat_and_how_to_get_it_back(party):
    for action in ("start", "unseat:A"):
        await party.host.do("host", action)
    (await party.device().do("crowd", "take-over", name="Rex", seat="A")).raise_for_status()
    assert "<bdi>Rex</bdi> has your seat now" in await party.ada.sees()
    await party.host.do("host", "unseat:A")
    (await party.ada.do("crowd", "take-over", name="Ada", seat="A")).raise_for_status()
    assert (await party.room()).table.position.roster.name("A") == "Ada"


async def test_a_phone_is_told_when_its_seat_moves_to_another_until_it_moves_back(party):
    for number, device in enumerate((other := party.device(), party.ada), 1):
        (await device.do("crowd", "reclaim", seat="A")).raise_for_status()
        (await party.host.do("host", f"approve:{number}")).raise_for_status()
        told = ["Your seat has moved" in await each.sees() for each in (other, party.ada, party.device())]
        assert told == [device is party.ada, device is other, False]
