"""The story as a Markdown file."""

from html import escape

import pytest
from markdown_it import MarkdownIt

from backline.web.journal import as_text

AWKWARD = [
    "<script>alert(1)</script> &amp; <b>bold</b>",
    "[a link](http://example.test) ![a picture](x.png) <http://example.test>",
    "# Not a heading",
    "- not a list",
    "12. not a list either",
    "> no quote, *no stars*, _no lines_, `no code`, ~~no strike~~ \\",
    "---",
    "Rolled 6. Then 2) more.",
]


@pytest.mark.parametrize("text", AWKWARD)
def test_what_people_type_stays_text(text):
    shown = MarkdownIt().enable("strikethrough").render(as_text(text))
    assert shown == f"<p>{escape(text, quote=False)}</p>\n"


@pytest.mark.anyio
async def test_the_story_page_links_to_a_journal_of_the_same_lines(party):
    await party.device().do("crowd", "join", name="<i>*Cy*</i>")
    assert f"/t/{party.code}/journal.md" in await party.ada.sees("/story")
    reply = await party.ada.get(f"/t/{party.code}/journal.md")
    assert reply.headers["content-disposition"] == f'attachment; filename="last-band-{party.code}.md"'
    shown = MarkdownIt().render(reply.text)
    assert "<em>Ben joins.</em>" in shown
    assert "<em>&lt;i&gt;*Cy*&lt;/i&gt; joins.</em>" in shown
