"""Read a request's body: JSON, or an uploaded recording."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import IO, Any

from fastapi import HTTPException, Request
from starlette.datastructures import UploadFile

from bot.engine import limits

UPLOAD_SCHEMA: dict[str, Any] = {
    "multipart/form-data": {
        "schema": {
            "type": "object",
            "required": ["audio"],
            "properties": {"audio": {"type": "string", "format": "binary"}},
        }
    }
}


async def require_json(request: Request) -> None:
    if "json" not in request.headers.get("content-type", ""):
        raise HTTPException(415, "send JSON, with the header Content-Type: application/json")


def is_upload(content_type: str) -> bool:
    return content_type.lower().startswith("multipart/form-data")


@asynccontextmanager
async def recording_in(request: Request) -> AsyncIterator[IO[bytes]]:
    """It is read only now, after the caller is admitted, and into a file that has no name."""
    if not is_upload(request.headers.get("content-type", "")):
        raise HTTPException(415, "send a multipart form, with the recording as the file `audio`")
    async with request.form(max_files=1, max_fields=8) as form:
        if not isinstance(upload := form.get("audio"), UploadFile):
            raise limits.InvalidError("the form has no file named `audio`")
        yield upload.file
