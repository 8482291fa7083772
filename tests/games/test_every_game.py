"""What every game must pass. A new folder in `games/` is picked up by itself."""

import os
from contextvars import Context
from itertools import product
from random import Random

import pytest
from msgspec.json import encode
from msgspec.structs import replace

from backline.engine.asks import CROWD, HOST, Command
from backline.engine.bots import Bots
from backline.engine.dice import ListedDice, SeededDice
from backline.engine.past import UndoAsked, Undone, standing
from backline.engine.refusals import InvalidAnswer, NotOffered, NotYourSeat
from backline.engine.reuse import Memo
from backline.engine.story import Story
from backline.engine.table import Table
from backline.games import find_game, slugs
from tests.games.random_play import all_offers, all_prompts, fork, random_play, viewers

SEEDS = range(int(os.environ.get("BACKLINE_SEEDS", "2")))
pytestmark = pytest.mark.parametrize(("game", "seed"), list(product(map(find_game, slugs()), SEEDS)), ids=str)

JUNK = [object, 10**30, -(10**30), 0.5, "\x00" + "x" * 20_000, [["deep"]], {"a": 1}]


def test_a_game_under_way_always_waits_on_someone_who_can_move_it(game, seed):
    for table, _ in random_play(game, seed, 600):
        position = table.position
        assert position.roster.real_dice or not game.rules.rolls(position.state)
        if position.progress.phase == "playing":
            seats = position.roster.holders
            assert all_prompts(position) or any(game.rules.offers(position.state, seat) for seat in seats)


def test_bots_finish_whatever_people_walk_away_from(game, seed):
    *_, (table, _) = random_play(game, seed, 150)
    while leave := [offer for offer in all_offers(table.position) if offer.kind == "leave"]:
        table.play(leave[0].answer())
    for offer in table.position.offers(HOST):
        if offer.kind == "release-bots":
            table.play(offer.answer())
    if table.position.progress.phase == "lobby":
        game.quick_start(table, Random(seed))
    Bots(seed).play(table)
    assert table.position.progress.phase == "over"


def test_any_offered_answer_is_accepted(game, seed):
    rng = Random(seed)
    for table, _ in random_play(game, seed, 200):
        offers = all_offers(table.position)
        for ask in [*all_prompts(table.position), *rng.sample(offers, min(4, len(offers)))]:
            assert table.propose(ask.sample(rng)).entry.seq == len(table.log) + 1


def test_a_refused_command_changes_nothing(game, seed):
    rng = Random(seed)
    untroubled = random_play(game, seed, 200)
    for (table, ask), (twin, _) in zip(random_play(game, seed, 200), untroubled, strict=True):
        legal = ask.sample(rng).answer
        bad = [
            (NotOffered, Command(ask.seat, "no-such-thing")),
            (NotOffered, Command("nobody", ask.id, legal)),
            (InvalidAnswer, ask.answer(**legal, no_such_field=1)),
            *((InvalidAnswer, ask.answer(**legal | {each.name: rng.choice(JUNK)})) for each in ask.fields),
        ]
        if ask.seat != CROWD:
            bad.append((NotYourSeat, Command(ask.seat, ask.id, legal, device="a stranger")))
        for refusal, command in bad:
            with pytest.raises(refusal):
                table.play(command)
        assert (table.position, table.log) == (twin.position, twin.log)


def test_folding_the_saved_events_gives_the_same_state(game, seed):
    reopened, entries = game.opening(), 0
    for table, _ in random_play(game, seed, 600):
        for entry in table.log[entries:]:
            saved = game.codec.decode(game.codec.encode(entry))
            assert (saved.events, saved.throws) == (entry.events, entry.throws)
            reopened, entries = reopened.then(saved), entry.seq
        assert present(reopened) == present(table.position)


def test_a_prompt_id_is_never_used_again(game, seed):
    closed, was_open = set(), set()
    for table, _ in random_play(game, seed, 600):
        ids = [(prompt.seat, prompt.id) for prompt in all_prompts(table.position)]
        assert len(ids) == len(set(ids))
        assert not closed & set(ids)
        closed, was_open = closed | (was_open - set(ids)), set(ids)


def test_a_seats_view_does_not_change_with_anothers_secret(game, seed):
    """Two futures that a seat is told the same about must look the same to it, as must no news at all."""
    rng, secrets = Random(seed), 0
    for table, ask in random_play(game, seed, 300):
        one, other = (fork(table).propose(ask.sample(rng)) for _ in range(2))
        for seat in viewers(table.position):
            told = [[event for event in step.entry.events if event.seen_by(seat)] for step in (one, other)]
            if len(told[0]) == len(one.entry.events):
                continue
            secrets += 1
            if told[0] == told[1]:
                assert sight(one.position, seat) == sight(other.position, seat)
            if not told[0]:
                assert sight(one.position, seat) == sight(table.position, seat)
    assert secrets


def test_what_is_reused_is_what_would_be_worked_out_afresh(game, seed):
    memo, following = Memo(), Context()
    following.run(memo.use)
    for table, _ in random_play(game, seed, 300):
        for seat in viewers(table.position):
            assert encode(following.run(sight, table.position, seat)) == encode(sight(table.position, seat))
    assert len(memo)


def test_bots_play_the_same_story_for_the_same_seed(game, seed):
    def story(seed):
        table = Table(game, SeededDice(seed))
        game.quick_start(table, Random(seed))
        Bots(seed).play(table)
        assert table.position.progress.phase == "over"
        return [line.text for line in Story(game, table.log).tail(HOST)]

    assert story(seed) == story(seed) != story(seed + 100)


def test_everything_that_happens_can_be_told(game, seed):
    *_, (table, _) = random_play(game, seed, 600)
    story = Story(game, table.log)
    for seat in viewers(table.position):
        lines = story.tail(seat)
        assert lines
        assert all(line.text and line.event.seen_by(seat) for line in lines)


def test_undo_restores_the_exact_state_and_keeps_the_rest(game, seed):
    states, undos = {}, 0
    for table, _ in random_play(game, seed, 300):
        states[len(table.log) + 1] = table.position.state
        for offer in all_offers(table.position):
            step = table.propose(offer.answer()) if offer.kind in ("undo", "allow-undo") else None
            if step and isinstance(undone := step.entry.events[0], Undone) and not step.entry.throws:
                undos += 1
                assert step.position.state == states[undone.since]
                assert step.position.roster == table.position.roster
    assert undos


def test_nobody_undoes_a_roll_a_reveal_or_anothers_move_alone(game, seed):
    asked = 0
    for table, _ in random_play(game, seed, 300):
        position = table.position
        players = [seat for seat in position.roster.holders if not position.part(seat).referee]
        for offer in (each for seat in players for each in position.offers(seat) if each.kind == "undo"):
            outcome = table.propose(offer.answer()).entry.events[0]
            asked += isinstance(outcome, UndoAsked)
            for entry in table.log[outcome.since - 1 : outcome.since] if isinstance(outcome, Undone) else ():
                assert entry.command.seat == offer.seat
                assert not entry.throws
                assert not any(event.reveals for event in entry.events)
                assert (
                    position.state
                    == table.game.opening().after(standing_events(table.log[: entry.seq])).state
                )
    assert asked


def test_real_dice_play_the_same_game_as_the_tables(game, seed):
    """Every kind of roll that a person makes is asked for, and typed faces are the ones that count."""
    typed = 0
    for table, _ in random_play(game, seed, 2000, real_dice=True):
        if typed >= 12:
            break
        for prompt in all_prompts(table.position):
            if prompt.kind == "real-dice":
                faces = prompt.fields[0].sample(Random(typed))
                by_hand = table.propose(prompt.answer(faces=faces))
                rigged = fork(table)
                rigged.dice = ListedDice([*faces, *[1] * 200])
                by_table = rigged.propose(prompt.answer())
                assert [(each.faces, each.typed) for each in by_hand.entry.throws[:1]] == [(faces, True)]
                assert [(each.faces, each.typed) for each in by_table.entry.throws[:1]] == [(faces, False)]
                assert by_hand.entry.events[1] == by_table.entry.events[1]
                typed += 1
    assert typed


def standing_events(log):
    return [event for event, stands in standing(log[::-1]) if stands and not event.lasting][::-1]


def present(position):
    moves = [(move.entry.seq, move.before, move.followed) for move in position.past.moves]
    return position.roster, position.state, replace(position.past, moves=moves)


def sight(position, seat):
    return position.view(seat), position.prompts(seat), position.offers(seat), position.progress
