"""Requests to the verifier's model: logged, and repeated once where an answer is unusable."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from vamos.errors import HarnessFault
from vamos.evidence.judge.reply import Unusable, json_object
from vamos.models.cost import cost
from vamos.models.load import load_chat
from vamos.models.protocols import JsonSchema, Message
from vamos.record.events import ModelCall
from vamos.record.log import Log
from vamos.spec.verifier import VerifierSettings

_ATTEMPTS = 2


@dataclass(frozen=True)
class Field:
    """One key of the JSON object that the model must reply with."""

    schema: JsonSchema
    parse: Callable[[Any], Any]
    """Turns its value into an answer, or raises `Unusable`."""


def closed(**properties: JsonSchema) -> JsonSchema:
    """An object with exactly these keys, as strict structured output requires."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


class Conversation:
    """Its events carry the time at which the call ended, since it works off the call's clock."""

    def __init__(self, settings: VerifierSettings, log: Log, call_key: str | int, t: float) -> None:
        self._settings, self._log, self._t = settings, log, t
        self._chat = load_chat(settings, call_key)
        self._last_sent: list[Message] = []

    def ask(self, messages: list[Message], fields: Mapping[str, Field]) -> dict[str, Any]:
        """The answer for each field, or an `Unusable`. Every exchange is added to `messages`."""
        answers: dict[str, Any] = {}
        wanted = list(fields)
        for attempt in range(_ATTEMPTS if wanted else 0):
            if attempt:
                faults = json.dumps({name: str(answers[name]) for name in wanted})
                again = f"These verdicts are unusable. Give them again: {faults}"
                messages.append({"role": "user", "content": again})
            try:
                text = self._complete(messages, closed(**{n: fields[n].schema for n in wanted}))
            except HarnessFault as error:
                return answers | dict.fromkeys(wanted, Unusable(str(error)))
            messages.append({"role": "assistant", "content": text or "(nothing)"})
            for name in wanted:
                try:
                    answers[name] = fields[name].parse(json_object(text).get(name))
                except Unusable as fault:
                    answers[name] = fault
            if not (wanted := [name for name in wanted if isinstance(answers[name], Unusable)]):
                break
        return answers

    def _complete(self, messages: Sequence[Message], schema: JsonSchema) -> str:
        reply = self._chat.complete(messages, schema=schema)
        self._log.add(
            ModelCall(
                t=self._t,
                end=self._t,
                owner="verifier",
                stage="llm",
                model=self._chat.name,
                request=[message for message in messages if message not in self._last_sent],
                reply=reply.as_message(),
                usage=reply.usage,
                cost_usd=cost(self._settings.price, reply.usage),
            )
        )
        self._last_sent = list(messages)
        return reply.text
