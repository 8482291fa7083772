"""A game's rules in words, each clause with its standing."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

from backline.engine.content import parse_toml

Standing = Literal["printed", "ruling", "stand-in"]


class Clause(Struct, frozen=True, forbid_unknown_fields=True):
    standing: Standing
    text: str


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    term: str
    clauses: tuple[Clause, ...]

    @property
    def summary(self) -> str:
        return self.clauses[0].text


class Section(Struct, frozen=True, forbid_unknown_fields=True, rename={"rules": "rule"}):
    title: str
    rules: tuple[Rule, ...]


class HowTo(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: str


class Rulebook(Struct, frozen=True, dict=True, forbid_unknown_fields=True, rename={"sections": "section"}):
    how_to_play: tuple[HowTo, ...]
    sections: tuple[Section, ...] = ()

    @classmethod
    def from_toml(cls, text: str) -> "Rulebook":
        return parse_toml("The rulebook", text, cls)

    @cached_property
    def rules(self) -> dict[str, Rule]:
        return {rule.id: rule for section in self.sections for rule in section.rules}
