"""Standing orders: a band's answers, given once, to the choices that are not worth a tap."""

from backline.engine.asks import Answer, Ask, Offer
from backline.engine.fields import OneOf, Option
from backline.engine.rules import Draft
from backline.games.last_band.events import OrdersGiven
from backline.games.last_band.state import Band, Orders, Show

_ASK = Option("ask", "Ask me")
_DOSES = (Option("fewest", "Whoever has fewest"), Option("most", "Whoever has most"), _ASK)
_FLASHY = (Option("save", "To save an ally"), Option("always", "Always"), Option("never", "Never"), _ASK)
_ODD_POINTS = (Option("best", "Do what's best for me"), _ASK)


def offer(band: Band) -> Offer:
    fields = (
        OneOf("doses", "Who takes the Lantern's Doses", _DOSES, band.orders.doses),
        OneOf("flashy", "When a Flashy bike covers", _FLASHY, band.orders.flashy),
        OneOf(
            "odd_points",
            "When an effect can't be shared evenly across a band",
            _ODD_POINTS,
            band.orders.odd_points,
        ),
    )
    return Offer("orders", band.seat, "orders", "Standing orders", fields)


def give(draft: Draft[Show], ask: Ask, answer: Answer) -> None:
    draft.record(OrdersGiven(ask.seat, Orders(**answer), audience=(ask.seat,)))
