"""What Lonely World answers the lab. Its play is talk, so there is nothing for bots to measure."""

from msgspec.structs import asdict

from backline.engine.findings import Chart, Findings
from backline.engine.questions import Questions
from backline.engine.text import signed
from backline.games.lonely_world.odds import BANDS, TIER_NAMES, odds


def _move_odds(_game: object, *, modifier: int = 0, advanced: bool = False) -> Findings:
    chances = asdict(odds(modifier, advanced=advanced))
    bands = {**BANDS, "strong": "10–12"} if advanced else BANDS
    bars = {
        f"{TIER_NAMES[tier].capitalize()} ({band})": chances[tier]
        for tier, band in bands.items()
        if advanced or tier != "advanced"
    }
    summary = f"2d6 {signed(modifier)}, on {'an advanced' if advanced else 'a basic'} move."
    return Findings("Lonely World: a move", summary, chances, (Chart("tiers", "The result", bars),))


QUESTIONS = Questions(odds=_move_odds)
