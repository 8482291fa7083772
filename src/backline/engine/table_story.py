"""The table's own events in words."""

from typing import TYPE_CHECKING, Any

from backline.engine import past, seats
from backline.engine.log import TableEvent
from backline.engine.talk import Said
from backline.engine.text import listed
from backline.engine.told import Told

if TYPE_CHECKING:
    from backline.engine.position import Position


def narrate(position: "Position[Any, Any]", event: TableEvent) -> Told | None:
    if isinstance(event, Said):
        if event.whispered_to:
            return Told(f"{event.speaker} whispers to {event.whispered_to}: {event.text}", "secret")
        return Told(event.text) if event.narration else Told(f"{event.speaker}: {event.text}", "voice")
    text = _of_seats(position, event) or _of_settings(event) or _of_undoing(event)
    return Told(text, "aside") if text else None


def _of_seats(position: "Position[Any, Any]", event: TableEvent) -> str | None:
    match event:
        case seats.SeatTaken() if event.holder.bot:
            bots = sum(held.bot is not None for held in position.roster.holders.values())
            return "A bot joins." if bots == 1 else f"Another bot joins, making {bots}."
        case seats.SeatTaken():
            return f"{event.holder.name} joins."
        case seats.SeatHandedOver():
            who = "A bot" if event.holder.bot else event.holder.name
            return f"{who} takes over from {event.was}: {position.part(event.seat).title}."
        case seats.SeatReclaimed():
            return f"{event.holder.name} is back in their seat, with the host’s approval."
        case seats.SeatRemoved():
            return f"The host removes {event.was}." if event.by_host else f"{event.was} leaves."
        case seats.HostAdded() if event.name:
            return f"{event.name} can now host."
        case seats.StoodIn():
            return f"The host has a bot answer for {event.name}."
    return None


def _of_settings(event: TableEvent) -> str | None:
    match event:
        case seats.LockChanged():
            return "The room is locked." if event.locked else "The room is open again."
        case seats.RealDiceSet():
            return "The table takes up real dice." if event.on else "Backline rolls the dice again."
        case seats.RollAnswered() if event.faces:
            return f"{event.by} types a real roll: {listed(map(str, event.faces))}."
        case seats.Exported():
            return f"{event.by} exports this game, with all its secrets."
    return None


def _of_undoing(event: TableEvent) -> str | None:
    match event:
        case past.Undone():
            what = f"{event.whose or 'their own'} last move" + (" and what followed" if event.more else "")
            return f"{event.by} undoes {what}" + (", dice included." if event.dice else ".")
        case past.UndoAsked():
            return f"{event.by} asks to undo their last move."
        case past.UndoRefused():
            return f"{event.by} lets {event.asker}’s move stand."
    return None
