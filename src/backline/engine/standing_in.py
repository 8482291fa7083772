"""Answering for someone who has left the room. The game's bot decides, so the host learns no secret."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING, Any

from backline.engine.asks import HOST, Command, Offer, Prompt
from backline.engine.bots import Outlook
from backline.engine.real_dice import RollPrompt
from backline.engine.seating import Seating

if TYPE_CHECKING:
    from backline.engine.position import Position

# A bot may take offers, such as a walk and a blow, before it answers the prompt that ends its turn.
MOST_COMMANDS = 40


class StandInOffer(Offer, frozen=True):
    pass


def offers(seating: Seating) -> Iterator[StandInOffer]:
    """One for every person, since what is asked of them, and whether anything is, may be a secret."""
    if seating.over:
        return
    for other, held in seating.roster.holders.items():
        if not held.bot:
            ask_id = f"stand-in:{other}:{seating.roster.stand_ins}"
            yield StandInOffer(ask_id, HOST, "stand-in", f"Answer for {held.name}", about=other)


def next_command(position: "Position[Any, Any]", prompt: Prompt, rng: Random) -> Command | None:
    """`None` once the prompt is answered, or the bot would wait."""
    if prompt not in position.prompts(prompt.seat):
        return None
    if isinstance(prompt, RollPrompt):
        return prompt.answer()
    return position.game.bots[position.game.default_bot](Outlook(position, prompt.seat), rng)
