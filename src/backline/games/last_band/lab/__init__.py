"""What The Last Band answers the lab."""

from functools import partial

from backline.engine.questions import Questions
from backline.games.last_band.catalogue import Catalogue
from backline.games.last_band.lab import simulation, song_odds, study


def questions(catalogue: Catalogue) -> Questions:
    return Questions(
        odds=partial(song_odds.song_odds, catalogue),
        simulation=partial(simulation.simulation, catalogue),
        study=partial(study.study, catalogue),
    )
