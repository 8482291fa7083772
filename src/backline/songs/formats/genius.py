"""Text scraped from Genius, with the page's banner, adverts and button glued to the words."""

import re

from backline.songs.cleaning import split_rows
from backline.songs.formats import plain
from backline.songs.lyrics import Lyrics

_CONTRIBUTORS = re.compile(r"\s*+\d{1,6} ?Contributors?(?! [a-z])\s*+")
_TITLE = re.compile(r"(.{1,400}?) Lyrics(?! [^\[\s])")
# The menu of translations runs straight into the title, so only knowing the languages can part them.
_LANGUAGES = (
    "Afrikaans|Azərbaycanca|azərbaycan|Bahasa Indonesia|Bahasa Melayu|Bosanski|Català|Česky|Čeština|Cymraeg"
    "|Dansk|Deutsch|Eesti|English|Español|Esperanto|Euskara|Filipino|Français|Galego|Hebrew|Hrvatski|Íslenska"
    "|Italiano|Japanese|Korean|Latviešu|Lietuvių|Magyar|Nederlands|Norsk|O\u02bbzbek|Polski|Português"
    "|Romanization|Romanized|Română|Shqip|Simplified Chinese|Slovenčina|Slovenščina|Srpski|Suomi|Svenska"
    "|Tagalog|Thai|Tiếng Việt|Traditional Chinese|Türkçe|Ελληνικά|Беларуская|Български|Македонски|Русский"
    "|Српски|Українська|Қазақша|עברית|العربية|فارسی|हिन्दी|ไทย|한국어|日本語|简体中文|繁體中文|中文"
)
_TRANSLATIONS = re.compile(rf"Translations\s*+(?:(?:{_LANGUAGES})(?: \([^()]{{1,30}}\))?\s*+)*+")
# A note about the song: cut short, or else running straight into the first label.
_ABOUT = re.compile(r"[^\[]{0,1500}?(?:…|\.\.\.)\s{0,3}Read More|[^\[\n]++(?=\[[^\[\]?\n]++\]\n)")
_ADVERT = re.compile(
    r"(?:See (?:(?!See ).){1,80}? Live\n?)?Get tickets as low as \$\d+|You might also like(?! [a-z])"
)
_BUTTON = re.compile(r"(?:(?:\d{1,3}\.\d)K|\d{1,6}K?|(?<! ))Embed(?:Share URLCopyEmbedCopy)?\Z")
_GLUED_ADVERT = re.compile(r"You might also like(?:[\[A-Z]|$)")


def matches(rows: list[str]) -> bool:
    text = "\n".join(rows).strip()
    return bool(
        _CONTRIBUTORS.match(text) or _BUTTON.search(text[-60:]) or any(map(_GLUED_ADVERT.search, rows))
    )


def read(rows: list[str]) -> Lyrics:
    title, text = _take_banner("\n".join(rows).strip())
    text = _ADVERT.sub("\n", text[:-60] + _BUTTON.sub("", text[-60:]))
    return plain.read(split_rows(text), title=title)


def _take_banner(text: str) -> tuple[str | None, str]:
    for furniture in (_CONTRIBUTORS, _TRANSLATIONS):
        text = _after(furniture, text)
    if title := _TITLE.match(text):
        return title[1], _after(_ABOUT, text[title.end() :])
    return None, text


def _after(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.match(text)
    return text[found.end() :] if found else text
