"""`type: function`: a user's Python function as the chatbot."""

import asyncio
import inspect
import os
import threading
import uuid
from collections.abc import AsyncIterable, Iterator, Sequence
from copy import deepcopy
from functools import cache
from typing import Any, Literal

from pydantic import Field

from vamos import user_code
from vamos.agents.chatbot.settings import ChatbotSettings
from vamos.agents.chatbot.turn import Prompt, Turn, plain, read_turn
from vamos.deadline import within
from vamos.errors import AgentFault, InputError
from vamos.spec.agent_base import ToolSource
from vamos.spec.base import FilePath, Json
from vamos.spec.scenario import Scenario

_OFFERED = ("tools", "policy", "today", "conversation_id")
"""The keyword arguments that a function gets if it has parameters of these names."""


class FunctionSettings(ChatbotSettings):
    """Your own function, from the conversation as OpenAI chat messages to its reply."""

    type: Literal["function"]
    function: str
    """`file.py:name` or `module:name`. It can be plain or async."""
    path: FilePath = Field(default=".", validate_default=True)
    """The folder that is searched first; by default the config's."""
    options: dict[str, Json] = {}
    """More keyword arguments for the function."""

    def chatbot(self) -> "FunctionBot":
        return FunctionBot(self)

    def problems(self, scenarios: Sequence[Scenario]) -> Iterator[tuple[list[str], str]]:
        try:
            self.chatbot()
        except InputError as error:
            yield ["function"], str(error)

    def fingerprint(self) -> str:
        return user_code.fingerprint(self.function, self.path)

    def tool_source(self) -> ToolSource | None:
        takes_tools = self.tools is None and "tools" in self.chatbot().keywords
        return "world" if takes_tools else super().tool_source()


class FunctionBot:
    def __init__(self, settings: FunctionSettings) -> None:
        self.name, self._settings = settings.function, settings
        self._function = user_code.load(settings.function, settings.path)
        self._conversation_id = str(uuid.uuid4())
        if inspect.isclass(self._function) or not callable(self._function):
            raise InputError(f"'{self.name}' is not a function; a class needs `type: python`")
        signature = inspect.signature(self._function)
        others = list(signature.parameters)[1:]
        self.keywords = [key for key in _OFFERED if key in others and key not in settings.options]
        if "tools" in self.keywords and settings.tools != "world":
            tools = signature.parameters["tools"]
            if tools.default is not tools.empty:  # such as `tools=TOOLS`, which it runs itself
                self.keywords.remove("tools")
        try:
            signature.bind([], **dict.fromkeys(self.keywords), **settings.options)
        except TypeError as error:
            raise InputError(
                f"'{self.name}' must take the messages, and may take {', '.join(_OFFERED)}"
                f" and the keys of `options`: {error}"
            ) from None

    def reply(self, prompt: Prompt) -> Turn:
        messages, asked = deepcopy(prompt.messages), len(prompt.messages)
        last, before = messages[-1], plain(messages)
        offer = vars(prompt) | {"conversation_id": self._conversation_id}
        keywords = {key: deepcopy(offer[key]) for key in self.keywords} | self._settings.options
        answer = self._call(messages, keywords)
        if isinstance(answer, list | tuple):  # of the whole conversation, only what is new
            answer = plain(answer)
            start = next((n for n in (0, 1) if answer[n : n + asked] == before), None)
            return read_turn(answer if start is None else answer[start + asked :])
        # The usual tool loop appends its calls and results to the list that it was given.
        place = next((n for n, message in enumerate(messages) if message is last), len(messages))
        turn, appended = read_turn(answer), read_turn(messages[place + 1 :])
        text = appended.text if answer is None else turn.text
        wanted = appended.wanted if answer is None else turn.wanted
        shows_tools = turn.shows_tools or bool(messages[place + 1 :])
        return Turn(text, turn.ran or appended.ran, wanted, shows_tools)

    def _call(self, messages: list[Any], keywords: dict[str, Any]) -> Any:
        def call() -> Iterator[Any]:
            try:
                yield _finished(self._function(messages, **keywords))
            except BaseException as error:
                raise AgentFault(user_code.describe(error)) from None

        timeout_s = self._settings.timeout_s
        try:
            [answer] = within(timeout_s, call)
        except TimeoutError:
            raise AgentFault(f"{self.name} did not return within {timeout_s:g} s") from None
        return answer


def _finished(answer: Any) -> Any:
    """Awaits a coroutine, and joins the pieces that a generator yields."""
    if inspect.isawaitable(answer) or isinstance(answer, AsyncIterable):
        awaited = asyncio.run_coroutine_threadsafe(_awaited(answer), _event_loop(os.getpid()))
        answer, error = awaited.result()
        if error:
            raise error
    if not isinstance(answer, Iterator):
        return answer
    pieces = [piece for piece in answer if piece is not None]
    return "".join(pieces) if all(isinstance(piece, str) for piece in pieces) else pieces


async def _awaited(answer: Any) -> tuple[Any, BaseException | None]:
    try:
        answer = await answer if inspect.isawaitable(answer) else answer
        if isinstance(answer, AsyncIterable):
            answer = iter([piece async for piece in answer])
    except BaseException as error:  # `sys.exit` would otherwise stop the loop
        return None, error
    return answer, None


@cache
def _event_loop(process_id: int) -> asyncio.AbstractEventLoop:
    """All calls share one loop, since a module's async HTTP client is bound to its first loop."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop
