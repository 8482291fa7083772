"""Standing orders: a band's answers, given once, to the choices that are not worth a tap."""

from backline.engine.asks import Answer, Ask, Offer, Seat
from backline.engine.fields import OneOf, Option
from backline.engine.reuse import reused
from backline.engine.rules import Draft
from backline.games.last_band.events import OrdersGiven
from backline.games.last_band.state import Orders, Show

_ASK = Option("ask", "Ask me")
_DOSES = (Option("fewest", "Whoever has fewest"), Option("most", "Whoever has most"), _ASK)
_FLASHY = (Option("save", "To save an ally"), Option("always", "Always"), Option("never", "Never"), _ASK)
_ODD_POINTS = (Option("best", "Do what's best for me"), _ASK)


@reused
def offer(seat: Seat, orders: Orders) -> Offer:
    fields = (
        OneOf("doses", "Who takes the Lantern's Doses", _DOSES, orders.doses),
        OneOf("flashy", "When a Flashy bike covers", _FLASHY, orders.flashy),
        OneOf(
            "odd_points",
            "When an effect can't be shared evenly across a band",
            _ODD_POINTS,
            orders.odd_points,
        ),
    )
    return Offer("orders", seat, "orders", "Standing orders", fields)


def give(draft: Draft[Show], ask: Ask, answer: Answer) -> None:
    draft.record(OrdersGiven(ask.seat, Orders(**answer), audience=(ask.seat,)))
