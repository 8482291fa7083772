"""What Skablin answers the lab."""

from functools import partial

from backline.engine.questions import Questions
from backline.games.skablin.catalogue import Catalogue
from backline.games.skablin.lab import duels, simulation, study


def questions(catalogue: Catalogue) -> Questions:
    return Questions(
        odds=partial(duels.duel_odds, catalogue),
        simulation=partial(simulation.simulation, catalogue),
        study=partial(study.study, catalogue),
    )
