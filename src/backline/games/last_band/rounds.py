"""How a round begins and ends, and when the show is over."""

from backline.engine.asks import Seat
from backline.engine.rules import Draft
from backline.games.last_band.events import RoundEnded, RoundStarted, ShowEnded
from backline.games.last_band.state import Show


def singing_order(show: Show, round_number: int) -> tuple[Seat, ...]:
    """Each round starts one seat further on, counting the bands that are out."""
    seats = list(show.bands)
    first = (round_number - 1) % len(seats)
    return tuple(filter(show.is_in, seats[first:] + seats[:first]))


def start_round(draft: Draft[Show]) -> None:
    show = draft.state
    draft.record(RoundStarted(show.round + 1, singing_order(show, show.round + 1), show.next_condition))


def end_round(draft: Draft[Show]) -> None:
    show = draft.state
    scores = {seat: show.score(seat) for seat in show.bands}
    draft.record(RoundEnded(scores))
    if _is_over(show):
        draft.record(ShowEnded(tuple(seat for seat in scores if scores[seat] == max(scores.values()))))
    else:
        start_round(draft)


def _is_over(show: Show) -> bool:
    if show.settings.stop_at_last_band and len(show.bands) > len(show.bands_in()) == 1:
        return True
    return show.deserted or (show.last_round is not None and show.round >= show.last_round)
