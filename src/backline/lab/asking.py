"""Putting a question to a game: for programs, and for the command line."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any, Literal

import msgspec

from backline.engine.content import in_plain_words
from backline.engine.questions import BadQuestion
from backline.engine.text import listed
from backline.games import find_game
from backline.lab.report import Report
from backline.lab.running import Run


def odds(game: str, /, **options: Any) -> Report:
    """Exact odds, as fractions. Each game has options of its own."""
    return Report(_ask(game, "odds", options))


def simulate(
    game: str,
    /,
    *,
    games: int | None = None,
    seed: int | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    **options: Any,
) -> Report:
    """Bots play one set-up many times. A seed gives the same answer on any number of jobs, or a cluster."""
    return plan(game, "simulation", options, games, seed).finish(jobs, scheduler)


def study(
    game: str,
    /,
    *,
    games: int | None = None,
    seed: int | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    **options: Any,
) -> Report:
    """Bots play many set-ups, to measure what each of the game's pieces is worth."""
    return plan(game, "study", options, games, seed).finish(jobs, scheduler)


def plan(
    game: str,
    kind: Literal["simulation", "study"],
    options: Mapping[str, Any],
    games: int | None,
    seed: int | None,
) -> Run:
    return Run.of(game, _ask(game, kind, options), games, seed)


def _ask(slug: str, kind: str, options: Mapping[str, Any]) -> Any:
    game = find_game(slug)
    if (question := getattr(game.questions, kind)) is None:
        raise BadQuestion(f"{game.title} has no {kind}.")
    return question(game, **_checked(question, options))


def _checked(question: Callable[..., object], options: Mapping[str, Any]) -> dict[str, Any]:
    parameters = inspect.signature(question).parameters.values()
    known = {each.name: each for each in parameters if each.kind is each.KEYWORD_ONLY}
    if unknown := sorted(options.keys() - known.keys()):
        raise BadQuestion(f"There is no option {unknown[0]!r}. The options: {listed(known) or 'none'}.")
    if missing := [
        name for name, each in known.items() if each.default is each.empty and name not in options
    ]:
        raise BadQuestion(f"Give {listed(missing)}.")
    return {name: _converted(name, value, known[name].annotation) for name, value in options.items()}


def _converted(name: str, value: object, shape: Any) -> Any:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as fault:
        raise BadQuestion(f"{name}: {in_plain_words(str(fault))}") from None
