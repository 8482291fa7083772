"""A view in plain text, for a terminal."""

from backline.engine.text import counted, signed
from backline.games.last_band.meanings import TARGET_LABELS, describe
from backline.games.last_band.riders import Rider
from backline.games.last_band.singing import dice_count
from backline.games.last_band.songs import FACES
from backline.games.last_band.view import BandView, ShowView


def glance(view: ShowView) -> list[str]:
    bands = sorted(view.bands.values(), key=lambda band: band.seat == view.seat)
    blocks = ["\n".join(_band(band, own=band.seat == view.seat) for band in bands if band.riders)]
    if view.phase == "singing" and (own := view.bands.get(view.seat)):
        blocks.append(_roll(own) if own.faces is not None else _line(view, own))
    return [block for block in blocks if block]


def _band(band: BandView, *, own: bool) -> str:
    heading = f"{band.name}{' (you)' * own}: {band.score:,} points"
    return "\n".join((heading, *(_rider(rider) for rider in band.riders if not rider.out)))


def _rider(rider: Rider) -> str:
    notes = (
        rider.doses and counted(rider.doses, "Dose"),
        rider.shield and f"shield {rider.shield}",
        rider.ignores_left and f"ignores {counted(rider.ignores_left, 'hit')}",
        rider.overloaded and "half score",
    )
    kind = f"{rider.adjective}, {rider.bike}"
    return f"  {rider.name:<14} {kind:<22}{rider.fuel:>3} Fuel" + "".join(
        f", {each}" for each in notes if each
    )


def _line(view: ShowView, band: BandView) -> str:
    if not (band.line and band.performance and view.deliveries):
        return ""
    song = band.performance.song
    phrases = {words.face: f"{song.label(words.meaning or '')}: {words.text}" for words in band.line.phrases}
    phrases[song.theme_face] = f"{song.label(song.theme)}: the theme"
    terms = view.deliveries[0].dice
    why = ", ".join(f"{term.why} {signed(term.dice)}" for term in terms)
    target = f"With no target rolled: {TARGET_LABELS[song.assumed] if song.assumed else 'nobody'}."
    return "\n".join(
        (
            f"Your line, {band.line_number} of {len(song.lines)} in {song.title}:",
            f"  “{band.line.text}”",
            *(f"  [{face}] {phrases[face]}" for face in FACES if face in phrases),
            f"  {counted(dice_count(terms), 'die', 'dice')} if you sing it ({why}). {target}",
        )
    )


def _roll(band: BandView) -> str:
    amounts = band.reading.amounts if band.reading else {}
    return f"To aim: {', '.join(describe(*each) for each in amounts.items())}." if amounts else ""
