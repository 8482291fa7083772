"""The short cuts in drawing pages change nothing that is drawn."""

from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup
from msgspec.structs import replace

from backline.engine.dice import SeededDice
from backline.engine.table import Table
from backline.games import find_game, slugs
from backline.web import fragments, rendering
from backline.web.playback import Take
from backline.web.rendering import TEMPLATES, live_html
from backline.web.room import Room, Viewer
from backline.web.sight import Sight
from tests.games.random_play import random_play
from tests.web.test_every_screen import on_devices

PLAIN = Environment(
    loader=TEMPLATES.loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
PLAIN.globals = TEMPLATES.globals | {"remembered": lambda macro: macro}
PLAIN.filters, PLAIN.tests = TEMPLATES.filters, TEMPLATES.tests


@pytest.mark.anyio
@pytest.mark.parametrize("slug", slugs())
async def test_every_seat_is_drawn_as_plain_jinja_draws_it(slug, monkeypatch):
    monkeypatch.setattr(Take, "elapsed", 0.5)
    room = Room("TEST", Table(find_game(slug), SeededDice(1)), AsyncMock(), "", pace=1000)
    for played, _ in random_play(room.table.game, 1, 70):
        for entry in played.log[len(room.table.log) :]:
            entry = replace(entry, events=tuple(on_devices(entry.events)))
            room.show(SimpleNamespace(entry=entry, position=room.table.position.then(entry)))
        if len(played.log) % 4:
            room.reveal.stop()
        for viewer in (*map(Viewer, list(played.position.roster.holders)[:3]), Viewer("tv", on_stage=True)):
            quick = live_html(room.screens, Sight(room, viewer))
            with monkeypatch.context() as patch:
                patch.setattr(rendering, "TEMPLATES", PLAIN)
                assert quick == live_html(room.screens, Sight(room, viewer))
    await room.close()


@pytest.mark.parametrize(
    "source",
    [
        "{{ text }} {{ text * 99 }} {{ text | safe }} {{ [text] }} {{ 1 }} {{ true }} {{ none }}",
        "{{ text if false }}|{{ 1 if not text else text if text }}|{{ (text if false) | default('d') }}",
        "{% macro m(a, class='<', c=3) %}{{ a }}{{ class }}{{ c }}{% endmacro %}"
        "{{ m(text) }}{{ m(1, c=text) }}{{ m(class=text, a=2) }}{{ m(*[1, 2], **{'c': text}) }}",
        "{% macro m() %}{{ caller(text) if caller is defined }}{% endmacro %}{{ m() }}"
        "{% call(x) m() %}<b>{{ x }}</b>{% endcall %}",
        "{% macro m() %}{{ varargs }}{{ kwargs }}{% endmacro %}{{ m(text, a=text) }}",
    ],
)
def test_escaping_and_macros_are_plain_jinjas(source):
    text = "<a href='x'>&\""
    assert TEMPLATES.from_string(source).render(text=text) == PLAIN.from_string(source).render(text=text)


@pytest.mark.parametrize("call", ["m(1, 2)", "m(b=1)", "m(1, a=1)"])
def test_a_macro_called_wrongly_is_still_an_error(call):
    with pytest.raises(TypeError):
        TEMPLATES.from_string("{% macro m(a) %}{% endmacro %}{{ " + call + " }}").render()


def sight(**view):
    made = Sight.__new__(Sight)
    made.view = SimpleNamespace(**view)
    return made


def test_a_fragment_is_drawn_again_only_when_something_it_reads_has_changed():
    drawings = []

    @fragments.remembered
    def inner(s):
        return Markup(s.view.secret if s.view.knows else "?")

    @fragments.remembered
    def outer(s):
        drawings.append(inner(s))
        return drawings[-1]

    for knows, secret in [(False, "a"), (True, "a"), (True, "b"), (False, "b")] * 3:
        assert outer(sight(knows=knows, secret=secret, other=len(drawings))) == (secret if knows else "?")
    drawings.clear()
    assert (outer(sight(knows=True, secret="b", other=-1)), drawings) == ("b", [])


def test_markup_and_text_with_the_same_letters_are_different_fragments():
    bold = fragments.remembered(Markup("<b>{}</b>").format)
    assert [bold(Markup("<i>")), bold("<i>")] == ["<b><i></b>", "<b>&lt;i&gt;</b>"]


def test_what_is_not_a_plain_value_is_never_remembered():
    count, box = fragments.remembered(lambda box: Markup(box.count)), SimpleNamespace()
    assert [count(box) for box.count in range(3)] == ["0", "1", "2"]


def test_fragments_that_go_unused_are_dropped(monkeypatch):
    monkeypatch.setattr(fragments, "MOST_BYTES", 10_000)
    drawings = []
    draw = fragments.remembered(lambda number: drawings.append(number) or Markup("x" * 500))
    for number in (*(each for other in range(1, 50) for each in (0, other)), 1):
        draw(number)
    assert (drawings.count(0), drawings.count(1)) == (1, 2)
