"""Skablin as the table sees it: who is asked what, and what follows by itself."""

from collections.abc import Callable, Iterator, Sequence

from backline.engine.asks import HOST, Answer, Ask, Offer, Prompt, Seat
from backline.engine.dice import Faces, Roll
from backline.engine.fields import Option
from backline.engine.rules import Draft, Part, Progress
from backline.games.skablin import (
    adventure,
    attacks,
    blows,
    characters,
    checks,
    corrections,
    crates,
    enemies,
    fights,
    hosting,
    movement,
    powers,
    rulings,
    scenes,
)
from backline.games.skablin.catalogue import Catalogue
from backline.games.skablin.events import PlayerAdded, SeatEmptied, SmmAdded
from backline.games.skablin.fighters import Fighter
from backline.games.skablin.fold import FOLDS
from backline.games.skablin.state import Gig
from backline.games.skablin.view import GigView, view

MOST_PLAYERS = 8
PLAYER = Option("player", "In the band", "Play an instrument, kick things")
SMM = Option("smm", "The SMM", "Run the world and its enemies")

Decision = Callable[[Draft[Gig], Ask, Answer], None]

_DECISIONS: dict[str, Decision] = {
    "start": hosting.start,
    "encore": hosting.encore,
    "finish": hosting.finish,
    "settings": hosting.change_settings,
    "bring": crates.bring,
    "create": characters.create,
    "start-over": characters.start_over,
    "approach": adventure.answer_question,
    "ready": adventure.answer_question,
    "scene": scenes.set_scene,
    "paint": scenes.paint,
    "place": scenes.place,
    "give": scenes.give,
    "rest": scenes.rest,
    "correct": corrections.correct,
    "summon": enemies.summon,
    "build": enemies.build,
    "duplicate": enemies.duplicate,
    "reveal": enemies.show,
    "hide": enemies.hide,
    "remove": enemies.remove,
    "call-check": checks.call,
    "check": blows.take_up_dice,
    "stunt": rulings.describe,
    "judge": rulings.judge,
    "consequence": rulings.apply_consequences,
    "damage": rulings.apply_consequences,
    "start-fight": fights.start,
    "end-turn": fights.end_turn,
    "call-turn": fights.call_turn,
    "fight-on": fights.fight_on,
    "flee": fights.flee_or_surrender,
    "surrender": fights.flee_or_surrender,
    "delegate": fights.delegate,
    "end-fight": fights.end,
    "move": movement.move,
    "strike": attacks.strike,
    "swing": attacks.swing,
    "bolt": attacks.bolt,
    "blast": attacks.blast,
    "defend": blows.take_up_dice,
    "roll-for": blows.take_up_dice,
    "auto-defend": blows.set_auto_defend,
    "play": powers.toggle,
    "stop": powers.toggle,
    "switch": powers.switch,
    "recover": powers.recover,
    "push": powers.push_or_pull,
    "pull": powers.push_or_pull,
    "ignite": powers.ignite,
}


class SkablinRules:
    fold = staticmethod(FOLDS.fold)

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._script = adventure.Script(catalogue)
        self._decisions = {**_DECISIONS, "cue": self._script.cue}

    def start(self) -> Gig:
        return Gig(self._catalogue)

    def prompts(self, state: Gig, seat: Seat) -> Sequence[Prompt]:
        if seat == state.smm:
            return (*rulings.prompts(state), *fights.prompts(state, seat))
        if seat not in state.players or state.phase == "over":
            return ()
        askers = (characters, blows, checks, adventure, fights)
        return [prompt for rule in askers for prompt in rule.prompts(state, seat)]

    def offers(self, state: Gig, seat: Seat) -> Sequence[Offer]:
        if seat == HOST:
            return hosting.offers(state, seat)
        if seat == state.smm:
            return self._smm_offers(state, seat)
        return tuple(_player_offers(state, seat)) if seat in state.players else ()

    def decide(self, draft: Draft[Gig], ask: Ask, answer: Answer) -> None:
        self._decisions[ask.kind](draft, ask, answer)

    def advance(self, draft: Draft[Gig]) -> None:
        for rule in (blows, checks, rulings):
            rule.drop_impossible(draft)
        characters.admit(draft)
        if draft.state.phase == "playing":
            movement.fall(draft)
            fights.watch_for_a_lull(draft)
            fights.alternate(draft)
        powers.sense_metal(draft)

    def rolls(self, state: Gig) -> Sequence[Roll]:
        return (*characters.rolls(state), *checks.rolls(state), *blows.rolls(state))

    def rolled(self, draft: Draft[Gig], roll: Roll, faces: Faces) -> None:
        match roll.about.partition(":")[0]:
            case "character":
                characters.rolled(draft, roll, faces[0])
            case "blow" | "damage":
                blows.rolled(draft, roll, faces[0])
            case _:
                result = checks.rolled(draft, roll, faces[0])
                if not self._script.tell_outcome(draft, result):
                    checks.refer_to_smm(draft, result)

    def view(self, state: Gig, seat: Seat) -> GigView:
        return view(state, seat)

    def progress(self, state: Gig) -> Progress:
        if state.phase == "playing":
            fight = f", round {state.fight.round}" if state.fight else ""
            return Progress("playing", (state.title or "Tuning up") + fight)
        return Progress(state.phase, f"A {state.outcome}" if state.outcome else "Not started")

    def roles(self, state: Gig) -> Sequence[Option]:
        if state.phase == "over":
            return ()
        return (PLAYER,) * (len(state.players) < MOST_PLAYERS) + (SMM,) * (state.smm is None)

    def add_seat(self, draft: Draft[Gig], role: str) -> Seat:
        seat = f"{role}-{draft.state.arrivals + 1}"
        draft.record(SmmAdded(seat) if role == SMM.value else PlayerAdded(seat))
        return seat

    def remove_seat(self, draft: Draft[Gig], seat: Seat) -> None:
        draft.record(SeatEmptied(seat))

    def part(self, state: Gig, seat: Seat) -> Part:
        removable = state.phase == "lobby"
        if seat == state.smm:
            return Part("The SMM", removable, referee=True, delegated=fights.bot_has_the_enemies(state))
        character = state.character(seat)
        return Part(character.name if character else "A new member", removable)

    def _smm_offers(self, gig: Gig, seat: Seat) -> list[Offer]:
        offers = [*hosting.offers(gig, seat)]
        if gig.phase != "playing":
            return offers
        for rule in (self._script, scenes, enemies, corrections):
            offers += rule.offers(gig)
        for rule in (fights, checks, blows, rulings):
            offers += rule.smm_offers(gig)
        for enemy in gig.standing("enemies"):
            # Between fights the SMM simply places enemies, so they have no turn to take.
            offers += _turn_offers(gig, enemy) if gig.fight else powers.playing_offers(gig, enemy)
        return offers


def _player_offers(gig: Gig, seat: Seat) -> Iterator[Offer]:
    yield from characters.offers(gig, seat)
    yield blows.auto_defend_offer(gig, seat)
    if gig.phase == "playing" and (character := gig.character(seat)):
        yield from _turn_offers(gig, character)


def _turn_offers(gig: Gig, fighter: Fighter) -> Iterator[Offer]:
    """A move, and an attack or one other thing, in either order. Starting or stopping playing is free."""
    if not gig.may_act(fighter):
        return
    within = movement.reach(gig, fighter)
    yield from movement.offers(gig, fighter, within)
    yield from attacks.offers(gig, fighter, within)
    yield from powers.playing_offers(gig, fighter)
    if not fighter.turn.acted:
        yield from powers.action_offers(gig, fighter)
        yield from rulings.stunt_offers(gig, fighter)
    yield from fights.fighter_offers(gig, fighter)
