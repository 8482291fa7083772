"""Style files: further effects, made of Fuel, Doses, shield and score."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from backline.engine.content import BadContent, parse_toml
from backline.engine.text import tidy
from backline.games.last_band.meanings import STARTER_EFFECTS, TARGET_LABELS, Change, Effect, Style

MOST_EFFECTS = 8
StyleName = Annotated[str, Meta(min_length=1, max_length=40)]

_SONG_KEY = re.compile(r"^[ \t]*(?:lines[ \t]*=[ \t]*\[|\[\[lines\]\]|theme[ \t]*=[ \t]*[\"'])", re.MULTILINE)
_STYLE_KEY = re.compile(r"^[ \t]*(?:\[\[ *effect *\]\]|effect[ \t]*=[ \t]*\[)", re.MULTILINE)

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


def is_song_file(text: str) -> bool:
    """By its look, so that a broken one is still known for what it is."""
    return bool(_SONG_KEY.search(text.replace("\r", "\n")))


def is_style_file(text: str) -> bool:
    return bool(_STYLE_KEY.search(text.replace("\r", "\n"))) and not is_song_file(text)


def read_style(file_name: str, text: str) -> Style:
    if is_song_file(text):
        raise BadContent(f"{file_name}: this is a song, not a style. Bring it in as a song.")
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
