"""What the API shows of every game, under random play."""

import json
from copy import copy
from types import SimpleNamespace

import jsonpatch
import jsonschema_rs
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backline.engine.asks import HOST
from backline.engine.fields import Piece
from backline.games import find_game, slugs
from backline.web.api.messages import Changed, Player, Prompt
from backline.web.api.openapi import document
from backline.web.api.patches import patch_between, patch_between_asks
from backline.web.api.seats import Glimpse
from tests.games.random_play import random_play

PUBLIC = {"id", "kind", "title", "about", "fields"}


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def validator(name):
    components = json.loads(document())["components"]
    return jsonschema_rs.validator_for({"$ref": f"#/components/schemas/{name}", "components": components})


@pytest.mark.parametrize("slug", slugs())
def test_patches_keep_a_copy_equal_to_a_sight_that_fits_its_schema(slug):
    sights, changes, shown, kinds = validator("Sight"), validator("Changed"), {}, set()
    for table, _ in random_play(find_game(slug), 2, 80, real_dice=True):
        for seat in (*list(table.position.roster.holders)[:2], HOST):
            glimpse = Glimpse(SimpleNamespace(table=table, paused=False), "a device", seat)
            sight = glimpse.whole()
            sent = as_json(sight)
            if len(table.log) % 8 == 0:
                sights.validate(sent)
            assert all(ask.keys() == PUBLIC for ask in sent["prompts"])
            assert all(ask.keys() == PUBLIC | {"drastic"} for ask in sent["offers"])
            kinds |= {ask["kind"] for ask in sent["prompts"] + sent["offers"]}
            if seat in shown:
                changed = as_json(Changed(glimpse.since(shown[seat][0]), []))
                changes.validate(changed)
                assert bool(changed["patch"]) == (shown[seat][1] != sent)
                assert jsonpatch.apply_patch(shown[seat][1], changed["patch"], in_place=True) == sent
            shown[seat] = glimpse, sent
    assert "undo" in kinds


values = st.recursive(
    st.sampled_from([None, 2, 3, "a"]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.lists(inner, max_size=4).map(tuple)
        | st.dictionaries(st.sampled_from(["", "a/b", "~1", "-", 4]), inner)
        | st.builds(Player, inner, inner, inner)
        | st.builds(Piece, inner, inner)
    ),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.lists(values, max_size=3), st.lists(values, max_size=3), st.lists(values, max_size=2))
def test_a_patch_turns_any_value_into_any_other(old, new, tail):
    old, new = {"items": old + tail}, {"items": new + tail}
    assert jsonpatch.apply_patch(as_json(old), as_json(patch_between(old, new))) == as_json(new)


asks = st.lists(
    st.builds(Prompt, st.sampled_from("abcde"), st.sampled_from("xy"), *[st.just("")] * 2, st.just(()))
)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(asks, asks, asks, asks)
def test_asks_may_come_go_and_change_places(head, old, new, tail):
    old, new = head + old + tail, head + new + tail
    assert jsonpatch.apply_patch(
        as_json([old]), as_json(patch_between_asks(old, new, "/0", copy))
    ) == as_json([new])


def test_an_ask_that_only_moves_along_is_not_sent_again():
    a, b, c, d, e = (Prompt(each, "", "", "", ()) for each in "abcde")
    edits = patch_between_asks([a, b, c], [d, b, e, c], "", copy)
    assert [(edit.op, edit.value) for edit in edits] == [("add", d), ("remove", None), ("add", e)]
