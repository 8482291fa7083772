"""The SMM between fights: setting scenes, painting the map, resting the band and handing out instruments."""

from collections.abc import Iterator

from backline.engine.asks import Answer, Ask, Offer
from backline.engine.fields import Flag, OneOf, Option, Text
from backline.engine.rules import Draft
from backline.engine.squares import Square, Squares
from backline.games.skablin import enemies, instruments, movement
from backline.games.skablin import events as e
from backline.games.skablin.board import LEGEND, Board
from backline.games.skablin.deeds import one_of, smm_offer
from backline.games.skablin.state import Gig

_SAME_MAP = Option("", "Keep this map")
_TERRAIN = OneOf(
    "terrain", "Paint", tuple(Option(each, each.capitalize()) for each in LEGEND.values()), "wall"
)


def offers(gig: Gig) -> Iterator[Offer]:
    if gig.settings.map:
        squares = gig.board.squares
        yield smm_offer(gig, "paint", "Paint", _TERRAIN, Squares("at", "Squares", squares, len(squares)))
        if standing := gig.standing():
            taken = gig.taken()
            free = tuple(square for square in squares if square not in taken and gig.board.bears(square))
            if free:
                yield smm_offer(
                    gig, "place", "Place", one_of("who", "Whom", standing), Squares("at", "Where", free)
                )
    for fighter in gig.standing("band"):
        if new := tuple(each for each in instruments.OPTIONS if each.value not in fighter.owned):
            instrument = OneOf("instrument", f"Give {fighter.name}", new, new[0].value)
            yield smm_offer(gig, "give", "Hand out an instrument", instrument, about=fighter.id)
    if not gig.fight:
        maps = (_SAME_MAP, *(Option(each.name, each.name) for each in gig.catalogue.boards))
        yield smm_offer(
            gig,
            "scene",
            "Set a scene",
            Text("title", "Title", 60),
            Text("text", "What the band sees (optional)", 600, optional=True, multiline=True),
            OneOf("map", "Map", maps, _SAME_MAP.value),
            Flag("keep_enemies", "Keep the enemies who are here"),
        )
        yield smm_offer(gig, "rest", "Rest the band")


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
