"""The SMM's forecast of a fight. The page asks again and again, and each answer rests on more fights."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from backline.games.skablin.lab.prospects import Prospects, starts
from backline.games.skablin.state import Gig
from backline.lab.crews import RunFailed
from backline.lab.running import Run
from backline.web.devices import device_of
from backline.web.rendering import TEMPLATES
from backline.web.venue import room_of, venue_of


async def _chances(request: Request) -> Response:
    position = (await room_of(request)).table.position
    if not isinstance(gig := position.state, Gig):
        raise HTTPException(404)
    if gig.smm not in position.roster.seats_of(device_of(request)):
        raise HTTPException(403, "The chances rest on the enemies' numbers, so only the SMM may see them.")
    if not (position.progress.phase == "playing" and gig.standing("band") and gig.standing("enemies")):
        raise HTTPException(409, "A fight needs someone on each side.")
    # One seed for all, so that the numbers hold still through a reload. It rolls none of the table's dice.
    run = Run.of(position.game.slug, Prospects(gig), games=None, seed=0)
    try:
        report = await venue_of(request).forecaster.more_of(run)
    except RunFailed as fault:
        raise HTTPException(503, str(fault)) from None
    html = TEMPLATES.get_template("skablin/forecast.html").render(report=report, starts=starts(gig.fight))
    return JSONResponse({"html": html, "complete": report["complete"]}, headers={"cache-control": "no-store"})


ROUTES = [Route("/t/{code}/chances", _chances)]
