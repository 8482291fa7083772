"""Lonely World's screens. Nothing is revealed beat by beat, since nothing may hold up the conversation."""

from backline.web.screens import Screens
from backline.web.screens.lonely_world import kit, pacing, subjects

SCREENS = Screens(
    folder="lonely_world",
    styles=("skin.css", "rolls.css", "sheets.css", "phone.css", "stage.css"),
    scripts=("odds.js", "stats.js"),
    poster="poster.svg",
    kit=kit,
    bot_pause=pacing.bot_pause,
    loose_ends=kit.loose_ends,
    pages={
        "survivor": subjects.survivor,
        "sheet": subjects.survivor,
        "deal": subjects.survivor_for_the_mc,
        "npc": subjects.npc,
        "move": subjects.move,
        "number": subjects.number,
        "offer": subjects.offer,
    },
)
