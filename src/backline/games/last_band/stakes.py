"""What rides on a roll, for whoever throws real dice."""

from backline.engine.asks import Seat
from backline.engine.dice import Roll
from backline.engine.text import counted, signed
from backline.games.last_band.state import LANTERN, Show


def stakes(show: Show, roll: Roll, _seat: Seat) -> tuple[str, ...]:
    if roll.roller == LANTERN:
        return ("The total of two dice picks the challenge that every band faces.",)
    band = show.bands[roll.roller]
    assert band.turn.dice is not None
    assert band.turn.line is not None
    song, (base, *others) = band.playing.song, band.turn.dice
    why = ", ".join((f"{base.dice} to start", *(f"{signed(each.dice)} {each.why}" for each in others)))
    meanings = sorted((face, each) for face, each in song.meanings(band.turn.line).items() if face and each)
    return (
        f"{counted(roll.count, 'die', 'dice')} ({why})",
        ", ".join(f"{face} is {song.label(meaning)}" for face, meaning in meanings) + ".",
    )
