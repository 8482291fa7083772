"""What The Last Band answers the lab."""

from functools import partial

from backline.engine.questions import Questions
from backline.games.last_band.catalogue import Catalogue
from backline.games.last_band.lab.simulation import simulation
from backline.games.last_band.lab.song_odds import song_odds
from backline.games.last_band.lab.study import study


def questions(catalogue: Catalogue) -> Questions:
    return Questions(partial(song_odds, catalogue), partial(simulation, catalogue), partial(study, catalogue))
