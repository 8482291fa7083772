"""A table with a past: people on devices, bots, and every kind of offer tried at random."""

import hashlib
from random import Random

from msgspec.structs import replace

from backline.engine.asks import CROWD, HOST, Command
from backline.engine.bots import Bots
from backline.engine.dice import SeededDice
from backline.engine.seats import HostAdded
from backline.engine.table import Table
from backline.games import find_game

DEVICES = [hashlib.sha256(bytes([number])).hexdigest() for number in range(5)]


def evening(slug, seed=1, steps=300):
    table, rng, bots = Table(find_game(slug), SeededDice(seed)), Random(seed), Bots(seed)
    table.commit(table.propose_fact(HostAdded(DEVICES[0])))
    table.play(Command(CROWD, "join", {"name": "Zoë 🎺"}, id="first", device=DEVICES[1]))
    table.game.quick_start(table, rng)
    for step in range(steps):
        table.play(replace(any_command(table.position, rng, bots), id=f"tap-{step}"))
    return table


def any_command(position, rng, bots):
    """Mostly what the game waits for."""
    senders = [(seat, held.device) for seat, held in position.roster.holders.items()]
    if rng.random() < 0.7:
        for seat, device in rng.sample(senders, len(senders)):
            if command := bots.command(position, seat):
                return command
            if prompts := position.prompts(seat):
                return replace(prompts[0].sample(rng), device=device)
    senders += [(HOST, min(position.roster.hosts)), (CROWD, rng.choice(DEVICES))]
    offers = [
        (offer, device)
        for seat, device in senders
        for offer in position.offers(seat, device)
        if not offer.drastic
    ]
    kind = rng.choice(sorted({offer.kind for offer, _ in offers}))
    offer, device = rng.choice([each for each in offers if each[0].kind == kind])
    return replace(offer.sample(rng), device=device)
