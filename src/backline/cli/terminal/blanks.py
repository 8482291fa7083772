"""Each kind of field in a terminal: how to show it, and what a typed line means. The field then checks it."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from backline.engine.fields import (
    Document,
    Field,
    File,
    Flag,
    MarkedText,
    Number,
    OneOf,
    Option,
    Piece,
    SomeOf,
    Spread,
    Text,
)
from backline.engine.real_dice import TypedFaces
from backline.engine.refusals import InvalidAnswer
from backline.engine.squares import Squares
from backline.engine.text import counted, listed

NOTHING = "-"
_MOST_SQUARES_LISTED = 40
_LONGEST_SUGGESTION = 40
_YES_OR_NO = {"y": True, "yes": True, "n": False, "no": False}
_PHRASE = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")


def guide(field: Field) -> list[str]:
    """The lines to show before asking for it."""
    match field:
        case OneOf():
            return numbered(field.options)
        case SomeOf():
            none = f", or {NOTHING} for none" * (not field.least)
            return [*numbered(field.options), f"Choose {field.how_many}, with spaces between{none}."]
        case Spread():
            names, (least, most) = listed(each.label for each in field.options), field.total
            total = f"{least} to {most}" if least < most else least
            return [f"A number from {field.least} to {field.most} each for {names}, adding up to {total}."]
        case Squares():
            names = " ".join(each.name for each in sorted(field.allowed))
            among = f"among {names}" if len(field.allowed) <= _MOST_SQUARES_LISTED else "by column and row"
            return [f"Name {'up to ' * (field.most > 1)}{counted(field.most, 'square')} {among}."]
        case MarkedText():
            marks = (f"  {each.value}: {each.hint or each.label}" for each in field.options)
            return [
                f"Mark up to {counted(field.most, 'phrase')}, like {{some words|{field.options[0].value}}}.",
                *marks,
            ]
        case Text(multiline=True):
            return ["An empty line ends it."]
    return []


def numbered(options: Sequence[Option]) -> list[str]:
    return [
        f"{number:>3}  {option.label}" + (f" · {option.hint}" if option.hint else "")
        for number, option in enumerate(options, 1)
    ]


def limits(field: Field) -> str:
    """Short enough to stand beside its label."""
    match field:
        case Flag():
            return "y/n"
        case Number():
            return f"{field.least} to {field.most}"
        case Document():
            return "its path"
        case TypedFaces():
            return "each face, or Enter to have them rolled"
        case Text(optional=True) if field.default:
            return f"{NOTHING} for none"
    return ""


def suggestion(field: Field) -> str:
    """What Enter would answer, as one would type it."""
    try:
        value = field.check(None)
    except InvalidAnswer:
        return ""
    match field:
        case OneOf() | SomeOf():
            values = [option.value for option in field.options]
            picks = [value] if isinstance(value, str) else value
            return " ".join(str(values.index(pick) + 1) for pick in picks) or NOTHING
        case Flag():
            return "y" if value else "n"
        case Spread() | TypedFaces():
            return " ".join(map(str, value))
        case Squares():
            return " ".join(square.name for square in value)
        case MarkedText():
            value = "".join(f"{{{each.text}|{each.mark}}}" if each.mark else each.text for each in value)
        case Document():
            value = value.name
    text = str(value).replace("\n", " / ")
    return text if len(text) <= _LONGEST_SUGGESTION else text[: _LONGEST_SUGGESTION - 1] + "…"


def value(field: Field, typed: str) -> Any:
    """Checked, or `InvalidAnswer`. Typing nothing takes the suggestion."""
    if typed:
        return field.check(_meant(field, typed))
    try:
        return field.check(None)
    except InvalidAnswer:
        raise InvalidAnswer(field.name, f"There is no suggested answer. Type {_wanted(field)}.") from None


def _wanted(field: Field) -> str:
    match field:
        case OneOf() | SomeOf(most=1):
            return f"a number from 1 to {len(field.options)}"
        case SomeOf():
            example = " ".join(str(number + 1) for number in range(field.least))
            return f"{field.how_many} of the numbers above, such as {example}"
        case Number():
            return f"a number from {field.least} to {field.most}"
        case Spread():
            return f"{counted(len(field.options), 'number')}, with spaces between"
        case Squares():
            return "a square’s column and row, such as C4"
        case Document():
            return "the file’s path"
    return "some words"


def _meant(field: Field, typed: str) -> object:
    words = [] if typed == NOTHING else typed.replace(",", " ").split()
    match field:
        case OneOf():
            return _option(field, field.options, typed)
        case SomeOf():
            return [_option(field, field.options, word) for word in words]
        case Flag() if typed.casefold() not in _YES_OR_NO:
            raise InvalidAnswer(field.name, "Type y or n.")
        case Flag():
            return _YES_OR_NO[typed.casefold()]
        case Number():
            return _number(typed)
        case Spread() | TypedFaces():
            return [_number(word) for word in words]
        case Squares():
            return words
        case MarkedText():
            return _pieces(field, typed)
        case Document():
            return _file(field, typed)
    return typed if words or typed != NOTHING else ""


def _number(typed: str) -> int | str:
    """What is no number is left for the field to refuse."""
    return int(typed.replace("−", "-")) if re.fullmatch(r"[-−+]?\d{1,9}", typed) else typed


def _option(field: Field, options: Sequence[Option], typed: str) -> str:
    """By its number, or by as much of its name as tells it from the others."""
    if isinstance(number := _number(typed), int):
        found = list(options[number - 1 : number]) if number > 0 else []
    else:
        name = typed.casefold()
        found = [each for each in options if each.label.casefold() == name]
        found = found or [each for each in options if name in each.label.casefold() or name == each.value]
    if len(found) != 1:
        fits = "several choices" if found else "none of the choices"
        raise InvalidAnswer(
            field.name, f"“{typed[:30]}” fits {fits}. Type a number from 1 to {len(options)}."
        )
    return found[0].value


def _pieces(field: MarkedText, typed: str) -> list[Piece]:
    pieces, parts = [], _PHRASE.split(typed)
    for plain, words, mark in zip(parts[::3], [*parts[1::3], ""], [*parts[2::3], None], strict=True):
        if "{" in plain or "}" in plain:
            raise InvalidAnswer(field.name, f"Write a phrase like {{some words|{field.options[0].value}}}.")
        pieces += [Piece(plain), Piece(words, mark and mark.strip().casefold())]
    return [piece for piece in pieces if piece.text or piece.mark is not None]


def _file(field: Document, typed: str) -> File:
    try:
        # A file dragged onto a terminal arrives in quotes.
        path = Path(typed.strip("'\"")).expanduser()
        with path.open(encoding="utf-8") as file:
            text = file.read(field.longest + 1)
    except UnicodeDecodeError:
        why = "it is not UTF-8 text"
    except (OSError, ValueError, RuntimeError) as fault:
        why = getattr(fault, "strerror", None) or str(fault)
    else:
        if len(text) <= field.longest:
            return File(path.name, text)
        why = f"it has over {field.longest:,} characters"
    raise InvalidAnswer(field.name, f"Can't read {typed[:200]}: {why.rstrip('.')}.")
