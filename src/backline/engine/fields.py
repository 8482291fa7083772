"""The typed blanks of a prompt or offer. Each checks a value and samples a legal one."""

from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from backline.engine.refusals import InvalidAnswer
from backline.engine.text import counted, listed, tidy

_SAMPLE_WORDS = ("la", "oh", "hey", "rust", "ride", "home", "glow", "boom")


class Option(Struct, frozen=True, gc=False):
    value: str
    label: str
    hint: str = ""


class Field(Struct, frozen=True, tag_field="type", gc=False):
    """Every kind has a `default`: the suggested value, used when an answer leaves the field out."""

    name: str
    label: str

    def check(self, value: object) -> Any:
        """The value in its plain form, or `InvalidAnswer`. `None` means left out."""
        raise NotImplementedError

    def sample(self, rng: Random) -> Any:
        raise NotImplementedError

    def _invalid(self, why: str) -> InvalidAnswer:
        return InvalidAnswer(self.name, f"{self.label.rstrip('?')}: {why}.")


class OneOf(Field, frozen=True, tag="one-of"):
    options: tuple[Option, ...]
    default: str | None = None

    def check(self, value: object) -> str:
        value = self.default if value is None else value
        for option in self.options:
            if option.value == value:
                return option.value
        raise self._invalid(f"choose {_spelled_out(self.options, 'or')}")

    def sample(self, rng: Random) -> str:
        return rng.choice(self.options).value


class SomeOf(Field, frozen=True, tag="some-of"):
    """Different options, kept in the order given."""

    options: tuple[Option, ...]
    least: int
    most: int
    default: tuple[str, ...] = ()

    @property
    def how_many(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least} to {self.most}"

    def check(self, value: object) -> tuple[str, ...]:
        value = self.default if value is None else value
        legal = [option.value for option in self.options]
        if not isinstance(value, list | tuple) or any(pick not in legal for pick in value):
            raise self._invalid(f"choose among {_spelled_out(self.options, 'and')}")
        if len(set(value)) != len(value):
            raise self._invalid("nothing can be chosen twice")
        if not self.least <= len(value) <= self.most:
            raise self._invalid(f"choose {self.how_many}, not {len(value)}")
        return tuple(value)

    def sample(self, rng: Random) -> tuple[str, ...]:
        picks = rng.sample(self.options, rng.randint(self.least, self.most))
        return tuple(option.value for option in picks)


class Flag(Field, frozen=True, tag="flag"):
    default: bool = False

    def check(self, value: object) -> bool:
        if value is None:
            return self.default
        if not isinstance(value, bool):
            raise self._invalid("answer true or false")
        return value

    def sample(self, rng: Random) -> bool:
        return rng.random() < 0.5


class Number(Field, frozen=True, tag="number"):
    least: int
    most: int
    default: int | None = None

    def check(self, value: object) -> int:
        value = self.default if value is None else value
        if not isinstance(value, int) or isinstance(value, bool) or not self.least <= value <= self.most:
            raise self._invalid(f"give a whole number from {self.least} to {self.most}")
        return value

    def sample(self, rng: Random) -> int:
        return rng.randint(self.least, self.most)


class Spread(Field, frozen=True, tag="spread"):
    """A number for each option, in order, with a total within bounds."""

    options: tuple[Option, ...]
    least: int
    most: int
    total: tuple[int, int]
    default: tuple[int, ...] = ()

    def check(self, value: object) -> tuple[int, ...]:
        value = self.default if value is None else value
        if not isinstance(value, list | tuple) or len(value) != len(self.options):
            raise self._invalid(f"give a number each for {_spelled_out(self.options, 'and')}")
        for option, number in zip(self.options, value, strict=True):
            Number(self.name, option.label, self.least, self.most).check(number)
        if not self.total[0] <= sum(value) <= self.total[1]:
            raise self._invalid(f"they must total {self.total[0]} to {self.total[1]}, not {sum(value)}")
        return tuple(value)

    def sample(self, rng: Random) -> tuple[int, ...]:
        numbers, total = [self.least] * len(self.options), rng.randint(*self.total)
        while sum(numbers) < total:
            numbers[rng.choice([at for at, number in enumerate(numbers) if number < self.most])] += 1
        return tuple(numbers)


class Text(Field, frozen=True, tag="text"):
    longest: int
    default: str = ""
    optional: bool = False
    multiline: bool = False

    def check(self, value: object) -> str:
        value = self.default if value is None else value
        if not isinstance(value, str):
            raise self._invalid("give some text")
        text = ("\n".join(map(tidy, value.splitlines())) if self.multiline else tidy(value)).strip()
        if not text and not self.optional:
            raise self._invalid("this can't be left empty")
        if len(text) > self.longest:
            raise self._invalid(f"keep it to {self.longest} characters, not {len(text)}")
        return text

    def sample(self, rng: Random) -> str:
        return " ".join(rng.sample(_SAMPLE_WORDS, 2))[: self.longest].strip()


class File(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    name: str
    text: str


class Document(Field, frozen=True, tag="document"):
    """A text file that a table brings. The rule that takes it reads it, and refuses a bad one."""

    example: str
    """A good one, to start from."""
    longest: int = 100_000
    default: None = None

    def check(self, value: object) -> File:
        try:
            file = msgspec.convert(value, File, from_attributes=True)
            file.text.encode()
        except (msgspec.ValidationError, UnicodeError):
            raise self._invalid('give a file, like {"name": …, "text": …}') from None
        name = tidy(file.name).strip()[:80] or "The pasted text"
        if len(file.text) > self.longest:
            raise self._invalid(
                f"{name} has {len(file.text):,} characters, and the limit is {self.longest:,}"
            )
        return File(name, file.text)

    def sample(self, rng: Random) -> File:  # noqa: ARG002
        return File("example.toml", self.example)


class Piece(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A stretch of a marked text. Sending stretches, not offsets, makes overlaps impossible."""

    text: str
    mark: str | None = None


class MarkedText(Field, frozen=True, tag="marked-text"):
    """A line of text in which up to `most` different phrases each carry one of the options."""

    options: tuple[Option, ...]
    most: int
    longest: int
    default: tuple[Piece, ...] = ()

    def check(self, value: object) -> tuple[Piece, ...]:
        pieces = self._pieces(self.default if value is None else value)
        whole = "".join(piece.text for piece in pieces)
        Text(self.name, self.label, self.longest).check(whole)
        marked = [piece for piece in pieces if piece.mark is not None]
        if len(marked) > self.most:
            raise self._invalid(f"mark at most {counted(self.most, 'phrase')}, not {len(marked)}")
        seen: set[str] = set()
        for piece in marked:
            OneOf(self.name, self.label, self.options).check(piece.mark)
            words = piece.text.strip().casefold()
            if not words:
                raise self._invalid("a marked phrase needs a word in it")
            if words in seen:
                raise self._invalid(f"“{piece.text.strip()}” can be marked only once")
            seen.add(words)
        return pieces

    def sample(self, rng: Random) -> tuple[Piece, ...]:
        words = rng.sample(_SAMPLE_WORDS, rng.randint(0, self.most))
        marked = [Piece(word, rng.choice(self.options).value) for word in words]
        return (*(piece for phrase in marked for piece in (phrase, Piece(" "))), Piece("yeah"))

    def _pieces(self, value: object) -> tuple[Piece, ...]:
        try:
            pieces = msgspec.convert(value, tuple[Piece, ...], from_attributes=True)
        except (msgspec.ValidationError, UnicodeError):
            raise self._invalid('give a list of pieces, each like {"text": …, "mark": …}') from None
        if len(pieces) > self.longest:
            raise self._invalid(f"keep it to {self.longest} characters")
        return tuple(Piece(tidy(piece.text), piece.mark) for piece in pieces)


def _spelled_out(options: tuple[Option, ...], last: str) -> str:
    return listed(
        (each.label if each.label == each.value else f"{each.label} ({each.value})" for each in options), last
    )
