import re
from pathlib import Path

import pytest

import backline

ROOT = Path(__file__).parent.parent
EXAMPLES = [
    pytest.param(code, id=f"{page.name}-{number}")
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
    for number, code in enumerate(re.findall(r"(?s)```python\n(.*?)```", page.read_text(encoding="utf-8")))
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_in_the_manual_runs_and_prints_what_it_says(code, capsys):
    exec(code, {})
    printed = capsys.readouterr().out
    assert printed
    assert all(promised in printed for promised in re.findall(r"# prints: (.*)", code))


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
    with pytest.raises(backline.NotOffered, match="Open now: add-bot, settings"):
        table.act(backline.HOST, "start")
    with pytest.raises(backline.InvalidAnswer, match=r"no field 'length'\. Its fields: rounds"):
        table.act(backline.HOST, "settings", length=3)
    with pytest.raises(backline.InvalidAnswer, match="greedy"):
        table.add_bot("genius")
    assert table.story() == []
