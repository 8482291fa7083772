"""Lonely World, by Taylor White: survivors of an invasion, and an MC."""

from backline.engine.content import load_toml
from backline.engine.game import Game
from backline.engine.rulebook import Rulebook
from backline.games.lonely_world.bots import quick_start, steady
from backline.games.lonely_world.catalogue import CONTENT
from backline.games.lonely_world.fold import FOLDS
from backline.games.lonely_world.glance import glance, name_of
from backline.games.lonely_world.lab import QUESTIONS
from backline.games.lonely_world.narration import NARRATOR
from backline.games.lonely_world.rules import LonelyWorldRules
from backline.games.lonely_world.stakes import stakes
from backline.games.lonely_world.state import Campaign
from backline.games.lonely_world.view import PUBLIC, CampaignView

GAME: Game[Campaign, CampaignView] = Game(
    slug="lonely-world",
    title="Lonely World",
    tagline="Something came, and almost everyone is gone. Tell the story of who is left.",
    players="1 to 6 survivors and an MC",
    credit="An unofficial adaptation of the basic moves of Lonely World, by Taylor White.",
    rules=LonelyWorldRules(),
    events=FOLDS.events,
    narrate=NARRATOR.narrate,
    rulebook=load_toml(CONTENT / "rulebook.toml", Rulebook),
    bots={"steady": steady},
    quick_start=quick_start,
    public_view=PUBLIC,
    glance=glance,
    name_of=name_of,
    stakes=stakes,
    conversation=True,
    questions=QUESTIONS,
)
