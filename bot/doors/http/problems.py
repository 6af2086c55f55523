"""Turn every error into an RFC 9457 problem document whose detail names the cause."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from bot.audio import NoVoiceError
from bot.engine import limits
from bot.store.classes import NoSuchClassError
from bot.store.database import StoreError
from bot.store.debates import FullStoreError, NoSuchDebateError, OvertakenError
from knowledge.files import UnusableFileError
from models.assembly import ModelUnavailableError

MEDIA_TYPE = "application/problem+json"
STATUSES: dict[type, int] = {
    limits.InvalidError: 422,
    limits.TooLargeError: 413,
    NoVoiceError: 501,
    ModelUnavailableError: 503,
    limits.DebateFullError: 409,
    OvertakenError: 409,
    NoSuchDebateError: 404,
    UnusableFileError: 503,
    NoSuchClassError: 404,
    FullStoreError: 503,
    StoreError: 503,
}


class Problem(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    statuses: {
        "description": "A problem document",
        "content": {MEDIA_TYPE: {"schema": Problem.model_json_schema()}},
    }
    for statuses in ("4XX", "5XX")
}


def describe(error: BaseException) -> Problem:
    status, detail = 500, "the server failed; the debate is as it was before this request"
    if isinstance(error, HTTPException):
        status, detail = error.status_code, error.detail
    elif isinstance(error, RequestValidationError):
        faults = (f"{'.'.join(map(str, f['loc']))}: {f['msg']}" for f in error.errors()[:5])
        status, detail = 422, "; ".join(faults)
    elif type(error) in STATUSES:
        status, detail = STATUSES[type(error)], str(error)
    return Problem(title=HTTPStatus(status).phrase, status=status, detail=detail)


def respond(error: Exception) -> JSONResponse:
    problem = describe(error)
    headers: Mapping[str, str] | None = getattr(error, "headers", None)
    return JSONResponse(problem.model_dump(), problem.status, headers, MEDIA_TYPE)


def handle_errors(app: FastAPI) -> None:
    async def handler(_: Request, error: Exception) -> JSONResponse:
        return respond(error)

    for kind in (HTTPException, RequestValidationError, *STATUSES, Exception):
        app.add_exception_handler(kind, handler)
