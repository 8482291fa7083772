"""What the lexicon sees in a line, as named numbers that training gives weights to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from backline.games.last_band.phrases import grammar
from backline.games.last_band.phrases.families import hits, negated, opens_clause
from backline.games.last_band.phrases.words import Word


def family_features(words: Sequence[Word]) -> dict[str, float]:
    """Each family, alone and with whom the line is about: "break" is a threat only if aimed at someone."""
    about = "me" if any(grammar.PRONOUNS.get(word.key) in ("self", "us") for word in words) else "nobody"
    if any(_names_another(words, at) for at in range(len(words))):
        about = "you"
    counts: Counter[str] = Counter()
    for hit in hits(words):
        name = f"not {hit.family}" if negated(words, hit.start) else hit.family
        counts.update([f"#{name}", f"#{name}, about {about}"])
        if hit.end - hit.start > 1:
            counts[f"#{name}, idiom"] += 1
        # "Love you" and "your friend".
        if _names_another(words, hit.end) or _names_another(words, hit.start - 1, grammar.POSSESSIVES):
            counts[f"#{name}, at you"] += 1
        if opens_clause(words, hit.start):
            counts[f"#{name}, first"] += 1
    # A word said four times is not four times the evidence.
    return {name: count**0.5 for name, count in counts.items()} or {"#nothing": 1.0}


def _names_another(words: Sequence[Word], at: int, pronouns: Mapping[str, str] = grammar.PRONOUNS) -> bool:
    key = words[at].key if 0 <= at < len(words) else ""
    return key not in grammar.IMPERSONAL and pronouns.get(key) in ("other", "them")


def word_features(words: Sequence[Word]) -> dict[str, float]:
    """Stems, negated stems and pairs of stems, scaled so that long lines do not shout."""
    names = [f"!{word.stem}" if negated(words, at) else word.stem for at, word in enumerate(words)]
    names += [f"{first.stem} {second.stem}" for first, second in pairwise(words)]
    names += [f"^{word.stem}" for word in words if word.after_pause]
    return dict.fromkeys(names, max(len(words), 2) ** -0.25)
