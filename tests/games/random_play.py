"""Seeded random play of any game, using nothing but its prompts and offers."""

import copy
from random import Random

from backline.engine.asks import CROWD, HOST, Command
from backline.engine.dice import SeededDice
from backline.engine.table import Table


def viewers(position):
    return [*position.roster.holders, HOST, CROWD]


def all_prompts(position):
    return [prompt for seat in viewers(position) for prompt in position.prompts(seat)]


def all_offers(position):
    return [offer for seat in viewers(position) for offer in position.offers(seat)]


def fork(table):
    """A table that goes its own way from here, with the same dice to come."""
    other = Table(table.game, copy.deepcopy(table.dice))
    other.position = table.position
    return other


def random_play(game, seed, steps, offer_rate=0.2, real_dice=False):
    """Yields the table and the prompt or offer about to be answered at random.

    Offers are drawn by kind, so that a hundred corrections don't crowd out one departure.
    """
    rng = Random(seed)
    table = Table(game, SeededDice(seed))
    if real_dice:
        table.play(Command(HOST, "use-real-dice"))
    for _ in range(steps):
        prompts, offers = all_prompts(table.position), all_offers(table.position)
        offers = [offer for offer in offers if not (real_dice and offer.kind == "table-dice")]
        assert prompts or offers, "the game is stuck"
        in_lobby = table.position.progress.phase == "lobby"
        if prompts and rng.random() > (0.5 if in_lobby else offer_rate):
            ask = rng.choice(prompts)
        else:
            kind = rng.choice(_kinds(table.position, offers, rng))
            ask = rng.choice([offer for offer in offers if offer.kind == kind])
        yield table, ask
        table.play(ask.sample(rng))


def _kinds(position, offers, rng):
    kinds = sorted({offer.kind for offer in offers})
    # Left to chance, most games would start with one seat and be cut short at once.
    if position.progress.phase == "lobby" and "join" in kinds and rng.random() < 0.4:
        return ["join"]
    unhurried = sorted({offer.kind for offer in offers if not offer.drastic})
    return unhurried if unhurried and rng.random() < 0.9 else kinds
