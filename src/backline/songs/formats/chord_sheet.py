"""Chords over lyrics, as guitarists' sites and songbooks print them."""

import re

from backline.songs.chords import is_chord
from backline.songs.formats import plain
from backline.songs.labels import SECTION_NAME
from backline.songs.lyrics import Lyrics

_SITE_CHORD = re.compile(r"\[ch\][^\[\]]*+\[/ch\]")
_SITE_TAB = re.compile(r"\[/?tab\]")
_LEADING_LABEL = re.compile(
    rf"\s*+(?:\[[^\[\]]*+\]|\(?{SECTION_NAME}\b\)?|chords(?: used)?):?", re.IGNORECASE
)
_ASIDE = re.compile(
    r"\((?:hold|stop|once|let ring|strum|mute|fade|repeat|riff|\d+ times)[^()]*+\)", re.IGNORECASE
)
_BETWEEN_CHORDS = re.compile(r"[\s|]+|,(?=\s)|[-–]+>?(?=[A-G])")
_FILLER = re.compile(r"N\.?C\.?|N/C|EADGB[Ee]|[x×X]\d{0,2}|\d{1,2}[x×X]|[-–:/\\.%*~>,]*")
_FINGERING = re.compile(r"[\dxX]{6}|[\dxX]{1,2}(?:[-.][\dxX]{1,2}){5}|[xX]\d{4,5}")
_STAVE = re.compile(r"\s*+(?:[A-Ga-gH][#b]?\d?\s*+[|:\[-]|\|)[-–—\d|:hpbrstxXv/\\~^()<>.*=o ]{5,}+")
_NOTE_TO_PLAYER = re.compile(
    r"\s*+[(\[]?(?:(?:no )?capo\b(?:\s*+[:=-]|\s*+\d|\s++(?:on|at|fret|[IVX]+)\b|\W*+$)|standard tuning\b"
    r"|(?:key|tuning|tempo|bpm|time|difficulty|chords(?: used)?|strum(?:ming)?(?: pattern)?)\s*+:"
    r"|key of (?-i:[A-G])[#b]?m?\b(?! [a-z]{1,4}\b)|(?:tab(?:bed|s)?|transcribed|chord(?:s|ed)) by\b)",
    re.IGNORECASE,
)
_ALIGNED = re.compile(r"\S(?:\s\s|\t)\s*+\S")
_COULD_BE_WORDS = {*"ABCDEFGH", "Am", "Em", "Ab", "Ami", "Emi", "Amin", "Bam"}
_LONGEST_CHORD_ROW = 400


def matches(rows: list[str]) -> bool:
    """Asks for more than a row that could be chords, because "A B C" and "Am" can be sung."""
    if any(map(_SITE_CHORD.search, rows)) or sum(map(_is_stave, rows)) >= 2:
        return True
    found = [(row, chords) for row in rows if (chords := _chords_in(row))]
    unmistakable = sum(
        len(chords) for row, chords in found if _ALIGNED.search(row) or not _COULD_BE_WORDS.issuperset(chords)
    )
    names = {chord for _, chords in found for chord in chords}
    varied = len({tuple(chords) for _, chords in found}) >= 2 and names != {"A", "Am"}
    advised = bool(found) and any(map(_NOTE_TO_PLAYER.match, rows))
    return (
        unmistakable >= 2 or advised or (varied and 4 * len(found) >= sum(1 for row in rows if row.strip()))
    )


def read(rows: list[str]) -> Lyrics:
    bare = (_SITE_CHORD.sub("", _SITE_TAB.sub("", row)) for row in rows)
    return plain.read([row for row in bare if not is_for_the_player(row)], "chords over lyrics")


def is_for_the_player(row: str) -> bool:
    return _chords_in(row) is not None or _is_stave(row) or _NOTE_TO_PLAYER.match(row) is not None


def _chords_in(row: str) -> list[str] | None:
    """The row's chords, or None if it holds anything but chords and the marks that go with them."""
    if len(row) > _LONGEST_CHORD_ROW:
        return None
    label = _LEADING_LABEL.match(row)
    chords = []
    for token in _BETWEEN_CHORDS.split(_ASIDE.sub(" ", row[label.end() :] if label else row)):
        bare = token.strip("()[]:=")
        if is_chord(token) or is_chord(bare):
            chords.append(bare)
        elif not (_FILLER.fullmatch(bare) or _FINGERING.fullmatch(bare)):
            return None
    return chords


def _is_stave(row: str) -> bool:
    stave = _STAVE.match(row)
    return stave is not None and sum(map(stave[0].count, "-–—")) >= 4
