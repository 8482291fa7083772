"""Tells the text formats apart by their content: a .txt or an audio tag may hold any of them."""

import re

from backline.songs.cleaning import split_rows
from backline.songs.formats import ass, chord_sheet, chordpro, genius, lrc, plain, subtitles, ultrastar
from backline.songs.lyrics import BadLyrics, Lyrics

# The surest signs come first.
_FORMATS = (
    (ultrastar.matches, ultrastar.read),
    (ass.matches, ass.read),
    (subtitles.matches, subtitles.read),
    (chordpro.has_directives, chordpro.read),
    (lrc.matches, lrc.read),
    (genius.matches, genius.read),
    (chordpro.matches, chordpro.read),
    (chord_sheet.matches, chord_sheet.read),
)
_DOCUMENTS = {
    "a rich text (RTF) document": re.compile(r"\s*+\{\\rtf"),
    "a web page": re.compile(r"\s*+<(?:!doctype html|html\b)", re.IGNORECASE),
    "an XML document": re.compile(r"\s*+<(?:\?xml\b|tt xmlns)"),
    "JSON data": re.compile(r'\s*+(?:\[\s*+)?\{\s*+"[^"\n]*+"\s*+:'),
}


def read_text(text: str) -> Lyrics:
    if not text.strip():
        raise BadLyrics("There are no lyrics: the text is empty.")
    for kind, start in _DOCUMENTS.items():
        if start.match(text):
            raise BadLyrics(
                f"This is {kind}, not a lyrics file. Paste its words, or save them as plain text."
            )
    rows = split_rows(text)
    return next((read for matches, read in _FORMATS if matches(rows)), plain.read)(rows)
