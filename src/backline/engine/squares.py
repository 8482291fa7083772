"""Squares of a grid, and the field that asks for some."""

import re
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from backline.engine.fields import Field
from backline.engine.text import counted

_NAME = re.compile(r"([A-Za-z])([1-9][0-9]?)")


class Square(NamedTuple):
    """Counted from 0 at the top left, and named as in a spreadsheet: `Square(2, 0)` is C1."""

    column: int
    row: int

    @property
    def name(self) -> str:
        return f"{ascii_uppercase[self.column]}{self.row + 1}"

    @classmethod
    def named(cls, name: str) -> "Square":
        if not (match := _NAME.fullmatch(name.strip())):
            raise ValueError(f"“{name[:20]}” is not a square: give a column and a row, such as C4")
        return cls(ascii_uppercase.index(match[1].upper()), int(match[2]) - 1)


class Squares(Field, frozen=True, tag="squares"):
    """From 1 to `most` different squares among the `allowed`, each given by name or as (column, row)."""

    allowed: tuple[Square, ...]
    most: int = 1
    default: None = None

    def check(self, value: object) -> tuple[Square, ...]:
        given = [value] if isinstance(value, str | Square) else value
        if not isinstance(given, list | tuple) or not 1 <= len(given) <= self.most:
            raise self._invalid(f"choose {'1 to ' * (self.most > 1)}{counted(self.most, 'square')}")
        squares = tuple(map(self._square, given))
        if len(set(squares)) != len(squares):
            raise self._invalid("no square can be chosen twice")
        return squares

    def sample(self, rng: Random) -> tuple[Square, ...]:
        return tuple(rng.sample(self.allowed, rng.randint(1, min(self.most, len(self.allowed)))))

    def _square(self, given: object) -> Square:
        match given:
            case str():
                try:
                    square = Square.named(given)
                except ValueError as fault:
                    raise self._invalid(str(fault)) from None
            case [int(column), int(row)] if 0 <= column < len(ascii_uppercase) and 0 <= row < 99:
                square = Square(column, row)
            case _:
                raise self._invalid("name each square, such as C4")
        if square not in self.allowed:
            raise self._invalid(f"{square.name} can't be chosen now")
        return square
