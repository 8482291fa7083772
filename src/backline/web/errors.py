"""Saying what went wrong: as a page to a browser, as JSON to the page's script."""

import logging

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from backline.engine.refusals import InvalidAnswer, NotYourSeat, Refusal
from backline.web.rendering import page

_log = logging.getLogger(__name__)


async def explain(request: Request, fault: Exception) -> Response:
    status, message = _status_and_message(fault)
    if "text/html" in request.headers.get("accept", ""):
        reply: Response = page("error.html", status_code=status, message=message)
    else:
        reply = JSONResponse({"error": message}, status)
    reply.headers.update(getattr(fault, "headers", None) or {})
    return reply


def _status_and_message(fault: Exception) -> tuple[int, str]:
    match fault:
        case HTTPException():
            return (
                fault.status_code,
                "There is no such page." if fault.detail == "Not Found" else fault.detail,
            )
        case NotYourSeat():
            return 403, str(fault)
        case InvalidAnswer():
            return 422, str(fault)
        case Refusal():
            return 409, str(fault)
    _log.error("%s", fault)
    return 503, f"{fault} Nothing was changed."
