"""A view in plain text, for a terminal."""

from collections.abc import Iterator
from string import ascii_uppercase

from backline.engine.squares import Square
from backline.engine.text import counted, signed
from backline.games.skablin.arithmetic import PAR, Contest
from backline.games.skablin.board import LEGEND, Board
from backline.games.skablin.fighters import STATS
from backline.games.skablin.view import FighterView, GigView


def glance(view: GigView) -> list[str]:
    fighters = [*view.standing("band"), *view.standing("enemies")]
    tokens = {each.id: "@" if each.id == view.you else str(at) for at, each in enumerate(fighters, 1)}
    lines = [f"{tokens[each.id]:>3}  {_fighter(each)}" for each in fighters]
    if view.sense.lurkers:
        lines.append(f"Your Horn senses {counted(view.sense.lurkers, 'hidden enemy', 'hidden enemies')}.")
    if view.board and fighters and (view.fight or view.backstage or view.standing("enemies")):
        marks = dict.fromkeys(view.sense.lurking_at, "?")
        marks |= {each.square: tokens[each.id] for each in fighters if each.square}
        lines = [*_map(view.board, marks), *lines]
    return [block for block in (_sheet(view), "\n".join(lines), "\n".join(_chances(view))) if block]


def name_of(view: GigView, about: str) -> str:
    if about.isdigit() and (blow := view.blows.get(int(about))):
        about = blow.blow.target
    return view.fighters[about].name if about in view.fighters else ""


def _map(board: Board, marks: dict[Square, str]) -> Iterator[str]:
    yield "   " + "".join(f"{letter:>3}" for letter in ascii_uppercase[: len(board.rows[0])])
    for y, row in enumerate(board.rows):
        yield f"{y + 1:>3}" + "".join(f"{marks.get(Square(x, y), mark):>3}" for x, mark in enumerate(row))
    used = set("".join(board.rows))
    yield "     " + "  ".join(f"{mark} {terrain}" for mark, terrain in LEGEND.items() if mark in used)


def _fighter(fighter: FighterView) -> str:
    stats, switch = fighter.stats, fighter.switch
    notes = (
        fighter.side == "enemies" and "enemy",
        fighter.square and fighter.square.name,
        f"{fighter.health}/{stats.max_health} Health" if stats else f"{fighter.wounds} damage taken",
        fighter.instrument and f"{'playing' if fighter.playing else 'holding'} {fighter.instrument}",
        switch and f"switching to {switch.to}",
        fighter.disarmed and "disarmed",
        fighter.metal and "metal",
        fighter.hidden and "hidden",
    )
    return f"{fighter.name}: {', '.join(each for each in notes if each)}"


def _sheet(view: GigView) -> str:
    if not view.you or not (stats := (you := view.fighters[view.you]).stats):
        return ""
    own = ", ".join(f"{stat.capitalize()} {signed(stats.of(stat))}" for stat in STATS)
    return f"You are {you.name} (@): {own}, Attack {signed(stats.attack)}, Defense {signed(stats.defense)}."


def _chances(view: GigView) -> Iterator[str]:
    for each in view.blows.values():
        if each.blow.target == view.you:
            yield _contest(each.contest)
    for check in view.checks.values():
        if check.check.fighter == view.you:
            yield _contest(check.contest)


def _contest(contest: Contest) -> str:
    roll, mark = " ".join(map(str, ("d20", *contest.bonus))), " ".join(map(str, (PAR, *contest.against)))
    chance = "" if contest.chance is None else f": a {float(contest.chance):.0%} chance"
    return f"Your roll is {roll} against {mark}{chance}."
