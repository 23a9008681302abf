"""JSON responses, and the status of each refusal."""

from collections.abc import Mapping

import orjson
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import Response

from threekeeps.core.errors import BadInput, Forbidden, Refusal, brief
from threekeeps.tables import errors, wire
from threekeeps.tables.storage import StoreFailure

EXPECTED = (Refusal, StoreFailure, RequestValidationError, HTTPException)


class TooLarge(Refusal):
    code = "too_large"


_STATUS: dict[type[Refusal], int] = {
    errors.NotSignedIn: 401,
    Forbidden: 403,
    errors.NotFound: 404,
    errors.TooLate: 409,
    errors.Damaged: 410,
    TooLarge: 413,
    BadInput: 422,
    errors.Busy: 429,
    errors.Unavailable: 503,
}
_ROUTING = {
    404: ("There is nothing at this address.", "no_such_address"),
    405: ("This address does not take that method.", "wrong_method"),
}


def encoded(body: bytes, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(body, status, headers, "application/json")


def answer(value: object) -> Response:
    return encoded(orjson.dumps(value))


def error_body(message: str, code: str) -> bytes:
    return orjson.dumps(wire.ErrorAnswer(error=message, code=code))


def refusal(problem: Refusal) -> Response:
    status = next((status for kind, status in _STATUS.items() if isinstance(problem, kind)), 400)
    headers = {}
    if isinstance(problem, errors.NotSignedIn):
        headers["WWW-Authenticate"] = "Bearer"
    elif isinstance(problem, errors.Busy):
        headers["Retry-After"] = str(problem.seconds)
    return encoded(error_body(str(problem), problem.code), status, headers)


async def explain(request: HTTPConnection, problem: Exception) -> Response:
    match problem:
        case Refusal():
            return refusal(problem)
        case StoreFailure():
            message = f"That cannot be done just now: {problem}. Try again in a moment."
            return refusal(errors.Unavailable(message, "store_failed"))
        case RequestValidationError():
            return refusal(_first_fault(problem))
        case HTTPException():
            body = error_body(*_ROUTING.get(problem.status_code, (problem.detail, "bad_request")))
            return encoded(body, problem.status_code, problem.headers)
    return encoded(error_body("The server met a fault of its own, which is in its log.", "server_fault"), 500)


def _first_fault(problem: RequestValidationError) -> BadInput:
    fault = problem.errors()[0]
    _, *path = fault["loc"]
    if not path:
        return BadInput("The body must be a JSON object.", "bad_body")
    field = brief(path[0])
    if fault["type"] == "missing":
        return BadInput(f"The field {field} is missing.", "missing_field")
    if fault["type"] == "extra_forbidden":
        return BadInput(f"This request has no field {field}.", "unknown_field")
    given = fault["input"]
    quoted = orjson.dumps(given).decode() if given is None or isinstance(given, bool) else brief(given)
    return BadInput(f"The field {field} cannot be {quoted}. {fault['msg']}.", "bad_field")
