"""Every fault as a status and a typed refusal."""

import logging

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from backline.engine.refusals import InvalidAnswer, NotOffered, NotYourSeat, Refusal
from backline.store.database import StoreError
from backline.web.api.messages import Reason, Refused

FAULTS = (HTTPException, Refusal, StoreError)

_log = logging.getLogger(__name__)
_REASONS: dict[int, Reason] = {
    400: "bad-request",
    401: "no-token",
    403: "forbidden",
    404: "not-found",
    405: "bad-request",
    413: "too-large",
    429: "too-many",
    503: "unavailable",
}


async def explain(_request: Request, fault: Exception) -> Response:
    status, refused = refusal_of(fault)
    headers = fault.headers if isinstance(fault, HTTPException) else None
    return Response(msgspec.json.encode(refused), status, headers, "application/json")


def refusal_of(fault: Exception) -> tuple[int, Refused]:
    match fault:
        case HTTPException(detail="Not Found"):
            return 404, Refused("not-found", "The API has no such address. See /api/v1/openapi.json.")
        case HTTPException():
            return fault.status_code, Refused(_REASONS.get(fault.status_code, "refused"), fault.detail)
        case NotYourSeat():
            return 403, Refused("not-your-seat", str(fault))
        case InvalidAnswer():
            return 422, Refused("invalid-answer", str(fault), fault.field)
        case Refusal():
            return 409, Refused("not-offered" if isinstance(fault, NotOffered) else "refused", str(fault))
    _log.error("%s", fault)
    return 503, Refused("unavailable", f"{fault} Nothing was changed.")
