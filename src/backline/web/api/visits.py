"""Counting a program that polls as present, since bots don't play to an empty room."""

import asyncio

from backline.web.room import Room, Viewer

SECONDS_PRESENT = 30


class _Visit(Viewer):
    timer: asyncio.TimerHandle


def visit(room: Room, device: str) -> None:
    """Only a host's or a player's counts, so that there are never more visits than people."""
    if not room.table.position.roster.knows(device):
        return
    found = next((each for each in room.viewers if isinstance(each, _Visit) and each.device == device), None)
    if found:
        found.timer.cancel()
    else:
        room.enter(found := _Visit(device, audible=False))
    found.timer = asyncio.get_running_loop().call_later(SECONDS_PRESENT, room.leave, found)
