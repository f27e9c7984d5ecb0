"""The reference agent's rules for a server, which identifies a call's domain by its tools."""

from collections.abc import Sequence

from vamos.agents.reference.choose import reference_chat
from vamos.domains.registry import builtin_domains, load_domain
from vamos.models.protocols import Message, Reply, ToolDeclaration


class AnyDomainChat:
    name = "reference"

    def __init__(self) -> None:
        self._chats = [
            ({t.name for t in load_domain(name).tools if t.side == "agent"}, reference_chat(name))
            for name in builtin_domains()
        ]
        self._otherwise = reference_chat(None)

    def complete(self, messages: Sequence[Message], tools: Sequence[ToolDeclaration] = ()) -> Reply:
        given = {tool["function"]["name"] for tool in tools}
        fitting = (chat for needed, chat in self._chats if needed <= given)
        return next(fitting, self._otherwise).complete(messages, tools)
