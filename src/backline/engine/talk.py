"""Table talk, for games that are a conversation: chat, narration, whispers and a referee's notes."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from backline.engine.asks import Answer, Offer, Seat
from backline.engine.fields import OneOf, Option, Text
from backline.engine.log import TableEvent
from backline.engine.rules import Draft, Part
from backline.engine.seats import NotesSaved, Roster

if TYPE_CHECKING:
    from backline.engine.position import Position

_WORDS = Text("text", "What you say", longest=2000)
_LONGEST_NOTES = 10_000


class Said(TableEvent, frozen=True):
    seat: Seat
    speaker: str
    text: str
    narration: bool = False
    whispered_to: str = ""


class TalkOffer(Offer, frozen=True):
    pass


def offers(roster: Roster, parts: Mapping[Seat, Part], seat: Seat) -> Iterator[TalkOffer]:
    yield TalkOffer("say", seat, "say", "Say something", (_WORDS,))
    referee = parts[seat].referee
    # Whispers pass between the referee and a player, in either direction.
    listeners = tuple(Option(other, part.title) for other, part in parts.items() if part.referee != referee)
    if listeners:
        to = OneOf("to", "To", listeners, listeners[0].value)
        yield TalkOffer("whisper", seat, "whisper", "Whisper", (to, _WORDS))
    if referee:
        kept = roster.notes.get(seat, "")
        notes = Text(
            "notes", "Notes, for your eyes only", _LONGEST_NOTES, kept, optional=True, multiline=True
        )
        yield TalkOffer("notes", seat, "notes", "Private notes", (notes,))


def decide(position: "Position[Any, Any]", draft: Draft[Any], offer: TalkOffer, answer: Answer) -> None:
    seat, part = offer.seat, position.part(offer.seat)
    if offer.kind == "say":
        draft.record(Said(seat, part.title, answer["text"], narration=part.referee))
    elif offer.kind == "whisper":
        listener = position.part(answer["to"]).title
        draft.record(
            Said(seat, part.title, answer["text"], whispered_to=listener, audience=(seat, answer["to"]))
        )
    else:
        draft.record(NotesSaved(seat, answer["notes"], audience=(seat,)))
