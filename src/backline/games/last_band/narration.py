"""A Disbanding in words."""

from backline.engine.narrator import Narrator
from backline.engine.text import counted, listed, signed
from backline.engine.told import Told
from backline.games.last_band import events as e
from backline.games.last_band.lantern import CONDITIONS, challenge
from backline.games.last_band.meanings import describe
from backline.games.last_band.state import LANTERN, Show

NARRATOR = Narrator[Show]()
_on, _aside = NARRATOR.on, NARRATOR.aside

_DEEDS = {
    "combo": "landing two or more effects",
    "opponent-exploded": "blowing up an opponent",
    "ally-exploded": "blowing up an ally",
    "song": "finishing the song",
}


def _band_formed(_show: Show, event: e.BandFormed) -> Told:
    riders = listed(f"{each.name} ({each.adjective}, {each.bike})" for each in event.lineup.recruits)
    return Told(f"On the bill: {event.lineup.name}, with {riders}.")


def _round_started(show: Show, event: e.RoundStarted) -> Told:
    length = f" of {show.last_round}" if show.last_round else ""
    condition = f": {CONDITIONS[event.condition].title}" if event.condition else ""
    return Told(f"Round {event.round}{length}{condition}", "heading")


def _song_started(show: Show, event: e.SongStarted) -> Told:
    again = ", again, at one die less" if event.repeated else ""
    return Told(f"Next from {show.name(event.seat)}: “{event.title}”{again}.", "aside")


def _sang(show: Show, event: e.Sang) -> Told:
    band = show.bands[event.seat]
    assert band.turn.line is not None
    verb = "improvises" if band.turn.improvised else "sings" if event.really else "recites"
    how = ", in gibberish" if event.gibberish else ""
    return Told(f"{show.name(band.lead)} of {band.name} {verb}{how}: “{band.turn.line.text}”", "voice")


def _rolled(show: Show, event: e.Rolled) -> Told:
    lead = show.name(show.bands[event.seat].lead)
    return Told(f"{lead} rolls {listed(map(str, event.faces)) or 'no dice'}.", "aside")


def _line_revealed(show: Show, event: e.LineRevealed) -> Told:
    parts = [
        f"{describe(each.change, each.amount)} for {show.name(each.at) if each.at else 'nobody'}"
        for each in event.landings
    ]
    return Told(f"{show.name(event.lead)}'s line: {', '.join(parts) or 'no effect'}.")


def _doses_removed(show: Show, event: e.DosesRemoved) -> Told:
    return Told(f"{show.name(event.rider)} sheds {counted(event.doses, 'Dose')}.", "good")


def _hit_covered(show: Show, event: e.HitCovered) -> Told:
    return Told(f"{show.name(event.flashy)}'s Flashy bike cuts in front of {show.name(event.rider)}.", "good")


def _hit_ignored(show: Show, event: e.HitIgnored) -> Told:
    return Told(f"{show.name(event.rider)}'s Impervious bike shrugs off {_source(show, event.by)}.", "good")


def _hit_landed(show: Show, event: e.HitLanded) -> Told | None:
    rider, source = show.name(event.rider), _source(show, event.by)
    if not event.fuel:
        return Told(f"{rider}'s shield soaks up {source}.", "good") if event.shielded else None
    if event.by == LANTERN:
        return None
    shield = f"; a shield stops {event.shielded} more" if event.shielded else ""
    return Told(
        f"{rider} loses {event.fuel} Fuel to {source}{shield} ({show.riders[event.rider].fuel} left).", "bad"
    )


def _siphoned(show: Show, event: e.Siphoned) -> Told:
    return Told(f"{show.name(event.lead)}'s Mean bike siphons 1 Fuel from {show.name(event.rider)}.", "bad")


def _scored(show: Show, event: e.Scored) -> Told | None:
    deed = _DEEDS.get(event.reason)
    return Told(f"{signed(event.points)} to {show.name(event.rider)} for {deed}.", "aside") if deed else None


def _lantern_rolled(_show: Show, event: e.LanternRolled) -> Told:
    rolled = challenge(event.faces)
    return Told(
        f"The Lantern rolls {sum(event.faces)}. {rolled.title}: {rolled.text[0].lower()}{rolled.text[1:]}"
    )


def _doses_gained(show: Show, event: e.DosesGained) -> Told | None:
    rider = show.riders[event.rider]
    singled_out = event.by != LANTERN or challenge(show.lantern).id == "dose"
    return (
        Told(f"{rider.name} takes {counted(event.doses, 'Dose')} ({rider.doses} of 10).", "bad")
        if singled_out
        else None
    )


def _round_ended(show: Show, event: e.RoundEnded) -> Told:
    scores = (f"{show.name(seat)} {score:,}" for seat, score in event.scores.items())
    return Told(f"Scores: {' · '.join(scores)}", "aside")


def _show_ended(show: Show, event: e.ShowEnded) -> Told:
    winners = listed(show.name(seat) for seat in event.winners)
    outcome = "The win goes to" if len(event.winners) == 1 else "The win is shared by"
    return Told(f"{outcome} {winners}, with {show.score(event.winners[0]):,} points!", "heading")


def _fast_forwarded(show: Show, event: e.FastForwarded) -> Told:
    return Told(f"Fast-forward: the rest of the show is all {show.name(event.seat)}.", "loud")


def _corrected(show: Show, event: e.Corrected) -> Told:
    what = event.what.capitalize() if event.what in ("fuel", "doses") else event.what
    why = f": {event.reason}" if event.reason else "."
    return Told(f"The host corrects {show.name(event.rider)}'s {what} from {event.was} to {event.now}{why}")


def _source(show: Show, by: str) -> str:
    return "the Lantern's drain" if by == LANTERN else f"{show.name(show.bands[by].lead)}'s line"


_on(e.BandFormed, _band_formed)
_aside(e.SongBrought, lambda show, it: f"A song of their own from {show.name(it.seat)}: “{it.song.title}”.")
_aside(e.SongVetoed, lambda _, it: f"The host vetoes “{it.title}”.")
_on(e.RoundStarted, _round_started)
_on(e.SongStarted, _song_started)
_aside(e.LineSentBack, lambda show, it: f"The host sends the improvised line back to {show.name(it.seat)}.")
_aside(e.RuledGibberish, lambda show, it: f"The host rules the line from {show.name(it.seat)} gibberish.")
_aside(e.PassedOver, lambda show, it: f"The spotlight moves on from {show.name(it.seat)}, for now.")
_on(e.Sang, _sang)
_on(e.Rolled, _rolled)
_on(e.LineRevealed, _line_revealed)
_on(e.DosesRemoved, _doses_removed)
_on(e.HitCovered, _hit_covered)
_on(e.HitIgnored, _hit_ignored)
_on(e.HitLanded, _hit_landed)
_on(e.Siphoned, _siphoned)
_on(e.Exploded, lambda show, it: Told(f"{show.name(it.rider)} explodes!", "loud"))
_on(e.Irradiated, lambda show, it: Told(f"{show.name(it.rider)} has taken ten Doses, and is out!", "loud"))
_on(e.Scored, _scored)
_on(e.LanternRolled, _lantern_rolled)
_on(e.DosesGained, _doses_gained)
_on(e.RoundEnded, _round_ended)
_on(e.ShowEnded, _show_ended)
_on(e.LastRoundCalled, lambda _, it: Told(f"The host calls it: round {it.round} is the last.", "loud"))
_on(e.FastForwarded, _fast_forwarded)
_on(e.Corrected, _corrected)
_on(e.RematchCalled, lambda _show, _it: Told("Rematch!", "heading"))
