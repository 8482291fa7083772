"""Style files: further effects, made of Fuel, Doses, shield and score."""

from typing import Annotated

from msgspec import Meta, Struct

from backline.engine.content import BadContent, parse_toml
from backline.engine.text import tidy
from backline.games.last_band.meanings import STARTER_EFFECTS, TARGET_LABELS, Change, Effect, Style

MOST_EFFECTS = 8
StyleName = Annotated[str, Meta(min_length=1, max_length=40)]

# What each number does when it is above zero, and when it is below.
_NUMBERS: dict[str, tuple[Change, Change]] = {
    "fuel": ("refuelling", "hostile"),
    "doses": ("dosing", "inspiring"),
    "shield": ("safe", "stripping"),
    "score": ("applause", "booing"),
}


class EffectEntry(Struct, forbid_unknown_fields=True, omit_defaults=True):
    name: Annotated[str, Meta(min_length=1, max_length=16)]
    fuel: Annotated[int, Meta(ge=-40, le=40)] = 0
    doses: Annotated[int, Meta(ge=-10, le=10)] = 0
    shield: Annotated[int, Meta(ge=-40, le=40)] = 0
    score: Annotated[int, Meta(ge=-500, le=500)] = 0
    cues: Annotated[list[Annotated[str, Meta(max_length=60)]], Meta(max_length=200)] = []


class _StyleFile(Struct, forbid_unknown_fields=True):
    name: StyleName
    effect: list[EffectEntry]


def read_style(file_name: str, text: str) -> Style:
    file = parse_toml(file_name, text, _StyleFile)
    return style_from(file_name, file.name, file.effect)


def style_from(file_name: str, name: str, entries: list[EffectEntry]) -> Style:
    if not tidy(name).strip():
        raise BadContent(f"{file_name}: the style needs a name.")
    if not 1 <= len(entries) <= MOST_EFFECTS:
        raise BadContent(
            f"{file_name}: a style has 1 to {MOST_EFFECTS} [[effect]] tables, not {len(entries)}."
        )
    taken = {*STARTER_EFFECTS, *TARGET_LABELS, "none"}
    effects = tuple(_effect(entry) for entry in entries)
    for effect in effects:
        if not effect.id.replace("-", "").isalnum():
            raise BadContent(f"{file_name}: name the effect “{effect.name}” with letters, digits and spaces.")
        if effect.id in taken:
            raise BadContent(f"{file_name}: the name “{effect.name}” already means something.")
        if not effect.helping:
            raise BadContent(
                f"{file_name}: “{effect.name}” does nothing. Give it fuel, doses, shield or score."
            )
        taken.add(effect.id)
    return Style(tidy(name).strip(), effects)


def entry_for(effect: Effect) -> EffectEntry:
    fuel, doses, shield, score = (
        effect.helping.get(up, 0) - effect.helping.get(down, 0) for up, down in _NUMBERS.values()
    )
    return EffectEntry(effect.name, fuel, doses, shield, score, list(effect.cues))


def _effect(entry: EffectEntry) -> Effect:
    numbers = ((getattr(entry, key), up, down) for key, (up, down) in _NUMBERS.items())
    helping = {up if number > 0 else down: abs(number) for number, up, down in numbers if number}
    return Effect(
        tidy(entry.name).strip(), helping, tuple(filter(None, (tidy(cue).strip() for cue in entry.cues)))
    )
