"""Choosing a line's effect phrases: which clauses have an effect, and which of their words carry it."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from backline.games.last_band.phrases import grammar
from backline.games.last_band.phrases.clauses import clauses, cuts, has_content, predicate, trimmed
from backline.games.last_band.phrases.denial import denies_a_good
from backline.games.last_band.phrases.judging import LABELS, NONE, Chances, Judge, ranked
from backline.games.last_band.phrases.love import nearest_effect
from backline.games.last_band.phrases.words import Word

_MOST_CLAUSES = 8
_LONGEST_PHRASE = 6
_LONGEST_WINDOW = 12
# A clause is judged mostly alone, and partly by the line round it.
_CONTEXT = 0.25
# An effect this likely is worth offering, flagged, even when "none" is likelier: a bare line is no fun.
_FAIR = 0.25
# Once the line has its effect, another has to earn its face.
_FAIR_BESIDE = 0.5
# A faint hint of harm is no reason to make a harmless line an attack, or to offer that for a kind one.
_FAIR_FOR_HARM = 0.4
_SECOND_FOR_HARM = 0.2
_FAIR_IF_BACKED = 0.4


class Guess(NamedTuple):
    span: range
    effect: str
    second: str
    chance: float
    or_plain: bool = False
    """Having no effect is likelier than the second guess."""


class EffectFinder:
    def __init__(self, judge: Judge, quick: Judge) -> None:
        """`quick` shortens long phrases, which takes too many tries to ask a model."""
        self._judge = judge
        self._quick = quick

    def find(self, text: str, words: Sequence[Word], line: Chances, taken: set[int]) -> list[Guess]:
        """Best first. If the line has a main effect, the first phrase carries it."""
        spans = [span for span in clauses(words, taken) if has_content(words, span)][:_MOST_CLAUSES]
        if len(spans) == 1 and not taken:
            judged = {spans[0]: line}
        else:
            judged = {span: self._in_context(stretch(text, words, span), line) for span in spans}
        guesses = [_guess(span, chances, ranked(chances)[0]) for span, chances in judged.items()]
        guesses.sort(key=lambda guess: -guess.chance)
        main = max(LABELS, key=line.__getitem__)
        if not guesses:
            return []
        if main != NONE and not taken:
            span = max(judged, key=lambda span: judged[span][main])
            first = _guess(span, judged[span], main)
            guesses = [first, *(guess for guess in guesses if guess.span != span)]
        elif not taken and (loving := _loving(words, judged)):
            guesses = [loving, *(guess for guess in guesses if guess.span != loving.span)]
        elif guesses[0].chance < _fair(guesses[0].effect, line, taken):
            return []
        kept = guesses[:1] + [guess for guess in guesses[1:] if guess.chance >= _FAIR_BESIDE]
        return [guess._replace(span=self._core(text, words, guess)) for guess in kept]

    def is_unsure(self, phrase: str, guess: Guess) -> bool:
        """A fair guess is sure too if the phrase's own words leave the lexicon in no doubt."""
        if guess.chance >= self._judge.sure_from:
            return False
        return (
            guess.chance < _FAIR_IF_BACKED
            or self._quick.chances(phrase)[guess.effect] < self._quick.sure_from
        )

    def _in_context(self, clause: str, line: Chances) -> Chances:
        alone = self._judge.chances(clause)
        return {label: (1 - _CONTEXT) * alone[label] + _CONTEXT * line[label] for label in LABELS}

    def _core(self, text: str, words: Sequence[Word], guess: Guess) -> range:
        """A long phrase is cut at prepositions, which leaves words free to be targets."""
        span = predicate(words, guess.span)
        if len(span) <= _LONGEST_PHRASE:
            return span
        allowed = cuts(words)
        inner = [at for at in span[2:-1] if at in allowed and words[at].key in grammar.PREPOSITIONS]
        # A cut after a negation would leave a phrase that says the opposite.
        negation = min((at for at in span if words[at].key in grammar.NEGATORS), default=span.stop)
        windows = [
            trimmed(words, range(start, stop), allowed)
            for start, stop in combinations([span.start, *inner, span.stop], 2)
            if start <= negation and stop - start <= _LONGEST_WINDOW
        ]

        def worth(window: range) -> float:
            chance = self._quick.chances(stretch(text, words, window))[guess.effect]
            return chance + 0.15 * (window.start == span.start) - 0.06 * max(len(window) - _LONGEST_PHRASE, 0)

        whole = [window for window in windows if len(window) > 2 and has_content(words, window)]
        return max(reversed(whole), key=worth, default=span)


def stretch(text: str, words: Sequence[Word], span: range) -> str:
    return text[words[span.start].start : words[span.stop - 1].end]


def _fair(effect: str, line: Chances, taken: set[int]) -> float:
    if taken or denies_a_good(line):
        return _FAIR_BESIDE
    return _FAIR_FOR_HARM if effect == "hostile" else _FAIR


def _guess(span: range, chances: Chances, effect: str) -> Guess:
    ruled_out = {effect, "hostile"} if chances["hostile"] < _SECOND_FOR_HARM else {effect}
    second = next(other for other in ranked(chances) if other not in ruled_out)
    return Guess(span, effect, second, chances[effect], chances[NONE] > chances[second])


def _loving(words: Sequence[Word], judged: dict[range, Chances]) -> Guess | None:
    at, effect = nearest_effect(words) or (-1, "")
    span = next((span for span in judged if at in span), None)
    if span is None:
        return None
    return Guess(span, effect, "inspiring" if effect == "safe" else "safe", judged[span][effect])
