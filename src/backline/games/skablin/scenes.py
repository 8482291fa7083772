"""The SMM between fights: setting scenes, painting the map, resting the band and handing out instruments."""

from collections.abc import Iterator
from itertools import filterfalse

from backline.engine.asks import Answer, Ask, Offer, Seat
from backline.engine.fields import Flag, OneOf, Option, Text
from backline.engine.reuse import reused
from backline.engine.rules import Draft
from backline.engine.squares import Square, Squares
from backline.games.skablin import enemies, instruments, movement
from backline.games.skablin import events as e
from backline.games.skablin.board import LEGEND, Board
from backline.games.skablin.deeds import smm_offer
from backline.games.skablin.fighters import FighterId
from backline.games.skablin.state import Gig

_SAME_MAP = Option("", "Keep this map")
_TERRAIN = OneOf(
    "terrain", "Paint", tuple(Option(each, each.capitalize()) for each in LEGEND.values()), "wall"
)


def offers(gig: Gig) -> Iterator[Offer]:
    smm = gig.smm
    if gig.settings.map:
        yield from _map_offers(smm, gig.board, gig.options(), gig.taken())
    for fighter in gig.standing("band"):
        yield from _giving(fighter.id, smm, fighter.name, fighter.owned)
    if not gig.fight:
        yield from _between_fights(smm, gig.catalogue.boards)


@reused
def _map_offers(
    smm: Seat | None, board: Board, standing: tuple[Option, ...], taken: set[Square]
) -> list[Offer]:
    offers = [
        smm_offer(
            smm, "paint", "Paint", _TERRAIN, Squares("at", "Squares", board.squares, len(board.squares))
        )
    ]
    if standing and (free := tuple(filterfalse(taken.__contains__, board.floor))):
        who = OneOf("who", "Whom", standing, standing[0].value)
        offers.append(smm_offer(smm, "place", "Place", who, Squares("at", "Where", free)))
    return offers


@reused
def _giving(who: FighterId, smm: Seat | None, name: str, owned: tuple[str, ...]) -> list[Offer]:
    if not (new := tuple(each for each in instruments.OPTIONS if each.value not in owned)):
        return []
    instrument = OneOf("instrument", f"Give {name}", new, new[0].value)
    return [smm_offer(smm, "give", "Hand out an instrument", instrument, about=who)]


@reused
def _between_fights(smm: Seat | None, boards: tuple[Board, ...]) -> list[Offer]:
    maps = (_SAME_MAP, *(Option(each.name, each.name) for each in boards))
    scene = (
        Text("title", "Title", 60),
        Text("text", "What the band sees (optional)", 600, optional=True, multiline=True),
        OneOf("map", "Map", maps, _SAME_MAP.value),
        Flag("keep_enemies", "Keep the enemies who are here"),
    )
    return [smm_offer(smm, "scene", "Set a scene", *scene), smm_offer(smm, "rest", "Rest the band")]


def set_scene(draft: Draft[Gig], _ask: Ask, answer: Answer) -> None:
    if not answer["keep_enemies"]:
        enemies.clear(draft)
    draft.record(e.SceneSet(answer["title"]))
    if answer["text"]:
        draft.record(e.Narrated(answer["text"], headline=True))
    for board in draft.state.catalogue.boards:
        if board.name == answer["map"]:
            lay(draft, board)


def lay(draft: Draft[Gig], board: Board) -> None:
    """Each side comes in at its own end. The hidden go last, so that nobody is seen to make room for them."""
    draft.record(e.BoardLaid(board))
    taken: set[Square] = set()
    for fighter in sorted(draft.state.standing(), key=lambda each: each.hidden):
        square = board.room_near(board.band if fighter.seat else board.enemies, taken)
        taken.add(square)
        draft.record(e.Moved(fighter.id, square, "placed", audience=draft.state.witnesses(fighter)))


def paint(draft: Draft[Gig], _ask: Ask, answer: Answer) -> None:
    draft.record(e.Painted(answer["at"], answer["terrain"]))
    movement.fall(draft, painted=True)


def place(draft: Draft[Gig], _ask: Ask, answer: Answer) -> None:
    audience = draft.state.witnesses(draft.state.fighters[answer["who"]])
    draft.record(e.Moved(answer["who"], answer["at"][0], "placed", audience=audience))


def give(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    draft.record(e.InstrumentGiven(ask.about, answer["instrument"]))


def rest(draft: Draft[Gig], _ask: Ask, _answer: Answer) -> None:
    draft.record(e.Rested(tuple(each.id for each in draft.state.standing("band"))))
