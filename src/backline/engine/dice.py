"""Dice are an input: the rules ask for a roll, and the table answers from one of these."""

from collections.abc import Iterable
from random import Random, SystemRandom
from typing import Protocol

from msgspec import Struct

Faces = tuple[int, ...]


class Roll(Struct, frozen=True, gc=False):
    roller: str
    """A seat, or a name such as "lantern" for a roll of the whole table."""
    count: int
    sides: int
    about: str = ""
    title: str = "Your roll"
    """What it is for, in words for whoever throws real dice."""
    audience: tuple[str, ...] | None = None
    """The seats that may know of it, if even the kind of die is a secret."""


class Throw(Struct, frozen=True, omit_defaults=True, gc=False):
    """A roll as the log keeps it."""

    roller: str
    sides: int
    faces: Faces
    typed: bool = False
    audience: tuple[str, ...] | None = None


class Dice(Protocol):
    def throw(self, roll: Roll) -> Faces: ...


class LiveDice:
    """The operating system's randomness, so that nothing stored can reveal a future roll."""

    def throw(self, roll: Roll) -> Faces:
        return _throw(roll, SystemRandom())


class SeededDice:
    """One stream for each roller, so that one seat's rolls never shift another's."""

    def __init__(self, seed: int) -> None:
        self._streams = Streams(f"dice/{seed}")

    def throw(self, roll: Roll) -> Faces:
        return _throw(roll, self._streams[roll.roller])


class ListedDice:
    """Faces given in advance, for tests and worked examples."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.faces = list(faces)

    def throw(self, roll: Roll) -> Faces:
        if len(self.faces) < roll.count:
            raise LookupError(f"{roll} needs more faces than {self.faces}")
        thrown, self.faces = self.faces[: roll.count], self.faces[roll.count :]
        return tuple(thrown)


class Streams(dict[str, Random]):
    """A random stream for each name: fixed by the seed, or unforeseeable without one."""

    def __init__(self, seed: str | None) -> None:
        self._seed = seed

    def __missing__(self, name: str) -> Random:
        self[name] = Random(None if self._seed is None else f"{self._seed}/{name}")
        return self[name]


def _throw(roll: Roll, rng: Random) -> Faces:
    faces: Faces = ()
    for _ in range(roll.count):
        faces += (int(rng.random() * roll.sides) + 1,)
    return faces
