"""Cutting a line into clauses, and finding the part of each that could be an effect phrase."""

from collections.abc import Iterator, Sequence

from backline.games.last_band.phrases import grammar
from backline.games.last_band.phrases.families import hits
from backline.games.last_band.phrases.targets import named_at
from backline.games.last_band.phrases.words import Word


def cuts(words: Sequence[Word]) -> set[int]:
    """The words that a phrase may start at: not those inside an idiom or after a hyphen."""
    inside = {at for hit in hits(words) for at in range(hit.start + 1, hit.end)}
    return {at for at, word in enumerate(words) if word.after_pause or not (word.joined or at in inside)}


def clauses(words: Sequence[Word], taken: set[int]) -> Iterator[range]:
    """Runs of words, none of them `taken`, without the conjunctions and ohs round them."""
    allowed = cuts(words)
    start = 0
    for at in range(len(words) + 1):
        if at == len(words) or at in taken or (at in allowed and _starts_clause(words, start, at)):
            if clause := trimmed(words, range(start, at), allowed):
                yield clause
            start = at + (at in taken)


def trimmed(words: Sequence[Word], span: range, allowed: set[int]) -> range:
    start, stop = span.start, span.stop
    while start < stop and words[start].key in _LEADING and (start + 1 in allowed or start + 1 == stop):
        start += 1
    while start < stop and words[stop - 1].key in _TRAILING and stop - 1 in allowed:
        stop -= 1
    return range(start, stop)


def predicate(words: Sequence[Word], clause: range) -> range:
    """The clause without its subject, which is more use as a target.

    The subject stays when a plain verb ties it to someone else, as in "I never liked you", since the
    effect is then in who does what to whom. After an auxiliary the rest can stand alone.
    """
    subject = named_at(words, clause.start)
    key = words[clause.start].key
    if not subject or (len(subject.span) == 1 and key not in grammar.SUBJECTS):
        return clause
    start = subject.span.stop
    while start < clause.stop and words[start].key in grammar.AUXILIARIES and not words[start].joined:
        start += 1
    rest = range(start, clause.stop)
    if not has_content(words, rest) or words[start].joined:
        return clause
    plain_verb = start == subject.span.stop and key not in grammar.CONTRACTED
    if plain_verb and any(_someone_else(words[at].key, subject.target) for at in rest):
        return clause
    return rest


def has_content(words: Sequence[Word], span: range) -> bool:
    return any(words[at].key not in grammar.FUNCTION_WORDS and _is_english(words[at]) for at in span)


_ALSO_CONJUNCTIONS = ("like", "as", "before", "after", "since", "how", "so")
_LEADING = grammar.CONJUNCTIONS | grammar.FILLERS
_TRAILING = (grammar.DANGLING | grammar.FILLERS) - {"now", "well", "baby", "babe", "then", "so", "cause"}


def _is_english(word: Word) -> bool:
    return "a" <= word.key[0] <= "z"


def _someone_else(key: str, subject: str) -> bool:
    return key not in grammar.IMPERSONAL and grammar.PRONOUNS.get(key, subject) != subject


def _starts_clause(words: Sequence[Word], start: int, at: int) -> bool:
    key = words[at].key
    ahead = words[at + 1 : at + 3]
    if words[at].after_pause:
        return True
    if words[at - 1].key in grammar.AUXILIARIES | grammar.NEGATORS and key in grammar.SUBJECTS:
        # A question, as in "why don't you run".
        return False
    if key in grammar.COORDINATORS:
        # "Beg and scream" is one thought; "lock the door and close your eyes" is two.
        return at - start >= 2 and len(ahead) == 2 and not any(word.after_pause for word in ahead)
    if key in _ALSO_CONJUNCTIONS:
        return bool(ahead) and ahead[0].key in grammar.SUBJECTS.keys() - grammar.AMBIGUOUS_CASE
    if key in grammar.AMBIGUOUS_CASE:
        return bool(ahead) and ahead[0].key in grammar.AUXILIARIES and at - start >= 2
    return key in grammar.CONJUNCTIONS or (key in grammar.SUBJECTS and at - start >= 2)
