"""Starting and ending the evening, and the table's settings."""

from collections.abc import Sequence

from backline.engine.asks import Answer, Ask, Offer, Seat
from backline.engine.fields import Flag, OneOf, Option, Text
from backline.engine.reuse import reused
from backline.engine.rules import Draft
from backline.games.skablin import crates, enemies, fights, movement, scenes
from backline.games.skablin import events as e
from backline.games.skablin.state import Gig, Settings

_ENDING = (
    OneOf("outcome", "How did it go?", (Option("triumph", "A triumph"), Option("flop", "A flop")), "triumph"),
    Text("text", "Last words (optional)", 600, optional=True, multiline=True),
)


def offers(gig: Gig, seat: Seat) -> Sequence[Offer]:
    """For both the host and the SMM."""
    return _offers(seat, gig.phase, gig.settings, bool(gig.smm and gig.players))


@reused
def _offers(seat: Seat, phase: str, settings: Settings, quorate: bool) -> Sequence[Offer]:
    if phase == "over":
        return [Offer("encore", seat, "encore", "Encore! Play again")]
    flags = (
        Flag("map", "Fight on a map", settings.map),
        Flag("defense_as_printed", "Defense as printed: a high roll hurts", settings.defense_as_printed),
    )
    always = [Offer("settings", seat, "settings", "Table settings", flags), crates.offer(seat)]
    if phase == "playing":
        return [*always, Offer("finish", seat, "finish", "End the evening", _ENDING, drastic=True)]
    return [Offer("start", seat, "start", "Start the gig"), *always] if quorate else always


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
