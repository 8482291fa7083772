"""Skablin's screens."""

from backline.web.screens import Screens
from backline.web.screens.skablin import chances, kit, pacing

SCREENS = Screens(
    folder="skablin",
    styles=("skin.css", "map.css", "fighters.css", "spotlight.css", "phone.css", "chances.css", "stage.css"),
    scripts=("map.js", "chances.js"),
    routes=chances.ROUTES,
    poster="poster.svg",
    kit=kit,
    beats=pacing.beats,
    bot_pause=pacing.bot_pause,
    pages={"fighter": lambda sight, about: sight.view.fighters.get(about), "sheet": kit.sheets},
)
