"""Backline plays small tabletop games. Only the names exported here are public."""

from backline.engine.asks import CROWD, HOST, Offer, Prompt
from backline.engine.refusals import InvalidAnswer, NotOffered, Refusal
from backline.games import UnknownGame
from backline.library import Table

__all__ = [
    "CROWD",
    "HOST",
    "InvalidAnswer",
    "NotOffered",
    "Offer",
    "Prompt",
    "Refusal",
    "Table",
    "UnknownGame",
]
