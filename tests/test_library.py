import re
from pathlib import Path

import pytest

import backline

ROOT = Path(__file__).parent.parent
PAGES = (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
EXAMPLES = [
    pytest.param(code, id=f"{page.name}-{number}")
    for page in PAGES
    for number, code in enumerate(re.findall(r"(?s)```python\n(.*?)```", page.read_text(encoding="utf-8")))
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_in_the_manual_runs_and_prints_what_it_says(code, capsys):
    exec(code, {})
    printed = capsys.readouterr().out
    assert printed
    assert all(promised in printed for promised in re.findall(r"# prints: (.*)", code))


def test_every_public_name_loads_and_no_other():
    assert all(hasattr(backline, name) and name in dir(backline) for name in backline.__all__)
    assert not hasattr(backline, "Tabel")


def test_a_program_plays_a_seat_and_the_bots_move_by_themselves():
    table = backline.Table("last-band", seed=1)
    me, rival = table.join("Ada"), table.add_bot("random")
    table.act(backline.HOST, "settings", rounds=3)
    table.act(backline.HOST, "start")
    while not table.over:
        table.answer(table.prompts(me)[0])
    assert (table.view().round, set(table.view().bands)) == (3, {me, rival})
    assert table.story()[-1].startswith("The win")


def test_mistakes_are_told_apart_and_say_what_would_work():
    with pytest.raises(backline.UnknownGame, match="last-band"):
        backline.Table("chess")
    table = backline.Table("last-band")
    with pytest.raises(backline.NotOffered, match=r"Open now: add-bot, .*settings"):
        table.act(backline.HOST, "start")
    with pytest.raises(backline.InvalidAnswer, match=r"no field 'length'\. Its fields: rounds"):
        table.act(backline.HOST, "settings", length=3)
    with pytest.raises(backline.InvalidAnswer, match="greedy"):
        table.add_bot("genius")
    assert table.story() == []


def with_own_bot(bot, game="last-band"):
    table = backline.Table(game, seed=1)
    return table, table.add_bot(bot)


def test_a_programs_own_bot_plays_from_its_seat_and_repeats_with_the_seed():
    seen = set()

    def wild(outlook, rng):
        seen.add((outlook.seat, outlook.view.seat))
        return outlook.prompts[0].sample(rng) if outlook.prompts else None

    stories = []
    for _ in range(2):
        table, seat = with_own_bot(wild)
        table.add_bot("planner")
        table.act(backline.HOST, "start")
        assert table.over
        stories.append(table.story())
    assert stories[0] == stories[1]
    assert seen == {(seat, seat)}
    with pytest.raises(backline.InvalidAnswer):
        backline.Table("last-band").add_bot("own-3")


def test_a_programs_own_bot_takes_offers_in_any_game():
    def describes_itself(outlook, _rng):
        if outlook.prompts:
            return outlook.prompts[0].sample(_rng)
        unnamed = outlook.view.survivors[outlook.seat].name != "Hal"
        return next(
            (each.answer(name="Hal") for each in outlook.offers if each.kind == "describe" and unnamed), None
        )

    table, seat = with_own_bot(describes_itself, "lonely-world")
    assert table.view().survivors[seat].name == "Hal"


@pytest.mark.parametrize(
    ("bot", "error", "message"),
    [
        (lambda *_: {"band": "x"}, TypeError, r"returned \{'band': 'x'\}. Return `ask.answer"),
        (lambda outlook, _: outlook.prompts[0].answer(band="x"), backline.InvalidAnswer, "Band: choose"),
        (lambda *_: backline.Command(backline.HOST, "start"), backline.NotOffered, "can't act for 'host'"),
        (lambda outlook, _: backline.Command(outlook.seat, "orders"), RuntimeError, "keeps taking offers"),
    ],
)
def test_an_own_bots_mistake_is_named(bot, error, message):
    with pytest.raises(error, match=message):
        with_own_bot(bot)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_in_the_manual_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
