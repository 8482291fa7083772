"""Finding the lexicon's families of words and idioms in a line, and whether each is negated."""

import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from backline.games.last_band.phrases import grammar
from backline.games.last_band.phrases.words import Word, stem

DATA = files(__package__) / "data"
_NEGATION_REACH = 4
_WILDCARDS = {
    word: "ME" if target in ("self", "us") else "YOU"
    for word, target in grammar.PRONOUNS.items()
    if word not in grammar.IMPERSONAL and word not in grammar.CONTRACTED and word not in ("i", "we")
}


class Hit(NamedTuple):
    start: int
    end: int
    family: str


class _Entry(NamedTuple):
    terms: tuple[str, ...]
    opens: bool
    """It counts only at the start of a clause, as a command does."""
    family: str


@cache
def _entries() -> dict[str, list[_Entry]]:
    """By first term, longest first."""
    found: dict[str, list[_Entry]] = {}
    for family, listing in tomllib.loads((DATA / "lexicon.toml").read_text("utf-8")).items():
        for entry in listing["words"].split() + listing.get("idioms", "").split(","):
            terms = tuple(
                term if term in ("ME", "YOU", "*") else stem(term) for term in entry.replace("^", "").split()
            )
            if terms:
                found.setdefault(terms[0], []).append(_Entry(terms, "^" in entry, family))
    return {first: sorted(each, key=lambda entry: -len(entry.terms)) for first, each in found.items()}


def hits(words: Sequence[Word]) -> Iterator[Hit]:
    """From left to right. The longest entry wins, so "dressed to kill" hides "kill"."""
    at = 0
    while at < len(words):
        entries = _entries().get(words[at].stem, []) + _entries().get(_WILDCARDS.get(words[at].key, ""), [])
        fitting = [entry for entry in entries if _fits(entry, words, at)]
        longest = max((len(entry.terms) for entry in fitting), default=1)
        for family in dict.fromkeys(entry.family for entry in fitting if len(entry.terms) == longest):
            yield Hit(at, at + longest, family)
        at += longest


def negated(words: Sequence[Word], at: int) -> bool:
    for back in range(at, max(at - _NEGATION_REACH, 0), -1):
        if words[back].after_pause or words[back].key in grammar.CONJUNCTIONS - {"or", "nor"}:
            return False
        if words[back - 1].key in grammar.NEGATORS:
            return True
    return False


def opens_clause(words: Sequence[Word], at: int) -> bool:
    return at == 0 or words[at].after_pause or words[at - 1].key in _LEAD_INS


_LEAD_INS = grammar.FILLERS | {"and", "just", "then", "but"}


def _fits(entry: _Entry, words: Sequence[Word], at: int) -> bool:
    stretch = words[at : at + len(entry.terms)]
    return (
        len(stretch) == len(entry.terms)
        and (not entry.opens or opens_clause(words, at))
        and all(
            term in ("*", word.stem, _WILDCARDS.get(word.key))
            for term, word in zip(entry.terms, stretch, strict=True)
        )
    )
