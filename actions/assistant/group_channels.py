"""Slack and Telegram, telling the actions who spoke and which message it was.

They run in Rasa's Python.
"""

from typing import Any

from rasa.core.channels.slack import SlackInput
from rasa.core.channels.telegram import TelegramInput
from sanic.request import Request


class Slack(SlackInput):
    """Its sender is already the person. A mention arrives as two events with one time."""

    def get_metadata(self, request: Request) -> dict[str, Any]:
        is_event = request.headers.get("content-type") == "application/json"
        event = request.json.get("event", {}) if is_event else {}
        named = f"{event.get('channel')} {event['ts']}" if "ts" in event else None
        return {**super().get_metadata(request), "message_id": named}


class Telegram(TelegramInput):
    """Its sender is the chat, which may be a group."""

    def get_metadata(self, request: Request) -> dict[str, Any]:
        update = request.json
        kinds = ("callback_query", "edited_message", "message")
        sent = next(update[kind] for kind in kinds if kind in update)
        return {"person": sent.get("from", {}).get("id"), "message_id": update["update_id"]}
