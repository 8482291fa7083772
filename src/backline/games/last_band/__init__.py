"""The Last Band, by Kyle Willey: a karaoke death race."""

from functools import partial
from importlib.resources import files

from backline.engine.bots import random_bot
from backline.engine.content import load_toml
from backline.engine.game import Game
from backline.engine.rulebook import Rulebook
from backline.games.last_band.bots import greedy, quick_start
from backline.games.last_band.catalogue import load_catalogue
from backline.games.last_band.fold import FOLDS
from backline.games.last_band.glance import glance
from backline.games.last_band.lab import questions
from backline.games.last_band.narration import NARRATOR
from backline.games.last_band.planner import planner
from backline.games.last_band.rules import LastBandRules
from backline.games.last_band.stakes import stakes
from backline.games.last_band.state import LANTERN, Show
from backline.games.last_band.view import PUBLIC, ShowView

_CONTENT = files(__name__) / "content"
CATALOGUE = load_catalogue(_CONTENT)

GAME: Game[Show, ShowView] = Game(
    slug="last-band",
    title="The Last Band",
    tagline="A karaoke death race. Sing your rivals off the track, and go out with a bang.",
    players="1 to 8 players",
    credit="An unofficial adaptation of The Last Band by Kyle Willey, under CC BY-NC-SA 3.0.",
    rules=LastBandRules(CATALOGUE),
    events=FOLDS.events,
    narrate=NARRATOR.narrate,
    rulebook=load_toml(_CONTENT / "rulebook.toml", Rulebook),
    bots={"greedy": greedy, "random": random_bot, "planner": planner},
    levels={"random": "Easy", "greedy": "Normal", "planner": "Hard"},
    quick_start=partial(quick_start, CATALOGUE),
    public_view=PUBLIC,
    glance=glance,
    stakes=stakes,
    rollers={LANTERN: "The Lantern"},
    questions=questions(CATALOGUE),
)
