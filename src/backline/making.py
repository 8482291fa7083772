"""The parts from which another package makes a game. Public, as far as docs/new-games.md describes them."""

from backline.engine.asks import CROWD, HOST, Ask, Command, Offer, Prompt
from backline.engine.bots import Outlook
from backline.engine.dice import Roll
from backline.engine.fields import Flag, Number, OneOf, Option, SomeOf, Text
from backline.engine.game import Game
from backline.engine.log import Event
from backline.engine.rulebook import Rulebook
from backline.engine.rules import Draft, Part, Progress, Rules
from backline.engine.told import Told

__all__ = [
    "CROWD",
    "HOST",
    "Ask",
    "Command",
    "Draft",
    "Event",
    "Flag",
    "Game",
    "Number",
    "Offer",
    "OneOf",
    "Option",
    "Outlook",
    "Part",
    "Progress",
    "Prompt",
    "Roll",
    "Rulebook",
    "Rules",
    "SomeOf",
    "Text",
    "Told",
]
