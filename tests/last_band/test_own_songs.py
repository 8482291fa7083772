"""Bringing songs to a table, vetoing them, and what their styles do in play."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from backline.engine.asks import CROWD, HOST, Command
from backline.engine.content import BadContent
from backline.engine.dice import ListedDice
from backline.engine.refusals import InvalidAnswer
from backline.engine.table import Table
from backline.games.last_band import GAME
from backline.games.last_band import events as e
from backline.games.last_band.odds import LineOdds, line_odds
from backline.games.last_band.song_file import read_song
from tests.last_band.positions import table_from
from tests.last_band.test_at_the_table import CALM, act


def song(line, assumed="enemy", effect=""):
    style = f'[[effect]]\nname = "New"\n{effect}' if effect else ""
    aim = f'assumed = "{assumed}"' if assumed else ""
    return f'title = "Mine"\ntheme = "hostile"\n{aim}\nlines = ["{line}", "la"]\n{style}'


def titles(table, seat):
    return [each.title for each in table.position.view(CROWD).bands[seat].set_list]


@pytest.fixture
def lobby():
    table = Table(GAME, ListedDice())
    for seat in "AB":
        table.play(Command(CROWD, "join", {"name": seat}))
        act(table, seat, "pick", band="The Scurvy Mufflers")
    act(table, "A", "bring", song={"name": "mine.toml", "text": song("la")})
    return table


def test_a_brought_song_opens_the_set_and_stays_through_a_change_of_band(lobby):
    assert titles(lobby, "A") == ["Mine", *titles(lobby, "B")]
    act(lobby, "A", "pick", band="The Tinned Peaches")
    act(lobby, "A", "bring", song={"name": "mine.toml", "text": song("a second draft")})
    set_list = lobby.position.view("B").bands["A"].set_list
    assert (len(set_list), set_list[0].lines[0].text) == (4, "a second draft")
    with pytest.raises(InvalidAnswer):
        act(lobby, "B", "build", set_list=["Mine"])


def test_a_vetoed_song_is_gone_for_good_and_no_band_is_left_short(lobby):
    starter = titles(lobby, "B")[0]
    for title in ("Mine", starter):
        act(lobby, HOST, "veto", title=title)
    act(lobby, "A", "pick", band="The Scurvy Mufflers")
    for seat in "AB":
        assert len(titles(lobby, seat)) == 3
        assert not {"Mine", starter} & set(titles(lobby, seat))
    with pytest.raises(BadContent, match="vetoed"):
        act(lobby, "A", "bring", song={"name": "mine.toml", "text": song("la")})


VERSE = ["I left my kettle on the motorway", "It whistles at the lorries every day", "Nobody stops for tea"]


def bring(table, seat, title, lines):
    toml = f'title = "{title}"\ntheme = "safe"\nlines = {json.dumps(lines, ensure_ascii=False)}'
    act(table, seat, "bring", song={"name": "x.toml", "text": toml})


@pytest.mark.parametrize(
    "disguise",
    [
        VERSE,
        VERSE[1:2],
        [", ".join(VERSE).upper()],
        ["I left my {kéttle|safe} on the highway", *VERSE[1:]],
        [*VERSE, *(f"And here is brand new verse {n} of many" for n in range(9))],
    ],
)
def test_a_veto_holds_for_the_words_under_any_title(lobby, disguise):
    bring(lobby, "A", "Kettle", VERSE)
    bring(lobby, "B", "Early copy", disguise)
    act(lobby, HOST, "veto", title="Kettle")
    assert "Early copy" not in titles(lobby, "B")
    with pytest.raises(BadContent, match="vetoed “Kettle” at this table, and this has much the same words"):
        bring(lobby, "A", "Teapot", disguise)
    bring(lobby, "A", "Teapot", ["I left my heart in a lay-by", "It waves at the buses all night"])


def test_only_the_bands_that_lost_a_song_are_told(lobby):
    act(lobby, HOST, "veto", title="Mine")
    assert [band.vetoed for band in lobby.position.view(CROWD).bands.values()] == [("Mine",), ()]


def test_a_song_may_be_brought_and_vetoed_until_the_band_picks_its_opener(lobby):
    act(lobby, HOST, "start")
    act(lobby, "A", "song", song="Mine")
    bring(lobby, "B", "Kettle", VERSE)
    assert lobby.position.prompts("B")[0].field("song").default == "Kettle"
    assert "bring" not in [offer.kind for offer in lobby.position.offers("A")]
    with pytest.raises(InvalidAnswer):
        act(lobby, HOST, "veto", title="Mine")
    act(lobby, HOST, "veto", title="Kettle")
    assert "Kettle" not in titles(lobby, "B")


def sing(toml, dice, given):
    """A sings one line, taking the suggested aim; B's one rider does nothing."""
    table = table_from({"out": ["B2", "B3", "B4"], **given}, ListedDice([*dice, 5, 5, 5, *CALM]))
    table.position = table.position.after([e.SetListChanged("A", (read_song("x", toml),))])
    while table.position.state.round == 1 and table.position.progress.phase == "playing":
        table.play(next(prompt for seat in "AB" for prompt in table.position.prompts(seat)).answer())
    return table


@pytest.mark.parametrize(
    ("effect", "before", "after"),
    [
        ("fuel = 4", {"fuel": 30}, {"fuel": 38, "score": 50}),
        ("fuel = 4", {"fuel": 39}, {"fuel": 40}),
        ("fuel = -3", {"shield": 1}, {"fuel": 35, "shield": 0, "score": 75}),
        ("fuel = -3", {"bike": "Impervious"}, {"fuel": 40, "hits_ignored": 1}),
        ("doses = 2", {}, {"doses": 4, "score": 90}),
        ("doses = 2", {"doses": 9}, {"doses": 10, "out": "irradiated", "score": 10}),
        ("doses = -1", {"doses": 5}, {"doses": 3}),
        ("shield = 3", {}, {"shield": 6}),
        ("shield = -2\nfuel = -1", {"shield": 5}, {"shield": 0, "fuel": 39}),
        ("score = 20", {}, {"score": 90}),
        ("score = -20", {}, {"score": 10}),
    ],
)
def test_two_dice_on_a_styles_effect(effect, before, after):
    rider = sing(song("{x|new}", effect=effect), [1, 1, 5], {"B1": before}).position.state.riders["B1"]
    assert rider == replace(rider, **after)


def test_one_phrase_that_does_two_things_is_still_one_phrase():
    toml = song("{x|new}", effect="shield = 1\nscore = 5")
    assert [
        sing(toml, dice, {}).position.state.riders["A1"].points.get("combo")
        for dice in ([1, 1, 5], [1, 6, 5])
    ] == [None, 15]


def test_a_stingy_lead_keeps_the_good_half_of_a_styles_effect():
    table = sing(
        song("{x|new}", effect="fuel = 4\ndoses = 1"), [1, 5, 5], {"A1": {"rider": "Stingy", "fuel": 9}}
    )
    assert (table.position.state.riders["A1"].fuel, table.position.state.riders["B1"].doses) == (13, 1)


def test_the_odds_of_the_authors_example():
    example = read_song("x", song("{Leave me|hostile}! {I'm|self} {not your friend|hostile}!"))
    # With no "I'm": 5³ rolls, less the 2³ with nothing hostile. With it: 6³ − 5³, less 3³ − 2³.
    assert line_odds(example, example.lines[0]) == LineOdds(*(Fraction(n, 216) for n in (117, 0, 72, 27)))


@pytest.mark.parametrize("assumed", ["self", "them", None])
def test_the_odds_equal_a_count_of_every_roll_through_the_engine(assumed):
    toml, counts = song("{a|safe} {b|us} {c|them} {d|movement}", assumed), Counter()
    for dice in product(range(1, 7), repeat=3):
        table = table_from({}, ListedDice(dice))
        table.position = table.position.after([e.SetListChanged("A", (read_song("x", toml),))])
        while prompts := table.position.prompts("A"):
            rolled_both = prompts[0].kind == "aim"
            table.play(prompts[0].answer(**{"aim": "them:B" if 6 in dice else "us:A"} if rolled_both else {}))
        landed = {
            (each.change == "hostile", each.at[0])
            for each in table.position.view("A").bands["A"].landings
            if each.at
        }
        counts.update(
            {{(True, "B"): "hurts", (False, "A"): "helps"}.get(each, "backfires") for each in landed}
            or {"nothing"}
        )
    parsed = read_song("x", toml)
    expected = (Fraction(counts[name], 216) for name in ("hurts", "helps", "backfires", "nothing"))
    assert line_odds(parsed, parsed.lines[0]) == LineOdds(*expected)
