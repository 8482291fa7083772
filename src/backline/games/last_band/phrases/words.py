"""Splitting a line into words, and reducing each to a stem that its inflections share."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

READ_LIMIT = 1000
"""Characters read of a line. No sung line is near it, and it bounds the work on any other."""

_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'"))
# Matched against a mask of the text: "a" is a letter or digit, "m" a combining mark.
_WORD = re.compile(r"a[am]*(?:['*]+a[am]*)*")
_PAUSE = re.compile(r"[^\s'\"“”*_]")
_HYPHENS = ("-", "\u2010", "\u2011", "\u00ad")
_SHORT_SYLLABLE = re.compile(r"(?:[^aeiou]|qu)*[aeiouy][^aeiouwxy]")
_IRREGULAR_FORMS = """
    ran>run flew>fly flown>fly rode>ride ridden>ride drove>drive driven>drive swam>swim spun>spin swung>swing
    shook>shake sped>speed fled>flee leapt>leap slid>slide slept>sleep kept>keep held>hold fought>fight
    broke>break broken>break tore>tear torn>tear burnt>burn bled>bleed froze>freeze frozen>freeze stole>steal
    stolen>steal sang>sing sung>sing took>take taken>take gave>give given>give made>make came>come goes>go
    going>go dying>die lying>lie died>die dies>die lied>lie lies>lie stood>stand grew>grow grown>grow
    threw>throw thrown>throw struck>strike hid>hide hidden>hide feet>foot teeth>tooth knives>knife
    wolves>wolf thieves>thief children>child used>use using>use
    freed>free gases>gas buses>bus tied>tie tying>tie
"""
_IRREGULAR = dict(pair.split(">") for pair in _IRREGULAR_FORMS.split())


class Word(NamedTuple):
    start: int
    end: int
    key: str
    """In lower case, with straight apostrophes and any dropped g put back."""
    stem: str
    after_pause: bool
    """It is the first word, or follows punctuation."""
    joined: bool
    """A hyphen ties it to the word before, so no phrase may start here."""


def split(text: str) -> list[Word]:
    """The words that lie wholly within the read limit."""
    # Reading a little further shows whether the last word ends in time.
    plain = text[: READ_LIMIT + 8].translate(_APOSTROPHES)
    words: list[Word] = []
    for match in _WORD.finditer("".join(map(_masked, plain))):
        start, end = match.span()
        gap = plain[words[-1].end : start] if words else "."
        joined = gap in _HYPHENS
        if end > READ_LIMIT:
            while joined:
                joined = words.pop().joined
            break
        key = unicodedata.normalize("NFKC", plain[start:end]).casefold()
        if len(key) > 3 and key.endswith("in") and plain[end : end + 1] == "'":
            key += "g"
        words.append(Word(start, end, key, stem(key), not joined and bool(_PAUSE.search(gap)), joined))
    return words


@lru_cache(maxsize=8192)
def stem(key: str) -> str:
    """Porter's first and last steps, which keep "hate" from "hat" and "hoping" from "hopping"."""
    key = re.sub(r"([^aeiou])\1in$", r"\1\1ing", key.removesuffix("'s"))
    if key in _IRREGULAR:
        key = _IRREGULAR[key]
    elif len(key) > 3 and "'" not in key:
        key = _uninflected(key)
    if len(key) > 3 and key.endswith("e") and not _SHORT_SYLLABLE.fullmatch(key[:-1]):
        key = key[:-1]
    key = re.sub(r"(?<=...[eo])ll$", "l", key)
    return re.sub(r"(?<=.[^aeiou])(?:y|ie)$", "i", key)


def _uninflected(key: str) -> str:
    if re.search(r"(?:x|ss|ch|sh|zz)es$", key):
        return key[:-2]
    if re.search(r"[^su]s$", key):
        key = key[:-1]
    root = re.sub(r"(?:(?<!e)ed|ing)$", "", key)
    if root == key or not re.search("[aeiouy]", root):
        return key
    if len(root) > 3 and root[-1] == root[-2] and root[-1] not in "aeioulsfz":
        return root[:-1]
    return root + "e" if _SHORT_SYLLABLE.fullmatch(root) or root.endswith("u") else root


def _masked(character: str) -> str:
    if character in "'*":
        return character
    return {"L": "a", "N": "a", "M": "m"}.get(unicodedata.category(character)[0], " ")
