"""Backline plays small tabletop games. Only the names exported here are public."""

from backline.engine.asks import CROWD, HOST, Command, Offer, Prompt
from backline.engine.bots import Outlook
from backline.engine.questions import BadQuestion
from backline.engine.refusals import InvalidAnswer, NotOffered, Refusal
from backline.games import UnknownGame
from backline.lab.asking import odds, simulate, study
from backline.lab.crews import RunFailed
from backline.lab.report import Report
from backline.library import Table

__all__ = [
    "CROWD",
    "HOST",
    "BadQuestion",
    "Command",
    "InvalidAnswer",
    "NotOffered",
    "Offer",
    "Outlook",
    "Prompt",
    "Refusal",
    "Report",
    "RunFailed",
    "Table",
    "UnknownGame",
    "odds",
    "simulate",
    "study",
]
