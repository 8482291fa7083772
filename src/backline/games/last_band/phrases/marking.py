"""The proposer: it puts cues, effects and targets together into marked lines and songs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from backline.engine.text import tidy
from backline.games.last_band.meanings import EFFECTS
from backline.games.last_band.phrases import grammar, themes
from backline.games.last_band.phrases.clauses import has_content
from backline.games.last_band.phrases.cues import CueFinder
from backline.games.last_band.phrases.denial import Sceptic
from backline.games.last_band.phrases.effects import EffectFinder, stretch
from backline.games.last_band.phrases.judging import LABELS, NONE, Judge, ranked
from backline.games.last_band.phrases.proposals import Cues, Proposal, ProposedLine, ProposedSong
from backline.games.last_band.phrases.targets import named
from backline.games.last_band.phrases.words import Word, split

MOST_PHRASES = 5
# Effects beyond these wait until the targets have faces.
_FIRST_EFFECTS = 3
# What a phrase adds to the theme when its line has no main effect, as in a love song.
_FAINT_CLAIM = 0.15


class _Phrase(NamedTuple):
    span: range
    mark: str
    second: str
    unsure: bool = False
    or_plain: bool = False


class _Reading(NamedTuple):
    line: ProposedLine
    weights: dict[str, float]
    """What the line adds to each effect's claim to be the theme."""
    people: list[str]


class Marker:
    """Keeps nothing between calls, so threads may share one."""

    def __init__(self, judge: Judge, quick: Judge) -> None:
        self._judge = Sceptic(judge)
        self._effects = EffectFinder(self._judge, quick)

    @property
    def method(self) -> Literal["model", "lexicon"]:
        return self._judge.method

    def line(self, text: str, cues: Cues | None = None) -> ProposedLine:
        return self._read(text, CueFinder(cues)).line

    def song(self, lines: Sequence[str], cues: Cues | None = None) -> ProposedSong:
        finder = CueFinder(cues)
        readings = {text: self._read(text, finder) for text in dict.fromkeys(lines)}
        weights: dict[str, float] = {}
        for text in lines:
            for effect, weight in readings[text].weights.items():
                weights[effect] = weights.get(effect, 0) + weight
        theme = themes.theme(weights)
        people = Counter(target for text in lines for target in readings[text].people)
        return ProposedSong(
            tuple(readings[text].line for text in lines), theme, themes.assumed(theme, people)
        )

    def _read(self, text: str, finder: CueFinder) -> _Reading:
        words = split(text)
        everything = range(len(words))
        cued = finder.find(words)
        taken = {at for span, _ in cued for at in span}
        chances = dict.fromkeys(LABELS, 0.0) | {NONE: 1.0}
        guesses = []
        if has_content(words, everything):
            chances = self._judge.chances(text[: words[-1].end + 1])
            guesses = self._effects.find(text, words, chances, taken)
        effects = [_Phrase(span, effect, ranked(chances)[0]) for span, effect in cued]
        effects += [
            _Phrase(
                guess.span,
                guess.effect,
                guess.second,
                self._effects.is_unsure(stretch(text, words, guess.span), guess),
                guess.or_plain,
            )
            for guess in guesses
        ]
        targets = _targets(words, {at for phrase in effects for at in phrase.span})
        first = max(_FIRST_EFFECTS, len(cued))
        pieces = _pieces(text, words, [*effects[:first], *targets[:2], *effects[first:], *targets[2:]])
        if cued:
            main = Counter(effect for _, effect in cued).most_common(1)[0][0]
            weights = {main: 1.0}
        else:
            main = max(LABELS, key=chances.__getitem__) if guesses else NONE
            # Squared, so that a few clear lines outweigh a faint lean in many.
            weights = {effect: chances[effect] ** 2 for effect in EFFECTS if chances[effect]}
            if guesses and main == NONE:
                weights[guesses[0].effect] = max(weights.get(guesses[0].effect, 0), _FAINT_CLAIM)
        people = [each.target for each in named(words, set()) if not each.doubtful]
        return _Reading(ProposedLine(pieces, main), weights, list(people))


def _targets(words: Sequence[Word], taken: set[int]) -> list[_Phrase]:
    """One phrase for each target, the plainest first.

    An "it" is marked only if nobody else is, and there is an effect to aim at it.
    """
    found = sorted(
        named(words, taken), key=lambda each: (each.doubtful, words[each.span[0]].key in grammar.POSSESSIVES)
    )
    phrases: dict[str, _Phrase] = {}
    for each in found:
        if not each.doubtful or (taken and not phrases):
            phrases.setdefault(
                each.target, _Phrase(each.span, each.target, each.second, each.doubtful, each.doubtful)
            )
    return list(phrases.values())


def _pieces(text: str, words: Sequence[Word], wanted: Iterable[_Phrase]) -> tuple[Proposal, ...]:
    chosen: dict[str, _Phrase] = {}
    taken: set[int] = set()
    for phrase in wanted:
        reads = tidy(stretch(text, words, phrase.span)).casefold().replace("’", "'")
        if len(chosen) < MOST_PHRASES and reads not in chosen and taken.isdisjoint(phrase.span):
            chosen[reads] = phrase
            taken.update(phrase.span)
    pieces = []
    done = 0
    for phrase in sorted(chosen.values(), key=lambda phrase: phrase.span.start):
        pieces.append(Proposal(text[done : words[phrase.span[0]].start]))
        pieces.append(Proposal(stretch(text, words, phrase.span), *phrase[1:]))
        done = words[phrase.span[-1]].end
    return tuple(piece for piece in (*pieces, Proposal(text[done:])) if piece.text)
