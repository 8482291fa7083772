"""Getting a proposer."""

from collections.abc import Callable
from functools import cache

from backline.games.last_band.phrases.lexicon import LexiconJudge
from backline.games.last_band.phrases.marking import Marker
from backline.games.last_band.phrases.proposals import Proposer


@cache
def lexicon() -> Proposer:
    judge = LexiconJudge.shipped()
    return Marker(judge, judge)


def best(progress: Callable[[str], None] | None = None) -> tuple[Proposer, str]:  # noqa: ARG001
    return lexicon(), "Phrases are proposed by the lexicon, which is for English."


class Standby:
    def current(self) -> tuple[Proposer, str]:
        return best()
