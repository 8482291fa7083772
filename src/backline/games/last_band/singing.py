"""Cue and roll: naming a lead, improvising, the spotlight and the number of dice."""

from collections.abc import Iterator

from backline.engine.asks import HOST, Answer, Ask, Offer, Prompt, Seat
from backline.engine.dice import Faces, Roll
from backline.engine.fields import Flag, MarkedText, OneOf, Option
from backline.engine.reuse import reused
from backline.engine.rules import Draft
from backline.games.last_band.events import (
    Cued,
    LeadChanged,
    LineSentBack,
    PassedOver,
    Rolled,
    RuledGibberish,
    Sang,
)
from backline.games.last_band.meanings import Style
from backline.games.last_band.reading import read_dice
from backline.games.last_band.riders import Rider, RiderId
from backline.games.last_band.songs import line_field, line_from
from backline.games.last_band.state import Band, Show, Term

_DELIVERY = (Flag("sang", "I really sang it", default=True), Flag("gibberish", "It was gibberish"))
_BASE, _SINGING, _LOONY, _GIBBERISH = (
    Term("base", 2),
    Term("singing", 1),
    Term("Loony", 1),
    Term("gibberish", -1),
)


def spotlight(show: Show) -> Seat | None:
    """Whose turn it is to sing. Bands that were passed over come back to it last."""
    first = None
    for seat in show.order:
        turn = show.bands[seat].turn
        if turn.dice is None and (first is None or turn.passed_over < show.bands[first].turn.passed_over):
            first = seat
    return first


def likely_lead(show: Show, band: Band) -> RiderId:
    return show.living(band.seat)[0].id if show.riders[band.lead].out else band.lead


def dice_terms(show: Show, band: Band, *, sang: bool, gibberish: bool) -> tuple[Term, ...]:
    if show.condition == "unheard":
        return (Term("unheard", 0),)
    adjective = show.riders[likely_lead(show, band)].adjective
    loony = adjective == "Loony" and show.round % 3 == 0
    terms = [_BASE]
    if loony or sang:
        terms.append(_LOONY if loony else _SINGING)
    if (gibberish or band.turn.ruled_gibberish) and not loony:
        terms.append(_GIBBERISH)
    if band.turn.improvised and adjective != "Inventive":
        terms.append(Term("improvising", -1))
    if band.playing.repeated:
        terms.append(Term("repeated song", -1))
    return tuple(terms)


def dice_count(terms: tuple[Term, ...]) -> int:
    count = 0
    for term in terms:
        count += term.dice
    return max(0, count)


def rolls(show: Show) -> list[Roll]:
    waiting = []
    for seat in show.order:
        turn = show.bands[seat].turn
        if turn.dice is not None and turn.faces is None:
            waiting.append(Roll(seat, dice_count(turn.dice), sides=6, title="Roll for your line"))
    return waiting


def rolled(draft: Draft[Show], seat: Seat, faces: Faces) -> None:
    band = draft.state.bands[seat]
    assert band.turn.line is not None
    reading = read_dice(band.playing.song, band.turn.line, faces, doubled=draft.state.condition == "doubled")
    draft.record(Rolled(seat, faces, reading))


def cue_prompt(show: Show, band: Band) -> Prompt:
    return Prompt(show.ask_id(band, "cue"), band.seat, "cue", "Cue your line", (_lead(show, band),))


def sing_prompt(show: Show, band: Band) -> Prompt:
    return Prompt(show.ask_id(band, f"sing-{band.turn.passed_over}"), band.seat, "sing", "Sing!", _DELIVERY)


def offers(show: Show, band: Band) -> Iterator[Offer]:
    """A cue can be changed until the band sings."""
    if band.performance is None or band.turn.dice is not None:
        return
    lead, line = _lead(show, band), _line_field(band.seat, band.performance.song.style)
    yield Offer(show.ask_id(band, "improvise"), band.seat, "improvise", "Improvise", (line, lead))
    if band.turn.improvised:
        yield Offer(
            show.ask_id(band, "as-written"), band.seat, "as-written", "Back to the song's own line", (lead,)
        )
    if band.turn.line and len(lead.options) > 1:
        yield Offer(show.ask_id(band, "lead"), band.seat, "lead", "Change the lead rider", (lead,))


def host_offers(show: Show) -> Iterator[Offer]:
    waiting = [band for seat in show.order if (band := show.bands[seat]).turn.dice is None]
    for band in waiting:
        if band.seat == spotlight(show) and len(waiting) > 1:
            yield _ruling(show, band, "pass-over", "Move the spotlight on")
        if band.turn.improvised:
            yield _ruling(show, band, "send-back", "Send it back")
            if not band.turn.ruled_gibberish:
                yield _ruling(show, band, "rule-gibberish", "Rule it gibberish")


def cue(draft: Draft[Show], ask: Ask, answer: Answer) -> None:
    draft.record(Cued(ask.seat, answer["lead"]))


def improvise(draft: Draft[Show], ask: Ask, answer: Answer) -> None:
    song = draft.state.bands[ask.seat].playing.song
    draft.record(Cued(ask.seat, answer["lead"], line_from(answer["line"], song.theme_face)))


def change_lead(draft: Draft[Show], ask: Ask, answer: Answer) -> None:
    draft.record(LeadChanged(ask.seat, answer["lead"]))


def sing(draft: Draft[Show], ask: Ask, answer: Answer) -> None:
    band = draft.state.bands[ask.seat]
    terms = dice_terms(draft.state, band, sang=answer["sang"], gibberish=answer["gibberish"])
    draft.record(Sang(ask.seat, answer["sang"], answer["gibberish"] or band.turn.ruled_gibberish, terms))


def pass_over(draft: Draft[Show], ask: Ask, _answer: Answer) -> None:
    draft.record(PassedOver(ask.about))


def send_back(draft: Draft[Show], ask: Ask, _answer: Answer) -> None:
    draft.record(LineSentBack(ask.about))


def rule_gibberish(draft: Draft[Show], ask: Ask, _answer: Answer) -> None:
    draft.record(RuledGibberish(ask.about))


@reused
def _line_field(_seat: Seat, style: Style | None) -> MarkedText:
    return line_field(style)


def _lead(show: Show, band: Band) -> OneOf:
    return _lead_field(band.seat, show.living(band.seat), likely_lead(show, band))


@reused
def _lead_field(_seat: Seat, living: list[Rider], likely: RiderId) -> OneOf:
    riders = tuple(Option(each.id, each.name, f"{each.adjective} · {each.bike}") for each in living)
    return OneOf("lead", "Lead rider", riders, likely)


def _ruling(show: Show, band: Band, kind: str, title: str) -> Offer:
    return Offer(show.ask_id(band, f"{kind}-{band.turn.passed_over}"), HOST, kind, title, about=band.seat)
