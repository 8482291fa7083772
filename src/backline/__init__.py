"""Backline plays small tabletop games. Only the names exported here are public."""

from importlib import import_module

TYPE_CHECKING = False  # Even `typing` takes long enough to load for a Ctrl-C to land in it.
if TYPE_CHECKING:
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

_HOMES = {
    "CROWD": "backline.engine.asks",
    "HOST": "backline.engine.asks",
    "Command": "backline.engine.asks",
    "Offer": "backline.engine.asks",
    "Prompt": "backline.engine.asks",
    "Outlook": "backline.engine.bots",
    "BadQuestion": "backline.engine.questions",
    "InvalidAnswer": "backline.engine.refusals",
    "NotOffered": "backline.engine.refusals",
    "Refusal": "backline.engine.refusals",
    "UnknownGame": "backline.games",
    "odds": "backline.lab.asking",
    "simulate": "backline.lab.asking",
    "study": "backline.lab.asking",
    "RunFailed": "backline.lab.crews",
    "Report": "backline.lab.report",
    "Table": "backline.library",
}


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # A type checker that saw this would accept any name.

    def __getattr__(name: str) -> object:
        """Names load on first use, since the command can't catch a Ctrl-C until this file has run."""
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(_HOMES[name]), name)
        return globals()[name]
