"""Playing an experiment's games in batches, wherever there are hands for them."""

import time
from collections import deque
from collections.abc import Generator
from random import SystemRandom

from msgspec import Struct

from backline.engine.questions import BadQuestion, Experiment
from backline.engine.tally import Tally
from backline.games import find_game
from backline.lab.crews import Crew, Pending, hire
from backline.lab.report import Report, Sample

MOST_GAMES = 10**12
_SECONDS_A_BATCH = 0.25
"""Long enough to hide the cost of sending it, and short enough for Ctrl-C and the progress bar."""
_MOST_BATCHES_A_SECOND = 20
"""A big cluster gets longer ones, or it would wait on the process that sends them."""
_BATCHES_A_HAND = 3

Batch = tuple[Tally, float]
"""Some games, and the seconds that they took."""


class Run(Struct, frozen=True):
    slug: str
    experiment: Experiment
    games: int
    seed: int

    @classmethod
    def of(cls, slug: str, experiment: Experiment, games: int | None, seed: int | None) -> "Run":
        games = experiment.games if games is None else games
        if not (isinstance(games, int) and 1 <= games <= MOST_GAMES):
            raise BadQuestion(f"games must be a whole number from 1 to {MOST_GAMES:,}, not {games!r}.")
        if not isinstance(seed, int | None):
            raise BadQuestion(f"seed must be a whole number, not {seed!r}.")
        return cls(slug, experiment, games, SystemRandom().randrange(1_000_000) if seed is None else seed)

    def play(self, numbers: range) -> Batch:
        game, began = find_game(self.slug), time.perf_counter()
        tally = Tally.of(self.experiment.play(game, each, self.seed * MOST_GAMES + each) for each in numbers)
        return tally, time.perf_counter() - began

    def tallies(self, jobs: int, scheduler: str | None = None) -> Generator[Tally]:
        """The running total. Batches count in order, so each total is that of a shorter run."""
        if not (isinstance(jobs, int) and jobs >= 1):
            raise BadQuestion(f"jobs must be a whole number from 1 up, not {jobs!r}.")
        with hire(min(jobs, self.games), scheduler) as crew:
            yield from self._share_out(crew)

    def finish(self, jobs: int, scheduler: str | None = None) -> Report:
        return self.report(deque(self.tallies(jobs, scheduler), maxlen=1).pop())

    def report(self, tally: Tally) -> Report:
        return Report(self.experiment.findings(tally), Sample(tally.games, self.games, self.seed))

    def _share_out(self, crew: Crew) -> Generator[Tally]:
        total, sent, size = Tally(), 0, 1
        pending: deque[Pending[Batch]] = deque()
        while total.games < self.games:
            hands = crew.hands()
            room = hands * _BATCHES_A_HAND
            while sent < self.games and len(pending) < room:
                # Batches shrink towards the end, so that all hands finish together.
                numbers = range(sent, sent + max(1, min(size, (self.games - sent) // room)))
                pending.append(crew.send(self.play, numbers))
                sent = numbers.stop
            tally, seconds = pending.popleft()()
            size = next_size(tally.games, seconds, hands)
            total += tally
            yield total


def next_size(games: int, seconds: float, hands: int = 1) -> int:
    """Of a batch, given how the last one went. One quick game must not be taken for the rule."""
    wanted = max(_SECONDS_A_BATCH, hands / _MOST_BATCHES_A_SECOND)
    return max(1, min(8 * games, int(games * wanted / max(seconds, 1e-6))))
