"""What Rasa sends to an action server, and what it takes back.

rasa-sdk would do this, but it needs an older `websockets` than the server does.
"""

from typing import Any

from pydantic import BaseModel

Event = dict[str, Any]


class Message(BaseModel):
    text: str | None = None
    message_id: str | None = None
    metadata: Any = None  # whatever the client sent


class Tracker(BaseModel):
    latest_message: Message
    latest_input_channel: str | None = None
    events: list[Event] = []

    @property
    def has_news(self) -> bool:
        """Whether the user has spoken since the last action."""
        kinds = [event["event"] for event in self.events if event["event"] in ("user", "action")]
        return kinds[-1:] == ["user"]


class Call(BaseModel):
    next_action: str
    sender_id: str
    tracker: Tracker


class Answer(BaseModel):
    events: list[Event]
    responses: list[dict[str, str]] = []


def slot(name: str, value: str | None) -> Event:
    return {"event": "slot", "name": name, "value": value}


def followup(action: str) -> Event:
    return {"event": "followup", "name": action}


NO_LOOP: Event = {"event": "active_loop", "name": None}
NEW_SESSION: list[Event] = [
    {"event": "session_started"},
    {"event": "action", "name": "action_listen"},
]
