"""JSON responses, and the status of each refusal."""

from collections.abc import Mapping

import orjson
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import Response

from threekeeps.core.errors import BadInput, Refusal
from threekeeps.server.state import state_of
from threekeeps.tables import errors, requests, wire
from threekeeps.tables.storage import StoreFailure

EXPECTED = (Refusal, StoreFailure, RequestValidationError, HTTPException)


class TooLarge(Refusal):
    code = "too_large"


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
    status = 413 if isinstance(problem, TooLarge) else requests.status_of(problem)
    headers = {}
    if isinstance(problem, errors.NotSignedIn):
        headers["WWW-Authenticate"] = "Bearer"
    elif isinstance(problem, errors.Busy):
        headers["Retry-After"] = str(problem.seconds)
    return encoded(error_body(str(problem), problem.code), status, headers)


async def explain(request: HTTPConnection, problem: Exception) -> Response:
    if isinstance(problem, errors.Busy):
        state_of(request).database.incidents.report(
            f"Requests are being refused ({problem.code})", str(problem)
        )
    match problem:
        case Refusal():
            return refusal(problem)
        case StoreFailure():
            return refusal(requests.store_failed(problem))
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
        return requests.not_an_object()
    if fault["type"] == "missing":
        return requests.missing_field(path[0])
    if fault["type"] == "extra_forbidden":
        return requests.unknown_field(path[0])
    return requests.bad_field(path[0], fault["input"], fault["msg"])
