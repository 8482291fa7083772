"""Standing orders, and the other choices that are not worth a tap."""

from backline.engine.asks import Answer, Ask, Offer, Prompt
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


def answers_itself(show: Show, band: Band, prompt: Prompt) -> bool:
    """Whether the suggested answer is taken without asking. Cueing and singing wait for a tap."""
    if show.fast_forward:
        return True
    if prompt.kind in ("cue", "sing"):
        return False
    order = {"dose": band.orders.doses, "cover": band.orders.flashy, "share": band.orders.odd_points}
    forced = all(isinstance(field, OneOf) and len(field.options) == 1 for field in prompt.fields)
    return forced or order.get(prompt.kind, "ask") != "ask"
