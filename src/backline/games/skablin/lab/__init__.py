"""What Skablin answers the lab."""

from functools import partial

from backline.engine.questions import Questions
from backline.games.skablin.catalogue import Catalogue
from backline.games.skablin.lab.duels import duel_odds
from backline.games.skablin.lab.simulation import simulation
from backline.games.skablin.lab.study import study


def questions(catalogue: Catalogue) -> Questions:
    return Questions(partial(duel_odds, catalogue), partial(simulation, catalogue), partial(study, catalogue))
