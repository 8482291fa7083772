"""Moves, playbooks and gear that a group brings."""

import re
from pathlib import Path

import pytest

from backline.engine.content import BadContent
from backline.engine.dice import ListedDice
from backline.engine.table import Table
from backline.games.lonely_world import GAME
from backline.games.lonely_world.catalogue import EXAMPLE
from tests.lonely_world.script import MC

MANUAL = Path(__file__).parents[2] / "docs" / "custom-moves.md"
LIGHT = "leave-a-light-on"


def test_every_example_in_the_manual_loads_and_the_first_is_the_one_on_screen(t):
    examples = re.findall(r"```toml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    assert examples[0] == EXAMPLE
    for example in examples:
        t.bring(example)
    assert len(t.world.library.moves) == 13 + len(examples)


def test_the_example_playbook_plays_and_is_saved_with_the_table(t):
    t.bring(EXAMPLE)
    t.set("Ada", "harm", 6)
    t.do(MC, "death", fate="dies")
    t.do("Ada", "ready-made", playbook="The Lamplighter")
    t.set("Ben", "stress", 2)
    t.move("Ada", LIGHT, 8)
    t.pick("Ada", "2", "3")
    saved = [GAME.codec.decode(GAME.codec.encode(entry)) for entry in t.table.log]
    t.table = Table(GAME, ListedDice(), saved)
    t.do("Ada", "whom", whom="Ben")
    assert (t["Ben"].stress, [(it.stat, it.amount) for it in t["Ada"].modifiers]) == (1, [("brain", 1)])
    assert [gear.name for gear in t["Ada"].gear] == ["storm lantern", "crowbar"]


def test_a_custom_move_is_learned_with_an_improvement(t):
    t.bring(EXAMPLE)
    t.set("Ben", "experience", 5)
    t.do("Ben", "improve", improvement=f"learn:{LIGHT}")
    assert (LIGHT in t.view("Ben").prospects, LIGHT in t.view("Cy").prospects) == (True, False)


def test_a_pick_shrinks_to_what_can_be_paid_and_says_so_when_nothing_can(t):
    cost = '{{ text = "Pay", then = [{{ do = "supply", amount = -{} }}] }}'
    pick = f'{{ do = "pick", ask = "Pay.", count = 2, options = [{cost.format(3)}, {cost.format(4)}] }}'
    t.bring(move_with(f"{pick}, {pick}"))
    t.move("Ada", "ours", 10)
    t.pick("Ada", "1")
    assert (t["Ada"].supply, t.story()[-1]) == (0, "Pay. There is nothing to choose from.")


def test_a_price_is_paid_once_even_if_it_says_to_pay_again(t):
    price = '{ text = "Dear", then = [{ do = "supply", amount = -1 }, { do = "pay" }] }'
    t.bring(move_with(f'{{ do = "pick", ask = "?", owed = true, options = [{price}] }}, {{ do = "pay" }}'))
    t.move("Ada", "ours", 10)
    t.pick("Ada", "1")
    assert (t["Ada"].supply, t.world.moves) == (2, {})


def move_with(steps, more=""):
    tiers = 'strong.text = "Yes"\nweak.text = "Maybe"\nmiss.text = "No"'
    head = '[[move]]\nname = "Ours"\ntrigger = "Try"\nroll = "face"\neveryone = true'
    return f"{head}\n{tiers}\nstrong.steps = [{steps}]\n{more}"


LOOP = '{ do = "pick", ask = "?", list = "a" }'


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "has no [[move]]"),
        ("[[move]\n", "line 1"),
        (EXAMPLE.replace('roll = "heart"', 'roll = "luck"'), "move “Leave a Light On”, roll: "),
        (EXAMPLE.replace('roll = "heart"', 'roll = "Hx"'), "Use heart, meat, brain, blood, face or hx."),
        (move_with('{ do = "each", npc = [{ do = "each" }] }', 'target = "several"'), "cannot hold another"),
        (EXAMPLE.replace("trigger =", "triger ="), "triger"),
        (EXAMPLE.replace("heart = 2", "heart = 1, luck = 1"), "playbook “The Lamplighter”, stats: "),
        (EXAMPLE.replace("heart = 2", "heart = 3"), "stats.heart: a stat starts at −2 to +2, not +3"),
        (EXAMPLE.replace("face = 0", "face = 2"), "stats: they must total +2 or +3, not +4"),
        (EXAMPLE.replace('"crowbar"', '"laser"'), "gear: “laser” is neither in this file nor at the table"),
        (EXAMPLE.replace("count = 2", "count = 4"), "strong.steps[0].count: it picks 4 from a list of 3"),
        (EXAMPLE.replace("{roller}", "{me}"), "lists.comforts[0].then[0]: {me} means nothing"),
        (EXAMPLE + EXAMPLE, "appears 2 times"),
        (move_with("").replace("Ours", "Interfere"), "a basic move has it"),
        (move_with('{ do = "explode" }'), "move “Ours”, strong.steps[0].do: "),
        (move_with('{ do = "hx", amount = 1 }'), "strong.steps[0]: it needs one target"),
        (move_with('{ do = "supply", amount = -1, up_to = 2 }'), "on the same side of 0"),
        (move_with(LOOP), "there is no “a”"),
        (move_with(LOOP, f'lists.a = [{{ text = "Again", then = [{LOOP}] }}]'), "pick from itself"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_file_is_refused_with_its_name_the_field_and_the_cause(t, text, why):
    with pytest.raises(BadContent, match=rf"^ours\.toml: .*{re.escape(why)}"):
        t.bring(text)
