"""The short cuts in drawing pages change nothing that is drawn."""

import os
import re
from collections import defaultdict
from contextvars import Context
from functools import partial
from random import Random
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from jinja2 import Environment, StrictUndefined, TemplateAssertionError
from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from backline.engine.dice import SeededDice
from backline.engine.seats import HostAdded
from backline.engine.table import Step, Table
from backline.games import find_game, slugs
from backline.web import fragments, rendering
from backline.web.canvas import Canvas
from backline.web.playback import Take
from backline.web.rendering import TEMPLATES, live_html
from backline.web.room import Room, Viewer
from backline.web.sight import Sight
from tests.games.random_play import random_play
from tests.web.test_every_screen import on_devices

PLAIN = Environment(
    loader=TEMPLATES.loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
PLAIN.globals = TEMPLATES.globals | dict.fromkeys(("remembered", "cached"), lambda macro, **_: macro)
PLAIN.filters, PLAIN.tests = TEMPLATES.filters, TEMPLATES.tests


class Browser:
    """Puts a page together from what it is sent, as fragments.js does."""

    def __init__(self, draw):
        self.canvas, self.texts, self.sent = Canvas(draw), {}, {}

    def show(self, sight):
        self.sent = self.canvas.update(sight)
        self.texts = {number: text for number, text in (self.texts | self.sent).items() if text is not None}
        unused = dict(self.texts)

        def expand(number):
            unused.pop(number, None)
            return re.sub(r"<!--(\d+)-->", lambda mark: expand(int(mark[1])), self.texts[number])

        html = expand(0)
        assert not unused
        return html


@pytest.mark.anyio
@pytest.mark.parametrize("slug", slugs())
@pytest.mark.parametrize("seed", range(int(os.environ.get("BACKLINE_SEEDS", "1"))))
async def test_a_page_kept_up_in_fragments_is_what_plain_jinja_draws_afresh(slug, seed, monkeypatch):
    monkeypatch.setattr(Take, "elapsed", 0.5)
    room, rng = Room("TEST", Table(find_game(slug), SeededDice(1)), AsyncMock(), "", pace=1000), Random(seed)
    room.memo.use()
    pages = defaultdict(lambda: Browser(partial(live_html, room.screens)))
    tv = Viewer("tv", on_stage=True)
    room.enter(tv)
    for played, _ in random_play(room.table.game, seed + 1, 120):
        for entry in played.log[len(room.table.log) :]:
            entry = replace(entry, events=(*on_devices(entry.events), HostAdded("tv")))
            room.show(Step(entry, room.table.position.then(entry)))
        if len(played.log) % 4:
            room.reveal.stop()
        room.paused = rng.random() < 0.05
        for viewer in (*map(Viewer, list(played.position.roster.holders)[:3]), Viewer("tv"), tv):
            if rng.random() < 0.2:
                continue  # A slow page misses some views.
            quick = pages[viewer.device, viewer.on_stage].show(Sight(room, viewer))
            with monkeypatch.context() as patch:
                patch.setattr(rendering, "TEMPLATES", PLAIN)
                assert quick == Context().run(
                    lambda viewer=viewer: live_html(room.screens, Sight(room, viewer))
                )
    await room.close()


@pytest.mark.parametrize(
    "source",
    [
        "{{ text }} {{ text * 99 }} {{ text | safe }} {{ [text] }} {{ 1 }} {{ true }} {{ none }}",
        "{{ text if false }}|{{ 1 if not text else text if text }}|{{ (text if false) | default('d') }}",
        "{% macro m(a, class='<', c=3, type=[text]) %}{{ a }}{{ class }}{{ c }}{{ type }}{% endmacro %}"
        "{{ m(text) }}{{ m(1, c=text) }}{{ m(class=text, a=2) }}{{ m(*[1, 2], **{'c': text}) }}",
        "{% macro m() %}{{ caller(text) if caller is defined }}{% endmacro %}{{ m() }}"
        "{% call(x) m() %}<b>{{ x }}</b>{% endcall %}",
        "{% macro inner() %}<i>{{ caller() }}</i>{% endmacro %}"
        "{% macro outer(a) %}{% set b = caller() %}"
        "{% call inner() %}{{ a }}{{ b }}{% endcall %}{% endmacro %}"
        "{% call outer(text) %}{{ text }}{% endcall %}",
        "{{ {'a': text}['a'] }} {{ {'items': 1}.items() | list }} {{ text[1:] }} {{ (text ~ 1)[0] }}",
        "{{ text.nothing is defined }} {{ text[99] is undefined }} {{ text.nothing | default(text) }}",
        "{{ '<' }} {{ '<' if text else 1 }} {% for x in text if x.upper() %}{{ loop.index }}{% endfor %}",
        "{% for zip in range(2) %}{% set icon = text ~ zip %}{{ icon }}{% endfor %}{{ icon('x') }}",
    ],
)
def test_escaping_and_macros_are_plain_jinjas(source):
    text = "<a href='x'>&\""
    assert TEMPLATES.from_string(source).render(text=text) == PLAIN.from_string(source).render(text=text)


@pytest.mark.parametrize("call", ["m(1, 2)", "m(b=1)", "m(1, a=1)", "m()"])
def test_a_macro_called_wrongly_is_still_an_error(call):
    with pytest.raises(TypeError):
        TEMPLATES.from_string("{% macro m(a) %}{% endmacro %}{{ " + call + " }}").render()


@pytest.mark.parametrize(
    "macro", ["m(context)", "m() %}{{ varargs }}{% set a = 1", "m() %}{{ kwargs }}{% set a = 1"]
)
def test_a_macro_that_cannot_be_a_plain_function_is_refused(macro):
    with pytest.raises(TemplateAssertionError, match="A macro must"):
        TEMPLATES.from_string("{% macro " + macro + " %}{% endmacro %}")


class View(Struct):
    round: int = 1
    knows: bool = False
    secret: str = ""


def sight(*view):
    room = Room("TEST", Table(find_game("skablin"), SeededDice(1)), AsyncMock(), "", pace=0)
    made = Sight(room, Viewer("phone"))
    made.view = View(*view)
    return made


def test_a_fragment_is_drawn_and_sent_again_only_when_something_it_reads_has_changed():
    drawings = []

    @fragments.remembered
    def inner(s):
        drawings.append("inner")
        return Markup(s.view.secret if s.view.knows else "?")

    def outer(s):
        drawings.append("outer")
        return f"{s.view.round}: {inner(s)}"

    page = Browser(outer)
    for view, shown, drawn, sent in [
        ((1, False, "a"), "1: ?", ["outer", "inner"], 2),
        ((1, False, "b"), "1: ?", [], 0),
        ((1, True, "b"), "1: b", ["inner"], 1),
        ((2, True, "b"), "2: b", ["outer"], 1),
        ((3, True, "c"), "3: c", ["outer", "inner"], 2),
    ]:
        drawings.clear()
        assert page.show(sight(*view)) == shown
        assert (drawings, len(page.sent)) == (drawn, sent)


def test_a_fragment_is_drawn_again_when_its_arguments_change_and_dropped_with_those_inside_it():
    leaf = fragments.remembered(lambda letter: Markup(letter))
    word = fragments.remembered(lambda s, text: s.code + "".join(map(leaf, text)))
    page = Browser(lambda s: " ".join(word(s, each) for each in s.view.secret.split()))
    for secret, shown, sent in [
        ("ab cd", "TESTab TESTcd", 7),
        ("ab ce", "TESTab TESTce", 1),
        ("ab", "TESTab", 4),
        ("xb yz", "TESTxb TESTyz", 5),
    ]:
        assert (page.show(sight(1, True, secret)), len(page.sent)) == (shown, sent)
    assert set(page.texts) == set(range(7))


def test_a_players_text_can_neither_name_a_fragment_nor_pass_for_markup():
    show = fragments.remembered(lambda s, text: Markup.escape(s.code + text))
    page = Browser(lambda s: show(s, text=s.view.secret or Markup("<i>")))
    assert page.show(sight(1, True, "<!--0-->")) == "TEST&lt;!--0--&gt;"
    with pytest.raises(TypeError, match="can't take markup"):
        page.show(sight())


def test_markup_and_text_with_the_same_letters_are_shelved_apart():
    bold = fragments.remembered(lambda text: Markup("<b>{}</b>").format(text))
    assert [bold(Markup("<i>")), bold("<i>")] == ["<b><i></b>", "<b>&lt;i&gt;</b>"]


def test_a_fleeting_text_is_drawn_once_for_pages_that_ask_in_turn():
    drawings = []
    draw = fragments.remembered(lambda lines: drawings.append(lines) or Markup(lines), fleeting=True)
    pages = [Browser(lambda s: draw([s.view.round])) for _ in range(4)]
    assert [page.show(sight(1 + at % 2)) for at, page in enumerate(pages)] == ["[1]", "[2]", "[1]", "[2]"]
    assert drawings == [[1], [2]]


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


def test_a_cached_scrap_tells_markup_from_text_and_a_flag_from_a_number():
    source = (
        "{% macro m(a) %}{{ a }}{% endmacro %}{% set m = cached(m) %}"
        "{{ m('<i>' | safe) }} {{ m('<i>') }} {{ m(1) }} {{ m(true) }}"
    )
    assert TEMPLATES.from_string(source).render() == "<i> &lt;i&gt; 1 True"
