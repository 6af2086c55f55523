"""Who is asking: the holder of a token, or the server's owner."""

import secrets
from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import Depends, HTTPException
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from bot.store.debates import NoSuchDebateError, Ticket

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _ticket(id: str, bearer: Bearer) -> Ticket:
    if bearer is None:
        raise NoSuchDebateError
    return Ticket(id, bearer.credentials)


Admitted = Annotated[Ticket, Depends(_ticket)]


def owner_check(key: str | None) -> Callable[[Bearer], Awaitable[None]]:
    """With no key, everybody passes."""

    async def require_owner(bearer: Bearer) -> None:
        sent = bearer.credentials if bearer else ""
        if key and not secrets.compare_digest(sent.encode(), key.encode()):
            detail = "this needs the owner's key, which `rejoinder key` prints on the server"
            raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})

    return require_owner
