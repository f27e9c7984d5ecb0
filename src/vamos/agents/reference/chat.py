"""A chat model whose reply is a function of the messages and the tool declarations alone."""

import re
import threading
from collections.abc import Sequence
from datetime import date

from vamos.agents.reference.session import Session, text_of
from vamos.dialogue.manager import Dialogue, Script
from vamos.models.protocols import Message, Reply, ToolDeclaration

_UNKNOWN_BUSINESS = "Sorry, I cannot help: I have no rules for this line of business."
_SESSIONS_KEPT = 64
_ISO_DATE = r"\d{4}-\d\d-\d\d"


class ReferenceChat:
    """Resumes a dialogue that `messages` continue, and otherwise replays them from the start."""

    name = "reference"

    def __init__(self, scripts: Sequence[Script]) -> None:
        self._scripts = scripts
        self._sessions: list[tuple[Script, Session]] = []
        self._lock = threading.Lock()

    def complete(self, messages: Sequence[Message], tools: Sequence[ToolDeclaration] = ()) -> Reply:
        names = {tool["function"]["name"] for tool in tools}
        script = next((script for script in self._scripts if script.tools <= names), None)
        if script is None:
            return Reply(_UNKNOWN_BUSINESS)
        messages = list(messages)
        session = self._take(script, messages) or Session(script.talk(Dialogue(_today(messages))))
        reply = session.reply_to(messages)
        with self._lock:
            self._sessions = [(script, session), *self._sessions[: _SESSIONS_KEPT - 1]]
        return reply

    def _take(self, script: Script, messages: list[Message]) -> Session | None:
        with self._lock:
            for place, (its_script, session) in enumerate(self._sessions):
                if its_script is script and session.leads_to(messages):
                    return self._sessions.pop(place)[1]
        return None


def _today(messages: Sequence[Message]) -> date:
    prompt = " ".join(text_of(m) for m in messages if m.get("role") in ("system", "developer"))
    for written in re.findall(rf"[Tt]oday\b[^.\d]*({_ISO_DATE})", prompt):
        try:
            return date.fromisoformat(written)
        except ValueError:
            continue
    return date.today()
