"""The custom actions. Each hands a message to the engine, and its reply back to Rasa."""

import hashlib
import hmac
import json
import logging
from contextlib import suppress
from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict, ValidationError

from actions.protocol import NEW_SESSION, NO_LOOP, Answer, Call, followup, slot
from bot.doors.http import problems
from bot.doors.http.debates import Seed
from bot.engine.limits import InvalidError
from bot.sparring import Debate, Sparring
from bot.store.debates import NoSuchDebateError, Ticket
from knowledge import english

FORM, LISTEN = "debate_form", "action_listen"
NOBODY = ("", "default", "None")  # what Rasa calls a sender who gave no name
LONGEST_MESSAGE = 3500  # Telegram and Slack cut or refuse one of about 4,000 characters

log = logging.getLogger(__name__)


class Metadata(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    person: str | None = None  # within a group that is one sender
    message_id: str | None = None
    seed: Seed | None = None


@dataclass(frozen=True)
class Actions:
    sparring: Sparring
    secret: str

    def run(self, call: Call) -> Answer:
        if call.next_action != "action_session_start":
            return self._in_words(call)
        # It is run for a typed /session_start too. Either way, Rasa runs no action after it.
        typed = self._in_words(call).responses if call.tracker.has_news else []
        return Answer(events=NEW_SESSION, responses=typed)

    def _in_words(self, call: Call) -> Answer:
        """A failure is answered too, since Rasa would pass on nothing at all."""
        try:
            return self._answer(call)
        except Exception as error:
            if (problem := problems.describe(error)).status == 500:
                log.exception("An action failed.")
            words = f"{english.upper_first(problem.detail.rstrip('.'))}."
            full = [{"response": "utter_full"}] if problem.status == 409 else []
            return Answer(events=[followup(LISTEN)], responses=[*_said(call, [words]), *full])

    def _answer(self, call: Call) -> Answer:
        message = call.tracker.latest_message
        text, known = message.text or "", _metadata(message.metadata)
        ticket = self._ticket(call, known)
        # Rasa reads "/forget the poor, you say" as the intent that it starts with.
        action = "" if text.startswith("/") and len(text.split()) > 1 else call.next_action
        if action == "action_forget":
            with suppress(NoSuchDebateError):
                self.sparring.delete(ticket)
            return Answer(
                events=[NO_LOOP, followup(LISTEN)], responses=[{"response": "utter_forgotten"}]
            )
        before, is_new = self._debate(ticket, known)
        if action == "action_welcome":
            said = [{"response": "utter_welcome"}, *_said(call, [before.introduction.text])]
            return _with_form(before, said, asks=True)
        named = known.message_id or message.message_id
        key = hashlib.sha256(named.encode()).hexdigest() if named else None
        reply = self.sparring.take_turn(ticket, text, key).reply
        after, parts = self.sparring.read(ticket), [part.text for part in reply.parts]
        said = _said(call, [reply.text] if len(reply.text) <= LONGEST_MESSAGE else parts)
        if is_new and after.outside_writer:
            said.append({"response": "utter_outside_writer"})
        # A turn that the engine did not keep, such as a call for help, gets no buttons.
        return _with_form(after, said, asks=len(after.turns) > len(before.turns))

    def _ticket(self, call: Call, known: Metadata) -> Ticket:
        """It follows from who is speaking, so Rasa keeps nothing that a restart could lose."""
        if call.sender_id.strip() in NOBODY:
            raise InvalidError("give a `sender` of your own, so that your debate is yours alone")
        who = json.dumps([call.tracker.latest_input_channel, call.sender_id, known.person])
        digest = hmac.new(self.secret.encode(), who.encode(), "sha256").hexdigest()
        return Ticket(digest[:16], digest[16:])

    def _debate(self, ticket: Ticket, known: Metadata) -> tuple[Debate, bool]:
        with suppress(NoSuchDebateError):
            return self.sparring.read(ticket), False
        return self.sparring.read(self.sparring.start(None, seed=known.seed, ticket=ticket)), True


def _metadata(sent: object) -> Metadata:
    try:
        return Metadata.model_validate(sent if isinstance(sent, dict) else {})
    except ValidationError as error:
        fault = error.errors()[0]
        raise InvalidError(f"the metadata's {fault['loc'][0]}: {fault['msg']}") from error


def _said(call: Call, texts: list[str]) -> list[dict[str, str]]:
    """To Slack, a quoted `<!channel>` would be an order. It has already escaped `&` itself."""
    if call.tracker.latest_input_channel == "slack":
        texts = [text.replace("<", "&lt;").replace(">", "&gt;") for text in texts]
    return [{"text": text} for text in texts]


def _with_form(debate: Debate, said: list[dict[str, str]], *, asks: bool) -> Answer:
    """The form's slots mirror this person's debate, whoever in a group spoke before."""
    motion = debate.reading.statement if debate.reading else None
    slots = [slot("motion", motion), slot("side", debate.side)]
    if asks and not (motion and debate.side):
        return Answer(events=[*slots, followup(FORM)], responses=said)
    return Answer(events=[*slots, NO_LOOP, followup(LISTEN)], responses=said)
