"""A Disbanding in words."""

from functools import singledispatch

from backline.engine.log import Event
from backline.engine.story import Told
from backline.engine.text import counted, listed, signed
from backline.games.last_band import events as e
from backline.games.last_band.lantern import CHALLENGES, challenge
from backline.games.last_band.meanings import describe
from backline.games.last_band.state import LANTERN, Show

CONDITIONS = {each.condition: each.title for each in CHALLENGES.values() if each.condition}
_DEEDS = {
    "combo": "landing two or more effects",
    "opponent-exploded": "blowing up an opponent",
    "ally-exploded": "blowing up an ally",
    "song": "finishing the song",
}


def narrate(show: Show, event: Event) -> Told | None:
    return _tell(event, show)


@singledispatch
def _tell(_event: Event, _show: Show) -> Told | None:
    return None


@_tell.register
def _(event: e.BandFormed, _show: Show) -> Told:
    riders = listed(f"{each.name} ({each.adjective}, {each.bike})" for each in event.lineup.recruits)
    return Told(f"On the bill: {event.lineup.name}, with {riders}.")


@_tell.register
def _(event: e.SongBrought, show: Show) -> Told:
    return Told(f"A song of their own from {show.name(event.seat)}: “{event.song.title}”.", "aside")


@_tell.register
def _(event: e.SongVetoed, _show: Show) -> Told:
    return Told(f"The host vetoes “{event.title}”.", "aside")


@_tell.register
def _(event: e.RoundStarted, show: Show) -> Told:
    length = f" of {show.last_round}" if show.last_round else ""
    condition = f": {CONDITIONS[event.condition]}" if event.condition else ""
    return Told(f"Round {event.round}{length}{condition}", "heading")


@_tell.register
def _(event: e.SongStarted, show: Show) -> Told:
    again = ", again, at one die less" if event.repeated else ""
    return Told(f"Next from {show.name(event.seat)}: “{event.title}”{again}.", "aside")


@_tell.register
def _(event: e.LineSentBack, show: Show) -> Told:
    return Told(f"The host sends the improvised line back to {show.name(event.seat)}.", "aside")


@_tell.register
def _(event: e.RuledGibberish, show: Show) -> Told:
    return Told(f"The host rules the line from {show.name(event.seat)} gibberish.", "aside")


@_tell.register
def _(event: e.PassedOver, show: Show) -> Told:
    return Told(f"The spotlight moves on from {show.name(event.seat)}, for now.", "aside")


@_tell.register
def _(event: e.Sang, show: Show) -> Told:
    band = show.bands[event.seat]
    assert band.turn.line is not None
    verb = "improvises" if band.turn.improvised else "sings" if event.really else "recites"
    how = ", in gibberish" if event.gibberish else ""
    return Told(f"{show.name(band.lead)} of {band.name} {verb}{how}: “{band.turn.line.text}”", "voice")


@_tell.register
def _(event: e.Rolled, show: Show) -> Told:
    lead = show.name(show.bands[event.seat].lead)
    return Told(f"{lead} rolls {listed(map(str, event.faces)) or 'no dice'}.", "aside")


@_tell.register
def _(event: e.LineRevealed, show: Show) -> Told:
    parts = [
        f"{describe(each.change, each.amount)} for {show.name(each.at) if each.at else 'nobody'}"
        for each in event.landings
    ]
    return Told(f"{show.name(event.lead)}'s line: {', '.join(parts) or 'no effect'}.")


@_tell.register
def _(event: e.DosesRemoved, show: Show) -> Told:
    return Told(f"{show.name(event.rider)} sheds {counted(event.doses, 'Dose')}.", "good")


@_tell.register
def _(event: e.HitCovered, show: Show) -> Told:
    return Told(f"{show.name(event.flashy)}'s Flashy bike cuts in front of {show.name(event.rider)}.", "good")


@_tell.register
def _(event: e.HitIgnored, show: Show) -> Told:
    return Told(f"{show.name(event.rider)}'s Impervious bike shrugs off {_source(show, event.by)}.", "good")


@_tell.register
def _(event: e.HitLanded, show: Show) -> Told | None:
    rider, source = show.name(event.rider), _source(show, event.by)
    if not event.fuel:
        return Told(f"{rider}'s shield soaks up {source}.", "good") if event.shielded else None
    if event.by == LANTERN:
        return None
    shield = f"; a shield stops {event.shielded} more" if event.shielded else ""
    return Told(
        f"{rider} loses {event.fuel} Fuel to {source}{shield} ({show.riders[event.rider].fuel} left).", "bad"
    )


@_tell.register
def _(event: e.Siphoned, show: Show) -> Told:
    return Told(f"{show.name(event.lead)}'s Mean bike siphons 1 Fuel from {show.name(event.rider)}.", "bad")


@_tell.register
def _(event: e.Exploded, show: Show) -> Told:
    return Told(f"{show.name(event.rider)} explodes!", "loud")


@_tell.register
def _(event: e.Irradiated, show: Show) -> Told:
    return Told(f"{show.name(event.rider)} has taken ten Doses, and is out!", "loud")


@_tell.register
def _(event: e.Scored, show: Show) -> Told | None:
    deed = _DEEDS.get(event.reason)
    return Told(f"{signed(event.points)} to {show.name(event.rider)} for {deed}.", "aside") if deed else None


@_tell.register
def _(event: e.LanternRolled, _show: Show) -> Told:
    rolled = challenge(event.faces)
    return Told(
        f"The Lantern rolls {sum(event.faces)}. {rolled.title}: {rolled.text[0].lower()}{rolled.text[1:]}"
    )


@_tell.register
def _(event: e.DosesGained, show: Show) -> Told | None:
    rider = show.riders[event.rider]
    singled_out = event.by != LANTERN or challenge(show.lantern).id == "dose"
    return (
        Told(f"{rider.name} takes {counted(event.doses, 'Dose')} ({rider.doses} of 10).", "bad")
        if singled_out
        else None
    )


@_tell.register
def _(event: e.RoundEnded, show: Show) -> Told:
    scores = (f"{show.name(seat)} {score:,}" for seat, score in event.scores.items())
    return Told(f"Scores: {' · '.join(scores)}", "aside")


@_tell.register
def _(event: e.ShowEnded, show: Show) -> Told:
    winners = listed(show.name(seat) for seat in event.winners)
    outcome = "The win goes to" if len(event.winners) == 1 else "The win is shared by"
    return Told(f"{outcome} {winners}, with {show.score(event.winners[0]):,} points!", "heading")


@_tell.register
def _(event: e.LastRoundCalled, _show: Show) -> Told:
    return Told(f"The host calls it: round {event.round} is the last.", "loud")


@_tell.register
def _(event: e.FastForwarded, show: Show) -> Told:
    return Told(f"Fast-forward: the rest of the show is all {show.name(event.seat)}.", "loud")


@_tell.register
def _(event: e.Corrected, show: Show) -> Told:
    what = event.what.capitalize() if event.what in ("fuel", "doses") else event.what
    why = f": {event.reason}" if event.reason else "."
    return Told(f"The host corrects {show.name(event.rider)}'s {what} from {event.was} to {event.now}{why}")


@_tell.register
def _(_event: e.RematchCalled, _show: Show) -> Told:
    return Told("Rematch!", "heading")


def _source(show: Show, by: str) -> str:
    return "the Lantern's drain" if by == LANTERN else f"{show.name(show.bands[by].lead)}'s line"
