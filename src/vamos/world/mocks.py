"""Chooses the mocked reply to a tool call."""

import re
from collections import Counter
from contextlib import suppress
from decimal import Decimal
from typing import Any

from vamos.spec.mocks import Mock, MockReply, Mocks
from vamos.spoken import parse_value

NO_MOCK = "this tool has no mock in the scenario"
NO_MATCH = "nothing was found for these arguments"

_NUMBER = re.compile(r"-?\$?(0|[1-9][\d,]*)(\.\d+)?")


class MockServer:
    """The mocks of one call, which remember how far each sequence has got."""

    def __init__(self, mocks: Mocks) -> None:
        self._mocks = mocks
        self._uses = Counter[int]()

    def __contains__(self, tool: str) -> bool:
        return tool in self._mocks

    def peek(self, tool: str, arguments: dict[str, Any]) -> MockReply | None:
        """The reply that this call would get, if any mock fits it."""
        if not (mock := self._best(tool, arguments)):
            return None
        replies = mock.sequence or [mock]
        return replies[min(self._uses[id(mock)], len(replies) - 1)]

    def answer(self, tool: str, arguments: dict[str, Any]) -> Any:
        if not (reply := self.peek(tool, arguments)):
            return {"error": NO_MATCH if tool in self else NO_MOCK}
        self._uses[id(self._best(tool, arguments))] += 1
        if reply.error:
            return {"error": _filled(reply.error, arguments)}
        return {"ok": True} if reply.returns is None else _filled(reply.returns, arguments)

    def _best(self, tool: str, arguments: dict[str, Any]) -> Mock | None:
        fitting = (each for each in self._mocks.get(tool, ()) if _fits(each.arguments, arguments))
        return max(fitting, key=lambda mock: len(mock.arguments), default=None)


def _fits(expected: Any, found: Any) -> bool:
    """Matches leniently, as a real back end does, since an LLM chooses each value's format."""
    if isinstance(expected, dict):
        if expected.keys() == {"one_of"}:
            return any(_fits(option, found) for option in expected["one_of"])
        return isinstance(found, dict) and all(_fits(v, found.get(k)) for k, v in expected.items())
    if isinstance(expected, list):
        same_size = isinstance(found, list) and len(found) == len(expected)
        return same_size and all(any(_fits(one, other) for other in found) for one in expected)
    if expected is None or found is None:
        return expected is found
    wanted, given = str(expected).strip(), str(found).strip()
    if _NUMBER.fullmatch(wanted) and _NUMBER.fullmatch(given):
        return _amount(wanted) == _amount(given)
    if day := re.fullmatch(r"(\d{4})-(\d\d)-(\d\d)", wanted):
        month_first = [int(day[2]), int(day[3]), int(day[1])]
        if month_first == [int(part) for part in re.findall(r"\d{1,4}", given)]:
            return True
    with suppress(ValueError):
        if day:
            return parse_value("date", wanted) == parse_value("date", given)
        if re.fullmatch(r"\d\d?:\d\d", wanted):
            return parse_value("time", wanted) == parse_value("time", given)
    return _letters_and_digits(wanted) == _letters_and_digits(given)


def _amount(text: str) -> Decimal:
    return Decimal(re.sub(r"[$,]", "", text))


def _letters_and_digits(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def _filled(value: Any, arguments: dict[str, Any]) -> Any:
    if isinstance(value, dict):
        return {key: _filled(item, arguments) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, arguments) for item in value]
    if not isinstance(value, str):
        return value
    if (whole := re.fullmatch(r"\{(\w+)\}", value)) and whole[1] in arguments:
        return arguments[whole[1]]
    return re.sub(r"\{(\w+)\}", lambda slot: str(arguments.get(slot[1], slot[0])), value)
