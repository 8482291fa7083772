"""Target phrases. They go by rule, since a classifier takes a bare "we" for inspiring."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from backline.games.last_band.meanings import Target
from backline.games.last_band.phrases import grammar
from backline.games.last_band.phrases.words import Word

_POINTERS = ("that", "this", "those", "these", "the", "them", "you")
_CROWDS: dict[str, Target] = {"everybody": "us", "everyone": "us", "somebody": "other", "someone": "other"}
_SECOND: dict[Target, Target] = {"self": "us", "us": "self", "other": "them", "them": "other"}
_PAIRS = (("you", "and", "me"), ("you", "and", "i"), ("me", "and", "you"))


class Named(NamedTuple):
    span: range
    target: Target
    doubtful: bool = False
    """It may well be nobody, as "it" often is."""

    @property
    def second(self) -> Target:
        return _SECOND[self.target]


def named_at(words: Sequence[Word], at: int) -> Named | None:
    found = _reading(words, at)
    if found is None or any(word.after_pause for word in words[at + 1 : found.span.stop]):
        found = _reading(words[: at + 1], at)
    if found is None or any(word.joined for word in words[at : found.span.stop + 1]):
        return None
    return found


def named(words: Sequence[Word], taken: set[int]) -> Iterator[Named]:
    """Everyone named outside the `taken` words."""
    at = 0
    while at < len(words):
        found = named_at(words, at)
        if found and not taken.isdisjoint(found.span):
            found = None if at in taken else named_at(words[: at + 1], at)
        if found:
            yield found
        at = found.span.stop if found else at + 1


def _reading(words: Sequence[Word], at: int) -> Named | None:
    keys = tuple(word.key for word in words[at : at + 3])
    if keys in _PAIRS:
        return Named(range(at, at + 3), "us")
    if len(keys) > 1 and keys[0] in _POINTERS:
        if keys[1] in grammar.PEOPLE:
            return Named(range(at, at + 2), "them")
        if keys[1].removesuffix("'s") in grammar.PERSON and keys[0] != "you":
            return Named(range(at, at + 2), "other")
    if keys[0] in grammar.PRONOUNS:
        return Named(range(at, at + 1), grammar.PRONOUNS[keys[0]], keys[0] in grammar.IMPERSONAL)
    if crowd := _CROWDS.get(keys[0].removesuffix("'s")):
        return Named(range(at, at + 1), crowd, doubtful=True)
    return None
