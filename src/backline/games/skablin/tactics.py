"""How a bot takes one fighter's turn, bandmate or enemy, from what its seat sees."""

from collections.abc import Sequence
from random import Random

from backline.engine.asks import Command, Offer
from backline.engine.fields import OneOf
from backline.engine.squares import Square, Squares
from backline.games.skablin.board import ADJACENT, NEARBY, distances, steps
from backline.games.skablin.instruments import ROOTING
from backline.games.skablin.view import FighterView, GigView

_FAR = 999
_A_BOSS = 15


class Tactics:
    def __init__(self, view: GigView, me: FighterView, offers: Sequence[Offer], rng: Random) -> None:
        self._view, self._me, self._rng = view, me, rng
        self._offers = {offer.kind: offer for offer in offers if offer.about == me.id}
        self._foes = view.standing("enemies" if me.side == "band" else "band")
        self._allies = [each for each in view.standing(me.side) if each.id != me.id]

    def next_step(self) -> Command | None:
        """`None` when there is nothing more worth doing this turn."""
        if not self._foes:
            return self._advance(list(self._view.sense.lurking_at))
        if self._me.hidden and self._view.fight and self._view.fight.round == 1:
            return self._attack()
        return (
            self._give_up()
            or self._take("recover")
            or self._choose_to_play()
            or self._ignite()
            or self._blast()
            or self._shove()
            or self._attack()
            or self._advance([each.square for each in self._foes if each.square])
            or self._take("play")
        )

    def _take(self, kind: str) -> Command | None:
        return self._offers[kind].answer() if kind in self._offers else None

    def _give_up(self) -> Command | None:
        """The last underling standing knows when it is beaten."""
        me = self._me
        if me.seat or self._allies or not (me.stats and me.health) or me.stats.max_health >= _A_BOSS:
            return None
        return (
            self._take(self._rng.choice(("flee", "surrender")))
            if 3 * me.health <= me.stats.max_health
            else None
        )

    def _choose_to_play(self) -> Command | None:
        """Most instruments cost nothing to play. The rooting ones are worth it only in the right spot."""
        me = self._me
        if me.instrument not in ROOTING:
            return self._take("play")
        if me.instrument == "Organ":
            board = self._view.board
            well_placed = any(
                not (board and me.square and each.square and board.wall_between(me.square, each.square))
                for each in self._foes
            )
        else:
            backing = me.playing and len(self._around(me.square, self._allies, NEARBY)) > 1
            well_placed = backing or bool(self._around(me.square, self._foes, ADJACENT))
        if well_placed:
            return self._take("play")
        return None if me.turn.acted else self._take("stop")

    def _ignite(self) -> Command | None:
        """Fire needs no roll, so it beats a kick whenever it would catch only foes. It is worth a walk."""
        board, me = self._view.board, self._me
        if not (board and me.plays("Mic")) or me.turn.acted:
            return None
        if fuel := [at for at in self._squares("ignite") if self._burns(at)]:
            return self._offers["ignite"].answer(at=max(fuel, key=self._burns))
        fuel = [at for at, kind in board.terrain.items() if kind == "flammable" and self._burns(at)]
        for spot in self._squares("move"):
            if any(ADJACENT < steps(spot, at) <= NEARBY for at in fuel):
                return self._offers["move"].answer(to=spot)
        return None

    def _blast(self) -> Command | None:
        """Two d4s beat one d6, but never at a friend's expense."""
        if "blast" not in self._offers:
            return None
        if self._me.square is None:
            pair = [each.id for each in self._foes if not each.hidden][:2]
            return self._offers["blast"].answer(adjacent=pair) if len(pair) == 2 else None
        best = max((self._me.square, *self._squares("move")), key=self._worth)
        if self._worth(best) < 2:
            return None
        return self._take("blast") if best == self._me.square else self._offers["move"].answer(to=best)

    def _shove(self) -> Command | None:
        """A bolt is only a d4, so put a foe where a friend can do better, if there is such a place."""
        gains = {
            (kind, foe.id): self._exposure(foe, slide.to) - self._exposure(foe, foe.square)
            for kind in ("push", "pull")
            for foe in self._targets(kind)
            if foe.square and (slide := self._view.slide(self._me, foe, pulled=kind == "pull"))
        }
        if not gains or max(gains.values()) <= 0:
            return None
        kind, target = max(gains, key=gains.__getitem__)
        return self._offers[kind].answer(target=target)

    def _exposure(self, foe: FighterView, at: Square) -> int:
        """How many friends could get at this foe there, less one if it is a drummer with someone to hit."""
        openings = sum(self._has_opening(each, foe, at) for each in self._allies if not each.turn.acted)
        return openings - bool(
            foe.plays("Drum Kit") and self._around(at, [self._me, *self._allies], ADJACENT)
        )

    def _has_opening(self, ally: FighterView, foe: FighterView, at: Square) -> bool:
        board, others = self._view.board, [each for each in self._foes if each.id != foe.id]
        if not (board and ally.square) or ally.turn.done:
            return False
        if ally.plays("Drum Kit"):
            return steps(ally.square, at) <= ADJACENT and not self._around(ally.square, others, ADJACENT)
        if ally.instrument == "Horn":
            return any(each.square and steps(each.square, at) <= 2 * ADJACENT for each in others)
        if ally.instrument == "Mic":
            fuel = (each for each in board.nearby(ally.square, "flammable") if steps(each, at) <= ADJACENT)
            return any(not self._around(each, [self._me, *self._allies], ADJACENT) for each in fuel)
        reach = ally.speed * (not ally.turn.moved) + ADJACENT
        return steps(ally.square, at) <= reach and not self._around(ally.square, others, reach)

    def _attack(self) -> Command | None:
        for kind in ("swing", "strike", "bolt"):
            if targets := self._targets(kind):
                # The band finishes off the wounded; enemies spread the pain.
                self._rng.shuffle(targets)
                target = min(
                    targets, key=lambda each: (not self._beside(each), -each.wounds * (not each.seat))
                )
                return self._offers[kind].answer(target=target.id)
        return None

    def _advance(self, goals: list[Square]) -> Command | None:
        board, here, choices = self._view.board, self._me.square, self._squares("move")
        if not (board and here and choices and goals) or self._me.turn.acted:
            return None
        climbing = self._me.plays("Bass")
        maps = [distances(board, goal, climbing=climbing) for goal in goals]

        def remoteness(at: Square) -> int:
            return min(each.get(at, _FAR) for each in maps)

        best = min(choices, key=remoteness)
        return self._offers["move"].answer(to=best) if remoteness(best) < remoteness(here) else None

    def _worth(self, centre: Square) -> int:
        """How many foes a burst here would catch, or 0 if it would catch a friend."""
        friends = self._around(centre, self._allies, ADJACENT)
        return 0 if friends else len(self._around(centre, self._foes, ADJACENT))

    def _burns(self, fuel: Square) -> int:
        return 0 if self._around(fuel, [self._me], ADJACENT) else self._worth(fuel)

    def _beside(self, other: FighterView) -> bool:
        return bool(self._around(self._me.square, [other], ADJACENT))

    @staticmethod
    def _around(centre: Square | None, fighters: list[FighterView], reach: int) -> list[FighterView]:
        return [
            each for each in fighters if not (centre and each.square) or steps(centre, each.square) <= reach
        ]

    def _squares(self, kind: str) -> tuple[Square, ...]:
        field = self._offers[kind].fields[0] if kind in self._offers else None
        return field.allowed if isinstance(field, Squares) else ()

    def _targets(self, kind: str) -> list[FighterView]:
        field = self._offers[kind].fields[0] if kind in self._offers else None
        offered = {option.value for option in field.options} if isinstance(field, OneOf) else set()
        return [each for each in self._foes if each.id in offered]
