"""Everything that the campaign is waiting for. None of it holds up anything else."""

from collections.abc import Iterator, Sequence

from backline.engine.asks import Prompt
from backline.engine.reuse import shared
from backline.games.lonely_world import agenda, choosers, declaring, harm, sessions, settling, survivors
from backline.games.lonely_world.state import Campaign


@shared
def prompts(world: Campaign) -> Sequence[Prompt]:
    """For every seat, the most pressing first."""
    return tuple(_prompts(world))


def _prompts(world: Campaign) -> Iterator[Prompt]:
    if world.phase == "over":
        return
    yield from harm.prompts(world)
    for move in world.moves.values():
        if settling.can_settle(world, move):
            yield settling.settle_prompt(move)
        yield from filter(None, (choosers.prompt(world, move, task) for task in agenda.due(world, move)))
    for call in world.calls.values():
        yield declaring.called_prompt(world, call) if call.aids is None else settling.plea_prompt(world, call)
    for seat in world.debriefing:
        yield sessions.debrief_prompt(world, seat)
    for seat in world.vacant:
        yield survivors.prompt(world, seat)
