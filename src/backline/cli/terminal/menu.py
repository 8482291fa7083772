"""What a player can start by typing a slash and its kind."""

from collections.abc import Iterable, Sequence
from typing import Any

from backline.engine.asks import HOST, Ask, Offer, Prompt, Seat
from backline.engine.position import Position
from backline.engine.refusals import NotOffered
from backline.engine.text import listed

OWN_COMMANDS = {
    "look": "Show how things stand",
    "rules": "How to play, or one rule: /rules TERM",
    "back": "Go back without answering",
    "quit": "Stop. The game is not saved",
}
_NEEDS_OTHER_PEOPLE = ("leave", "lock", "share-hosting")


class Menu:
    """A terminal's player holds one seat, and hosts."""

    def __init__(self, position: Position[Any, Any], seat: Seat, device: str) -> None:
        self.prompts = position.prompts(seat)
        own = [each for each in position.offers(seat, device) if each.kind not in _NEEDS_OTHER_PEOPLE]
        hosts = [
            each
            for each in position.offers(HOST, device)
            if each.kind not in (*_NEEDS_OTHER_PEOPLE, *(mine.kind for mine in own))
            and (each.kind, each.about) != ("unseat", seat)
        ]
        self.everything = _by_kind((*self.prompts[1:], *own, *hosts))
        # The game's own offers are worth a reminder at every prompt; the table's and the host's can wait.
        self.at_hand = _by_kind((*self.prompts[1:], *(each for each in own if type(each) is Offer)))
        if position.progress.phase != "playing" or not (self.prompts or self.at_hand):
            self.at_hand = self.everything

    @property
    def prompt(self) -> Prompt | None:
        return self.prompts[0] if self.prompts else None

    def find(self, typed: str) -> str:
        """The kind or command that starts like this."""
        names = [*self.everything, *OWN_COMMANDS]
        found = [typed] if typed in names else [name for name in names if name.startswith(typed)]
        if len(found) == 1:
            return found[0]
        if found and typed:
            raise NotOffered(f"That could be {listed((f'/{name}' for name in found), 'or')}.")
        raise NotOffered(f"There is no /{typed[:30]} now. Type ? for what you can do.")


def title(asks: Sequence[Ask]) -> str:
    """Of all the asks of one kind."""
    titles = list(dict.fromkeys(ask.title for ask in asks))
    return ", ".join(titles[:2]) + (f" and {len(titles) - 2} more" if titles[2:] else "")


def _by_kind(asks: Iterable[Ask]) -> dict[str, list[Ask]]:
    kinds: dict[str, list[Ask]] = {}
    for ask in asks:
        kinds.setdefault(ask.kind, []).append(ask)
    return kinds
