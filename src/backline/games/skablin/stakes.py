"""What rides on a roll, for whoever throws real dice."""

from backline.engine.asks import Seat
from backline.engine.dice import Roll
from backline.games.skablin import arithmetic
from backline.games.skablin.arithmetic import D20, PAR, Contest
from backline.games.skablin.state import Gig


def stakes(gig: Gig, roll: Roll, seat: Seat) -> tuple[str, ...]:
    """Nothing is added to damage, or to a roll on a table."""
    kind, _, number = roll.about.partition(":")
    if kind == "check":
        check = gig.checks[int(number)]
        return _in_words(arithmetic.check(gig.fighters[check.fighter], check.stat))
    if kind == "blow":
        blow = gig.blows[int(number)]
        contest = arithmetic.blow(gig, gig.fighters[blow.attacker], gig.fighters[blow.target])
        return _in_words(contest if seat in gig.backstage else contest.public)
    return ()


def _in_words(contest: Contest) -> tuple[str, ...]:
    rolled, mark = " ".join(map(str, ("d20", *contest.bonus))), " ".join(map(str, (PAR, *contest.against)))
    aim = "to stay at or under" if contest.low_wins else "to reach" if contest.ties_win else "to beat"
    sums = f"{rolled}, {aim} {mark}"
    if contest.chance is None:
        return (sums,)
    faces = [face for face in range(1, D20 + 1) if contest.won_by(face)]
    if len(faces) in (0, D20):
        return sums, "Any face will do." if faces else "No face is enough."
    need = f"{faces[-1]} or less" if contest.low_wins else f"{faces[0]} or more"
    return sums, f"You need {need} on the die."
