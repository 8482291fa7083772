"""Skablin Laws of Gaming: a ska band with martial arts."""

from importlib.resources import files

from backline.engine.content import load_toml
from backline.engine.game import Game
from backline.engine.rulebook import Rulebook
from backline.games.skablin.bots import quick_start, roadie
from backline.games.skablin.catalogue import load_catalogue
from backline.games.skablin.fold import FOLDS
from backline.games.skablin.glance import glance, name_of
from backline.games.skablin.lab import questions
from backline.games.skablin.narration import NARRATOR
from backline.games.skablin.rules import SkablinRules
from backline.games.skablin.stakes import stakes
from backline.games.skablin.state import Gig
from backline.games.skablin.view import PUBLIC, GigView

_CONTENT = files(__name__) / "content"
CATALOGUE = load_catalogue(_CONTENT)

GAME: Game[Gig, GigView] = Game(
    slug="skablin",
    title="Skablin Laws of Gaming",
    tagline="You are a ska band. You know martial arts. Tonight you will need both.",
    players="1 to 8 players, and a referee or a bot",
    credit="An unofficial adaptation of the game from the blog sameissharkinjapanese.blogspot.com.",
    rules=SkablinRules(CATALOGUE),
    events=FOLDS.events,
    narrate=NARRATOR.narrate,
    rulebook=load_toml(_CONTENT / "rulebook.toml", Rulebook),
    bots={"roadie": roadie},
    quick_start=quick_start,
    public_view=PUBLIC,
    glance=glance,
    stakes=stakes,
    name_of=name_of,
    conversation=True,
    questions=questions(CATALOGUE),
)
