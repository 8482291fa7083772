"""The hard bot: it weighs every answer by what it does to each band's final score."""

from collections.abc import Callable
from random import Random
from typing import Any

from backline.engine.asks import Command, Prompt
from backline.engine.bots import Outlook
from backline.games.last_band.aiming import KEEP
from backline.games.last_band.bots import greedy, values
from backline.games.last_band.forecast import Forecast, Outcome, outcomes
from backline.games.last_band.odds import SUNG
from backline.games.last_band.prospects import Prospects, affected, drained
from backline.games.last_band.riders import Rider
from backline.games.last_band.scoring import POINTS
from backline.games.last_band.singing import dice_count
from backline.games.last_band.songs import Song
from backline.games.last_band.state import LANTERN, Orders
from backline.games.last_band.view import ShowView

_ASK_ME = Orders(doses="ask", flashy="ask", odd_points="ask")
_LINES_SAMPLED = 8
"""Of each song that it might start, which keeps the longest set list within the time for a decision."""


def planner(outlook: Outlook[ShowView], rng: Random) -> Command | None:
    if not outlook.prompts or (prompt := outlook.prompts[0]).kind not in _PLANS:
        return greedy(outlook, rng)
    if prompt.kind == "cue" and len(values(prompt)) == 1:
        return prompt.answer()
    if outlook.view.orders != _ASK_ME:
        return Command(outlook.seat, "orders", {"doses": "ask", "flashy": "ask", "odd_points": "ask"})
    return prompt.answer(**_PLANS[prompt.kind](_Plan(outlook.view, prompt)))


class _Plan:
    """One method for each kind of prompt, which gives its answer."""

    def __init__(self, view: ShowView, prompt: Prompt) -> None:
        self._view, self._prompt, self._band = view, prompt, view.bands[view.seat]
        self._prospects = Prospects(view)
        self._forecast = Forecast(self._prospects)
        self._own = self._prospects.living[view.seat]

    def song(self) -> dict[str, Any]:
        songs = {song.title: song for song in self._band.set_list}
        return self._best(lambda title: self._promise(songs[title]))

    def cue(self) -> dict[str, Any]:
        view, line, playing = self._view, self._band.line, self._band.performance
        assert line and playing  # noqa: PT018
        dice = dice_count(view.deliveries[0].dice)
        rolls = outcomes(playing.song, line, dice, doubled=view.condition == "doubled")
        return self._best_rider(lambda lead: self._forecast.line(playing.song, rolls, lead))

    def aim(self) -> dict[str, Any]:
        outcome, lead = self._outcome(), self._band.lead
        assert lead
        return self._best(lambda aim: self._forecast.aim(outcome, lead, *aim.split(":")))

    def raid(self) -> dict[str, Any]:
        """Wherever the hostile part is now is among the places, so it need never say to keep it."""
        places = (place for place in values(self._prompt) if place != KEEP)
        return {"raid": self._forecast.best(self._outcome().hostile, places)}

    def stingy(self) -> dict[str, Any]:
        return {"stingy": self._forecast.best(self._outcome().positive, values(self._prompt))}

    def share(self) -> dict[str, Any]:
        assert self._band.reading
        choice, amounts = self._prompt.fields[0].name, self._band.reading.amounts
        if choice == "heal":
            return self._best_rider(
                lambda each: self._prospects.effect(each, "inspiring", amounts["inspiring"])
            )
        change = next(change for change in amounts if choice == f"odd-{change}")
        riders = [self._prospects.riders[each] for each in values(self._prompt)]
        riders.sort(key=lambda rider: -self._forecast.odd_point(rider, change, amounts[change]))
        return {choice: [rider.id for rider in riders[: amounts[change] % len(riders)]]}

    def cover(self) -> dict[str, Any]:
        """Hit by hit, in the order that they land."""
        now, prospects = {rider.id: rider for rider in self._own}, self._prospects
        flashy = [rider.id for rider in self._own if rider.bike == "Flashy"]
        answer = {}
        for hit in self._view.hits:
            if hit.rider not in now:
                continue
            # A rival scores more for Fuel taken than its owner does for losing it.
            points = POINTS["fuel-lost"] - POINTS["fuel-taken"] * (hit.by not in (LANTERN, self._view.seat))
            choices = []
            for before in (now[each] for each in dict.fromkeys((hit.rider, *flashy))):
                after = (
                    drained(before, hit.fuel) if hit.by == LANTERN else affected(before, "hostile", hit.fuel)
                )
                worth = prospects.becoming(after, points * (before.fuel - after.fuel)) - prospects.becoming(
                    before
                )
                choices.append((worth, after))
            _, taker = max(choices, key=lambda choice: choice[0])
            now[taker.id] = taker
            if len(choices) > 1:
                answer[hit.key] = taker.id
        return answer

    def dose(self) -> dict[str, Any]:
        return self._best_rider(lambda rider: self._prospects.effect(rider, "dosing", 1))

    def blast(self) -> dict[str, Any]:
        return self._best_rider(self._prospects.losing)

    def _promise(self, song: Song) -> float:
        """What it would bring for each round, with the best lead for each line."""
        lines = song.lines[:: -(-len(song.lines) // _LINES_SAMPLED)]
        rolls = [outcomes(song, line, SUNG, doubled=False) for line in lines]
        worth = sum(max(self._forecast.line(song, each, lead) for lead in self._own) for each in rolls)
        bonus = self._view.settings.min_song_lines <= len(song.lines) <= self._prospects.rounds_left + 1
        return worth / 1000 / len(lines) + bonus * POINTS["song"] / len(song.lines)

    def _outcome(self) -> Outcome:
        assert self._band.reading
        return Outcome.of(self._band.reading)

    def _best(self, worth: Callable[[str], float]) -> dict[str, Any]:
        return {self._prompt.fields[0].name: max(values(self._prompt), key=worth)}

    def _best_rider(self, worth: Callable[[Rider], float]) -> dict[str, Any]:
        return self._best(lambda each: worth(self._prospects.riders[each]))


_PLANS: dict[str, Callable[[_Plan], dict[str, Any]]] = {
    "song": _Plan.song,
    "cue": _Plan.cue,
    "aim": _Plan.aim,
    "raid": _Plan.raid,
    "stingy": _Plan.stingy,
    "share": _Plan.share,
    "cover": _Plan.cover,
    "dose": _Plan.dose,
    "blast": _Plan.blast,
}
