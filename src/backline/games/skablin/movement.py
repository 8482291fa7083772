"""Walking, the Bass's walls and liquids, and bumping into what is hidden."""

from collections.abc import Iterator, Mapping

from backline.engine.asks import Answer, Ask, Offer
from backline.engine.rules import Draft
from backline.engine.squares import Square, Squares
from backline.games.skablin import events as e
from backline.games.skablin.board import ADJACENT, MOVE, Route, routes, steps
from backline.games.skablin.deeds import ask_ruling, offer_for, reveal, spend
from backline.games.skablin.fighters import Fighter
from backline.games.skablin.instruments import GUITAR_SPEED
from backline.games.skablin.state import Gig

Reach = Mapping[Square, Route]


def speed(fighter: Fighter) -> int:
    """In squares."""
    return 0 if fighter.rooted else MOVE * (GUITAR_SPEED if fighter.plays("Guitar") else 1)


def reach(gig: Gig, fighter: Fighter) -> Reach:
    """Where it could end its move, nearest first, as far as its seat knows."""
    if not gig.settings.map or fighter.turn.moved:
        return {}
    others = gig.known_to(fighter)
    opponents = frozenset(each.square for each in others if each.side != fighter.side)
    taken = {fighter.square, *(each.square for each in others)}
    found = routes(gig.board, fighter.square, speed(fighter), opponents, climbing=fighter.plays("Bass"))
    return {square: route for square, route in found.items() if square not in taken}


def approach(gig: Gig, fighter: Fighter, target: Fighter, within: Reach) -> Route | None:
    """The shortest way to get adjacent: empty if it already is, `None` if it can't."""
    if gig.within(ADJACENT, fighter, target):
        return ()
    return next((route for end, route in within.items() if steps(end, target.square) <= ADJACENT), None)


def offers(gig: Gig, fighter: Fighter, within: Reach) -> Iterator[Offer]:
    if within:
        yield offer_for(gig, fighter, "move", "Move", Squares("to", "Move to", tuple(within)))


def move(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    fighter = draft.state.fighters[ask.about]
    walk(draft, fighter, reach(draft.state, fighter)[answer["to"][0]])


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
