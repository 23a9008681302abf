"""JSON answers, and the one shape of an error."""

from collections.abc import Mapping

import orjson
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import Response

from threekeeps.core.errors import BadInput, brief
from threekeeps.store.errors import StoreFailure
from threekeeps.tables import refusals
from threekeeps.tables.refusals import Refusal

EXPECTED = (Refusal, BadInput, StoreFailure, RequestValidationError, HTTPException)

_STATUS: dict[type, int] = {
    refusals.Unknown: 401,
    refusals.Forbidden: 403,
    refusals.Missing: 404,
    refusals.TooLate: 409,
    refusals.Damaged: 410,
    refusals.Busy: 429,
    refusals.Unavailable: 503,
}


def encoded(body: bytes, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(body, status, headers, "application/json")


def answer(value: object) -> Response:
    return encoded(orjson.dumps(value))


def error(status: int, cause: str, headers: Mapping[str, str] | None = None) -> Response:
    return encoded(orjson.dumps({"error": cause}), status, headers)


async def explain(request: HTTPConnection, problem: Exception) -> Response:
    match problem:
        case refusals.Unknown():
            return error(401, str(problem), {"WWW-Authenticate": "Bearer"})
        case refusals.Busy():
            return error(429, str(problem), {"Retry-After": str(problem.seconds)})
        case Refusal():
            return error(_STATUS[type(problem)], str(problem))
        case BadInput():
            return error(422, str(problem))
        case StoreFailure():
            return error(503, f"That cannot be done just now: {problem}. Try again in a moment.")
        case RequestValidationError():
            return error(422, _first_fault(problem))
        case HTTPException():
            causes = {
                404: "There is nothing at this address.",
                405: "This address does not take that method.",
            }
            return error(
                problem.status_code, causes.get(problem.status_code, problem.detail), problem.headers
            )
    return error(500, "The server met a fault of its own, which is in its log.")


def _first_fault(problem: RequestValidationError) -> str:
    fault = problem.errors()[0]
    _, *path = fault["loc"]
    if not path:
        return "The body must be a JSON object."
    field = brief(path[0])
    if fault["type"] == "missing":
        return f"The field {field} is missing."
    if fault["type"] == "extra_forbidden":
        return f"This request has no field {field}."
    given = fault["input"]
    quoted = orjson.dumps(given).decode() if given is None or isinstance(given, bool) else brief(given)
    return f"The field {field} cannot be {quoted}. {fault['msg']}."
