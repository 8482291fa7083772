"""The Last Band's screens."""

from backline.web.screens import Screens
from backline.web.screens.last_band import karaoke, kit, pacing, songbook

SCREENS = Screens(
    folder="last_band",
    styles=(
        "skin.css",
        "line.css",
        "track.css",
        "panels.css",
        "prompts.css",
        "lobby.css",
        "podium.css",
        "stage.css",
        "karaoke.css",
    ),
    scripts=("karaoke.js",),
    poster="poster.svg",
    kit=kit,
    beats=pacing.beats,
    bot_pause=pacing.bot_pause,
    goes_first=kit.goes_first,
    routes=songbook.ROUTES,
    links={"Bring your own songs.": "/songbook"},
    act=karaoke.act,
    pages={
        "rider": lambda sight, about: kit.riders(sight.view).get(about),
        "band": kit.formed_band,
        "sheet": kit.formed_band,
    },
)
