"""Reading a file of moves, playbooks and gear, and checking what its shape alone cannot say."""

import re
from collections.abc import Iterable
from typing import Any, get_args

import msgspec
from msgspec.structs import asdict, replace

from backline.engine.content import BadContent, parse_toml
from backline.engine.text import listed, signed, tidy
from backline.games.lonely_world import vocabulary as v
from backline.games.lonely_world.pack_moves import MoveReader, once_each, slug
from backline.games.lonely_world.state import Library

STARTING_STAT = (-2, 2)
STARTING_TOTAL = (2, 3)
_FAULT = re.compile(r"(.*) - at `\$\.(move|playbook|gear)\[(\d+)\]\.?(.*)`")
_LEGAL: dict[str, tuple[str, ...]] = {
    "roll": (*v.STATS, "hx"),
    "stat": v.STATS,
    "by": get_args(v.By),
    "who": get_args(v.Who),
    "until": get_args(v.Until),
    "target": get_args(v.Aim),
    "do": tuple(step.__struct_config__.tag for step in get_args(v.Step)),
}


def read_pack(file: str, text: str, library: Library, reserved: Iterable[str] = ()) -> v.Pack:
    """Its playbooks may use what `library` holds. No move may take a `reserved` id."""
    try:
        pack = _shaped(file, _tidied(parse_toml(file, text, dict)))
    except RecursionError:
        raise BadContent(f"{file}: it is nested too deeply.") from None
    if pack == v.Pack():
        raise BadContent(f"{file}: it has no [[move]], [[playbook]] or [[gear]].")
    moves = tuple(MoveReader(file, move).read() for move in pack.moves)
    once_each(file, "move", (move.id for move in moves))
    once_each(file, "playbook", (playbook.name for playbook in pack.playbooks))
    once_each(file, "gear", (gear.name for gear in pack.gear))
    for move in moves:
        if move.id in reserved:
            raise BadContent(f"{file}: move “{move.name}”, name: a basic move has it. Choose another.")
    known = library.plus(v.Pack(moves, (), pack.gear))
    return v.Pack(moves, tuple(_playbook(file, each, known) for each in pack.playbooks), pack.gear)


def _shaped(file: str, written: dict[str, Any]) -> v.Pack:
    """A fault is placed by the name of its move, playbook or gear, since nobody counts them from 0."""
    try:
        return msgspec.convert(written, v.Pack)
    except msgspec.ValidationError as fault:
        if not (found := _FAULT.fullmatch(str(fault))):
            raise BadContent(f"{file}: {fault}") from None
        cause, kind, at, field = found.groups()
        entry = written[kind][int(at)]
        name = entry.get("name") if isinstance(entry, dict) else None
        place = f"{kind} “{name}”" if name else f"{kind} number {int(at) + 1}"
        legal = _LEGAL.get(field.rpartition(".")[2])
        hint = f" Use {listed(legal, 'or')}." if legal else ""
        raise BadContent(f"{file}: {place}{', ' if field else ''}{field}: {cause}.{hint}") from None


def _tidied(value: Any) -> Any:
    if isinstance(value, dict):
        return {_tidied(key): _tidied(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_tidied(each) for each in value]
    return tidy(value).strip() if isinstance(value, str) else value


def _playbook(file: str, playbook: v.Playbook, known: Library) -> v.Playbook:
    def fault(field: str, cause: str) -> BadContent:
        return BadContent(f"{file}: playbook “{playbook.name}”, {field}: {cause}.")

    def looked_up(field: str, names: Iterable[str], keys: dict[str, str]) -> tuple[str, ...]:
        for name in names:
            if slug(name) not in keys:
                raise fault(field, f"“{name}” is neither in this file nor at the table")
        return tuple(dict.fromkeys(keys[slug(name)] for name in names))

    stats = asdict(playbook.stats)
    for stat, value in stats.items():
        if not STARTING_STAT[0] <= value <= STARTING_STAT[1]:
            raise fault(f"stats.{stat}", f"a stat starts at −2 to +2, not {signed(value)}")
    if sum(stats.values()) not in STARTING_TOTAL:
        raise fault("stats", f"they must total +2 or +3, not {signed(sum(stats.values()))}")
    highlights = playbook.highlights or tuple(sorted(v.STATS, key=lambda stat: -stats[stat])[:2])
    if len(set(highlights)) != 2 or len(highlights) != 2:
        raise fault("highlights", "name two different stats")
    move_ids = {slug(name): move.id for move in known.moves.values() for name in (move.name, move.id)}
    return replace(
        playbook,
        highlights=highlights,
        gear=looked_up("gear", playbook.gear, {slug(name): name for name in known.gear}),
        moves=looked_up("moves", playbook.moves, move_ids),
    )
