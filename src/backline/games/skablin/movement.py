"""Walking, the Bass's walls and liquids, and bumping into what is hidden."""

from collections.abc import Iterator
from itertools import filterfalse

from msgspec import Struct

from backline.engine.asks import Answer, Ask, Offer
from backline.engine.reuse import reused
from backline.engine.rules import Draft
from backline.engine.squares import Square, Squares
from backline.games.skablin import events as e
from backline.games.skablin.board import ADJACENT, MOVE, Board, Route, Trails, around, route_to, trails
from backline.games.skablin.deeds import ask_ruling, offer_for, reveal, spend
from backline.games.skablin.fighters import Fighter, FighterId
from backline.games.skablin.instruments import GUITAR_SPEED
from backline.games.skablin.state import Gig


class Reach(Struct, frozen=True):
    ends: tuple[Square, ...] = ()
    """Where a move could end, nearest first."""
    trails: Trails = {}

    def route_to(self, end: Square) -> Route:
        return route_to(end, self.trails)


_NOWHERE = Reach()


def speed(fighter: Fighter) -> int:
    """In squares."""
    return 0 if fighter.rooted else MOVE * (GUITAR_SPEED if fighter.plays("Guitar") else 1)


def reach(gig: Gig, fighter: Fighter) -> Reach:
    """As far as its seat knows."""
    if not gig.settings.map or fighter.turn.moved:
        return _NOWHERE
    opponents, allies = set[Square](), set[Square]()
    for other in gig.known_to(fighter):
        (allies if other.side == fighter.side else opponents).add(other.square)
    found = _trails(fighter.id, gig.board, fighter.square, speed(fighter), opponents, fighter.plays("Bass"))
    return Reach(tuple(filterfalse({fighter.square, *allies}.__contains__, found)), found)


@reused
def _trails(
    _who: FighterId, board: Board, start: Square, most: int, blocked: set[Square], climbing: bool
) -> Trails:
    """Allies can be walked through, so one side's moves leave each other's trails as they were."""
    return trails(board, start, most, blocked, climbing=climbing)


def can_approach(gig: Gig, fighter: Fighter, target: Fighter, within: Reach) -> bool:
    return gig.within(ADJACENT, fighter, target) or not around(target.square).isdisjoint(within.ends)


def approach(gig: Gig, fighter: Fighter, target: Fighter) -> Route:
    """The shortest way to get adjacent: empty if it already is, or can't."""
    if gig.within(ADJACENT, fighter, target):
        return ()
    within, beside = reach(gig, fighter), around(target.square)
    return next((within.route_to(end) for end in within.ends if end in beside), ())


def offers(gig: Gig, fighter: Fighter, within: Reach) -> Iterator[Offer]:
    if within.ends:
        yield offer_for(gig, fighter, "move", "Move", Squares("to", "Move to", within.ends))


def move(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    fighter = draft.state.fighters[ask.about]
    walk(draft, fighter, reach(draft.state, fighter).route_to(answer["to"][0]))


def walk(draft: Draft[Gig], fighter: Fighter, route: Route) -> None:
    """A hidden enemy on the route ends the move on the last free square before it, and is revealed."""
    gig = draft.state
    lurkers = {each.square: each for each in gig.standing() if each.hidden and each.side != fighter.side}
    bump = next((at for at, square in enumerate(route) if square in lurkers), len(route))
    taken = gig.taken(but=fighter.id)
    free = [square for square in route[:bump] if square not in taken]
    spend(draft, fighter.id, "moved")
    if free:
        draft.record(e.Moved(fighter.id, free[-1], "walked", audience=gig.witnesses(fighter)))
    if bump < len(route):
        reveal(draft, lurkers[route[bump]].id)


def fall(draft: Draft[Gig], *, painted: bool = False) -> None:
    """Whoever is on a wall or a liquid without playing the Bass goes to the nearest free floor."""
    for fighter in draft.state.standing() if draft.state.settings.map else ():
        gig = draft.state
        if gig.board.bears(fighter.square, climbing=fighter.plays("Bass")):
            continue
        if floor := gig.board.nearest_floor(fighter.square, gig.taken()):
            fell = not (painted or fighter.hidden)
            draft.record(
                e.Moved(fighter.id, floor, "fell" if fell else "placed", audience=gig.witnesses(fighter))
            )
            if fell:
                where = "off a wall" if gig.board.terrain[fighter.square] == "wall" else "into the drink"
                ask_ruling(draft, "fall", fighter.id, f"{fighter.name} fell {where}")
