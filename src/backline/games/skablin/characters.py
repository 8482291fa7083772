"""Making a character: choose or roll a name, clothes, a row of stats and an instrument."""

from collections.abc import Iterator

from msgspec.structs import replace

from backline.engine.asks import Answer, Ask, Offer, Prompt, Seat
from backline.engine.dice import Roll
from backline.engine.fields import OneOf, Option, Text
from backline.engine.rules import Draft
from backline.games.skablin import events as e
from backline.games.skablin import instruments
from backline.games.skablin.deeds import unique
from backline.games.skablin.fighters import LONGEST_LOOK, LONGEST_NAME, Fighter, Stats
from backline.games.skablin.instruments import INSTRUMENTS
from backline.games.skablin.state import Audition, Gig

ROLL = Option("roll", "Roll it")


def prompts(gig: Gig, seat: Seat) -> Iterator[Prompt]:
    player = gig.players[seat]
    if gig.character(seat) or player.audition:
        return
    rows = (Option(str(number), str(row)) for number, row in enumerate(gig.catalogue.rows, 1))
    fields = (
        Text("name", "Cool name", LONGEST_NAME, optional=True),
        Text("clothes", "Cool clothes", LONGEST_LOOK, optional=True),
        OneOf("instrument", "Instrument", (ROLL, *instruments.OPTIONS), ROLL.value),
        OneOf("row", "Stats", (ROLL, *rows), ROLL.value),
    )
    yield Prompt(f"create:{gig.encores}:{player.characters_lost}", seat, "create", "Join the band", fields)


def offers(gig: Gig, seat: Seat) -> Iterator[Offer]:
    if gig.phase == "lobby" and gig.character(seat):
        yield Offer("start-over", seat, "start-over", "Start over")


def create(draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
    row = None if answer["row"] == ROLL.value else draft.state.catalogue.rows[int(answer["row"]) - 1]
    instrument = None if answer["instrument"] == ROLL.value else answer["instrument"]
    draft.record(
        e.Auditioned(ask.seat, Audition(answer["name"] or None, answer["clothes"] or None, row, instrument))
    )


def start_over(draft: Draft[Gig], ask: Ask, _answer: Answer) -> None:
    draft.record(e.CharacterScrapped(ask.seat))


def rolls(gig: Gig) -> Iterator[Roll]:
    for seat, player in gig.players.items():
        if player.audition:
            blanks = [part for part in Audition.__struct_fields__ if getattr(player.audition, part) is None]
            yield from (
                Roll(
                    seat,
                    1,
                    len(_table(gig, part)),
                    f"character:{part}",
                    f"Roll for your {'stats' if part == 'row' else part}",
                )
                for part in blanks[:1]
            )


def rolled(draft: Draft[Gig], roll: Roll, face: int) -> None:
    gig, part = draft.state, roll.about.removeprefix("character:")
    table = _table(gig, part)
    # A name or an outfit that the band has had already passes to the next in the table.
    used = {
        *gig.fallen,
        *(word for each in gig.fighters.values() if each.seat for word in (each.name, each.look)),
    }
    onward = table[face - 1 :] + table[: face - 1]
    result = next((each for each in onward if each not in used or part == "instrument"), onward[0])
    audition = replace(gig.players[roll.roller].audition or Audition(), **{part: result})
    draft.record(e.Auditioned(roll.roller, audition, face, roll.sides))


def admit(draft: Draft[Gig]) -> None:
    """Every finished character walks on at once, fight or no fight."""
    for seat, player in draft.state.players.items():
        made, gig = player.audition, draft.state
        if made and made.name and made.clothes and made.row and made.instrument:
            stats = Stats(made.row.strength, made.row.dexterity, made.row.mind)
            fighter = Fighter(
                f"character-{gig.next_id}",
                unique(made.name, (each.name for each in gig.fighters.values() if each.in_sight)),
                made.clothes,
                stats,
                stats.max_health,
                gig.board.room_near(gig.board.band, gig.taken()),
                seat,
                made.instrument,
                owned=(made.instrument,),
            )
            draft.record(e.CharacterJoined(gig.next_id, fighter))


def _table(gig: Gig, part: str) -> tuple[object, ...]:
    tables: dict[str, tuple[object, ...]] = {
        "name": gig.catalogue.wardrobe.names,
        "clothes": gig.catalogue.wardrobe.clothes,
        "row": gig.catalogue.rows,
        "instrument": INSTRUMENTS,
    }
    return tables[part]
