"""Starting and ending the evening, and the table's settings."""

from collections.abc import Iterator

from backline.engine.asks import Answer, Ask, Offer, Seat
from backline.engine.fields import Flag, OneOf, Option, Text
from backline.engine.rules import Draft
from backline.games.skablin import crates, enemies, fights, movement, scenes
from backline.games.skablin import events as e
from backline.games.skablin.state import Gig, Settings

_ENDING = (
    OneOf("outcome", "How did it go?", (Option("triumph", "A triumph"), Option("flop", "A flop")), "triumph"),
    Text("text", "Last words (optional)", 600, optional=True, multiline=True),
)


def offers(gig: Gig, seat: Seat) -> Iterator[Offer]:
    """For both the host and the SMM."""
    if gig.phase == "over":
        yield Offer("encore", seat, "encore", "Encore! Play again")
        return
    if gig.phase == "lobby" and gig.smm and gig.players:
        yield Offer("start", seat, "start", "Start the gig")
    settings = (
        Flag("map", "Fight on a map", gig.settings.map),
        Flag("defense_as_printed", "Defense as printed: a high roll hurts", gig.settings.defense_as_printed),
    )
    yield Offer("settings", seat, "settings", "Table settings", settings)
    yield crates.offer(seat)
    if gig.phase == "playing":
        yield Offer("finish", seat, "finish", "End the evening", _ENDING, drastic=True)


def start(draft: Draft[Gig], _ask: Ask, _answer: Answer) -> None:
    draft.record(e.GigStarted())


def encore(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    enemies.clear(draft)
    draft.record(e.GigStarted(encore=True))
    scenes.rest(draft, ask, answer)


def finish(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    if draft.state.fight:
        fights.end(draft, ask, answer)
    draft.record(e.GigEnded(answer["outcome"], answer["text"]))


def change_settings(draft: Draft[Gig], _ask: Ask, answer: Answer) -> None:
    draft.record(e.SettingsChanged(Settings(**answer)))
    movement.fall(draft, painted=True)
