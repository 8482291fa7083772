"""A check on any judge: "don't move" is not movement, though its words are near those that are."""

from collections.abc import Iterator, Sequence
from typing import Literal

from backline.games.last_band.phrases import grammar
from backline.games.last_band.phrases.cues import CueFinder
from backline.games.last_band.phrases.families import hits
from backline.games.last_band.phrases.judging import NONE, Chances, Judge
from backline.games.last_band.phrases.words import Word, split

_EFFECT_OF_FAMILY = {
    "insult": "hostile",
    "threat": "hostile",
    "courage": "inspiring",
    "motion": "movement",
    "shelter": "safe",
}
_WEAKER_CUES = CueFinder(
    {
        "hostile": ["let you down", "leave you", "hurt you", "fail you", "forsake you", "desert you"],
        "movement": ["going anywhere", "going nowhere"],
        "safe": ["hide"],
    }
)
# A "not" reaches over these, and no others: "don't stop dancing" and "no place like home" deny nothing.
_SLIGHT = grammar.AUXILIARIES | {
    *("a", "an", "any", "more", "longer", "ever", "even", "really", "so", "very"),
    *("be", "feel", "go", "going", "gonna", "can", "will", "want", "wanna", "to", "place", "room"),
}
_NOBODY = ("nobody", "nowhere", "nothing")


class Sceptic:
    def __init__(self, judge: Judge) -> None:
        self._judge = judge

    @property
    def method(self) -> Literal["model", "lexicon"]:
        return self._judge.method

    @property
    def sure_from(self) -> float:
        return self._judge.sure_from

    def chances(self, text: str) -> Chances:
        chances, words = dict(self._judge.chances(text)), split(text)
        found = [(effect, is_denied(words, at)) for at, effect in _effect_words(words)]
        meant = {effect for effect, denied in found if not denied}
        for effect in sorted({effect for effect, _ in found} - meant):
            # Harm that is ruled out may be a comfort, as in "I won't let you down".
            heirs = ("safe", NONE) if effect == "hostile" else (NONE,)
            for heir in heirs:
                chances[heir] += chances[effect] / len(heirs)
            chances[effect] = 0
        return chances


def denies_a_good(chances: Chances) -> bool:
    """Such a line is seldom kind in some other way."""
    return not all(chance for effect, chance in chances.items() if effect != "hostile")


def is_denied(words: Sequence[Word], at: int) -> bool:
    while at and not words[at].after_pause:
        at -= 1
        if words[at].key in grammar.NEGATORS or words[at].key.removesuffix("'s") in _NOBODY:
            # "Why not dance" is an invitation.
            return not (at and words[at - 1].key == "why")
        if words[at].key not in _SLIGHT:
            break
    return False


def _effect_words(words: Sequence[Word]) -> Iterator[tuple[int, str]]:
    for hit in hits(words):
        if hit.family in _EFFECT_OF_FAMILY:
            yield hit.start, _EFFECT_OF_FAMILY[hit.family]
    for span, effect in _WEAKER_CUES.find(words):
        if is_denied(words, span.start):
            yield span.start, effect
