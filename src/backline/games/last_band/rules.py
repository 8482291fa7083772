"""The Last Band as the table sees it: who is asked what, and what follows by itself."""

from collections.abc import Callable, Iterator, Sequence

from backline.engine.asks import HOST, Answer, Ask, Offer, Prompt, Seat
from backline.engine.dice import Faces, Roll
from backline.engine.fields import Option
from backline.engine.rules import Draft, Part, Progress
from backline.engine.text import listed
from backline.games.last_band import aiming, flashy, flow, hosting, lantern, lobby, orders, rotation, singing
from backline.games.last_band.catalogue import Catalogue
from backline.games.last_band.events import BandRemoved
from backline.games.last_band.fold import FOLDS
from backline.games.last_band.state import LANTERN, Band, Show
from backline.games.last_band.view import ShowView, view

Decision = Callable[[Draft[Show], Ask, Answer], None]


class LastBandRules:
    fold = staticmethod(FOLDS.fold)

    def __init__(self, catalogue: Catalogue) -> None:
        self._lobby = lobby.Lobby(catalogue)
        self._decisions: dict[str, Decision] = {
            "pick": self._lobby.pick,
            "build": self._lobby.build,
            "bring": self._lobby.set_lists.bring,
            "veto": self._lobby.set_lists.veto,
            "settings": lobby.change_settings,
            "start": self._lobby.start,
            "orders": orders.give,
            "song": rotation.start_song,
            "cue": singing.cue,
            "as-written": singing.cue,
            "improvise": singing.improvise,
            "lead": singing.change_lead,
            "sing": singing.sing,
            "pass-over": singing.pass_over,
            "send-back": singing.send_back,
            "rule-gibberish": singing.rule_gibberish,
            "aim": aiming.choose,
            "raid": aiming.choose,
            "stingy": aiming.choose,
            "share": aiming.choose,
            "re-aim": aiming.withdraw,
            "cover": flashy.choose,
            "dose": lantern.choose_victim,
            "blast": lantern.choose_victim,
            "last-round": hosting.call_last_round,
            "fast-forward": hosting.fast_forward,
            "correct": hosting.correct,
            "rematch": hosting.rematch,
        }

    def start(self) -> Show:
        return Show()

    def prompts(self, state: Show, seat: Seat) -> Sequence[Prompt]:
        band = state.bands.get(seat)
        prompt = self._prompt(state, band) if band else None
        return (prompt,) if prompt else ()

    def offers(self, state: Show, seat: Seat) -> Sequence[Offer]:
        if seat == HOST:
            return tuple(self._host_offers(state))
        return tuple(self._band_offers(state, state.bands[seat])) if seat in state.bands else ()

    def decide(self, draft: Draft[Show], ask: Ask, answer: Answer) -> None:
        self._decisions[ask.kind](draft, ask, answer)

    def advance(self, draft: Draft[Show]) -> None:
        flow.advance(draft)
        while draft.state.fast_forward and (prompt := next(self._open_prompts(draft.state), None)):
            self.decide(draft, prompt, prompt.check({}))
            flow.advance(draft)

    def rolls(self, state: Show) -> Sequence[Roll]:
        return (lantern.ROLL,) if state.phase == "lantern" else singing.rolls(state)

    def rolled(self, draft: Draft[Show], roll: Roll, faces: Faces) -> None:
        if roll.roller == LANTERN:
            lantern.rolled(draft, faces)
        else:
            singing.rolled(draft, roll.roller, faces)

    def view(self, state: Show, seat: Seat) -> ShowView:
        return view(state, seat)

    def progress(self, state: Show) -> Progress:
        if state.phase == "lobby":
            return Progress("lobby", "Not started")
        if state.phase == "over":
            return Progress("over", f"Won by {listed(state.name(seat) for seat in state.winners)}")
        return Progress(
            "playing", f"Round {state.round}" + (f" of {state.last_round}" if state.last_round else "")
        )

    def roles(self, state: Show) -> Sequence[Option]:
        has_room = state.phase == "lobby" and len(state.bands) < len(lobby.SEATS)
        return (Option("band", "A band"),) if has_room else ()

    def add_seat(self, draft: Draft[Show], role: str) -> Seat:  # noqa: ARG002 - every seat is a band
        return lobby.add_band(draft)

    def remove_seat(self, draft: Draft[Show], seat: Seat) -> None:
        draft.record(BandRemoved(seat))

    def part(self, state: Show, seat: Seat) -> Part:
        if state.phase == "lobby":
            return Part(state.name(seat), removable=True)
        return Part(state.name(seat), out=state.phase == "over" or not state.living(seat))

    def _prompt(self, show: Show, band: Band) -> Prompt | None:
        match show.phase:
            case "lobby":
                return self._lobby.prompt(show, band)
            case "singing" if band.seat in show.order:
                return _singing_prompt(show, band)
            case "hits":
                return flashy.prompt(show, band)
            case "challenge":
                return flashy.prompt(show, band) or lantern.victim_prompt(show, band)
        return None

    def _host_offers(self, show: Show) -> Iterator[Offer]:
        if show.phase == "lobby":
            yield from lobby.host_offers(show)
            yield from self._lobby.set_lists.veto_offers(show)
            return
        if show.phase == "singing":
            yield from singing.host_offers(show)
            yield from self._lobby.set_lists.veto_offers(show)
        yield from hosting.offers(show)

    def _band_offers(self, show: Show, band: Band) -> Iterator[Offer]:
        if show.phase == "lobby":
            yield from self._lobby.offers(show, band)
        elif show.phase == "over" or not show.living(band.seat):
            return
        if show.phase == "singing":
            yield from singing.offers(show, band)
            yield from aiming.offers(show, band)
            yield from self._lobby.set_lists.bring_offers(show, band)
        if show.phase != "lobby":
            yield from hosting.fast_forward_offers(show, band.seat)
        yield orders.offer(band.seat, band.orders)

    def _open_prompts(self, show: Show) -> Iterator[Prompt]:
        return (prompt for seat in show.order for prompt in self.prompts(show, seat))


def _singing_prompt(show: Show, band: Band) -> Prompt | None:
    turn = band.turn
    if band.performance is None:
        return rotation.prompt(show, band)
    if turn.line is None:
        return singing.cue_prompt(show, band)
    if turn.dice is None:
        return singing.sing_prompt(show, band) if singing.spotlight(show) == band.seat else None
    return None if turn.faces is None or turn.aimed else aiming.prompt(show, band)
