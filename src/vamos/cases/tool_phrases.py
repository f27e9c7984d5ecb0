"""Reads a clause such as "Refills after verifying DOB" as conditions on the declared tools."""

import re
from collections.abc import Sequence
from typing import Any

from vamos.domains.declared.tool_file import words_of
from vamos.world.protocol import ToolInfo

Check = dict[str, Any]

_NAMED = re.compile(
    r"(?i)^(?:(?P<verb>call|use|using|invoke|invoking|run|trigger)(?:s|ing)? )?(?:the )?"
    r"(?:(?:tool|function):? )?`?(?P<name>[\w.-]+)`?(?: tool| function)?"
    r"(?: ?\((?P<inside>.*)\)| with (?P<with>.*))?(?: (?:is |was |gets )?called)?"
    r"(?P<once> (?:only |exactly )?once)?$"
)
_ORDER = re.compile(r"(?i),? (?:only )?(after|before) ")
_CONSENT = re.compile(
    r"(?i)(?:(?:get|getting|ask|asking)s? (?:for )?)?(?:confirm(?:s|ing|ation)?|consent|permission)"
    r"(?: it| first| with the (?:caller|user|customer|patient))?"
)
_SPEECH_VERBS = frozenset({"say", "tel", "ask", "offer", "giv", "read", "confirm", "answer"})
_HAND_OVER = frozenset({"transfer", "hand", "escalat", "connect", "forward", "rout"})
_FILLER = re.compile(
    "a|an|the|it|its|their|them|to|for|by|up|over|off|with|call|caller|user|customer|successfully|any|anything"
)
_ANY_NUMBER = 100


class ToolPhrases:
    def __init__(self, tools: Sequence[ToolInfo]) -> None:
        self._tools = tools

    def checks(self, text: str, *, negated: bool) -> list[Check]:
        """Returns the conditions, or none unless every word of `text` is about tools and order."""
        if negated and re.fullmatch(r"(?i)((call|use)s? )?(any )?tools?( calls?)?", text):
            return [{"not_called": [tool.name for tool in self._tools]}] if self._tools else []
        first, *order = _ORDER.split(text, maxsplit=1)
        if not order:
            return self._plain(first, negated=negated)
        if negated:  # "does not refill before verifying" allows a refill, but does not require one
            return self._ordered(first, order[1], required=False) if order[0] == "before" else []
        if order[0].lower() == "after":
            return self._ordered(first, order[1], required=True)
        earlier = [] if _CONSENT.fullmatch(first) else self._plain(first, negated=False)
        rule = self._ordered(order[1], first, required=False)
        return [*earlier, *rule] if rule else []

    def _plain(self, text: str, *, negated: bool) -> list[Check]:
        uses = [self._use(each) for each in (re.split(r",? n?or ", text) if negated else [text])]
        if not all(uses):
            return []
        if not negated:
            # "Calls verify_patient" is met by a lookup that finds nobody.
            reads = {tool.name for tool in self._tools if not tool.writes}
            outcome = {"outcome": "any"} if self._named(text).get("tool") in reads else {}
            return [{"called": use | outcome} for use in uses]
        # "Does not refill" allows an attempt that fails. "Does not call refill_rx" allows none.
        outcome = {} if self._named(text.split(" or ")[0]) else {"outcome": "ok"}
        return [{"not_called": _without_count(use) | outcome} for use in uses]

    def _ordered(self, action: str, earlier: str, *, required: bool) -> list[Check]:
        if not (use := self._use(action)):
            return []
        checks: list[Check] = []
        for step in re.split(r",? and |, ", earlier):
            if _CONSENT.fullmatch(step):
                checks.append({"consent": _without_count(use)})
            elif before := self._use(step):
                optional = {} if required else {"at_most": _ANY_NUMBER}
                checks.append({"called": use | optional | {"after": _without_count(before)}})
            else:
                return []
        is_missing = required and not any("called" in check for check in checks)
        return [{"called": use}] * is_missing + checks

    def _use(self, text: str) -> Check:
        return self._named(text) or self._described(text)

    def _named(self, text: str) -> Check:
        """Finds a tool by name. A misspelt name is kept, so that validation refuses it."""
        if not (found := _NAMED.match(text)):
            return {}
        known = {tool.name.casefold(): tool.name for tool in self._tools}
        name = known.get(found["name"].casefold(), found["name"])
        is_code = "`" in text or re.search(r"\w_\w|[a-z][A-Z]", name)
        if not (is_code or (found["verb"] and name in known.values())):
            return {}
        use: Check = {"tool": name} | ({"times": 1} if found["once"] else {})
        if given := found["inside"] or found["with"]:
            parts = re.split(r"(?:,| and) *(?=\w+ ?[=:])", given)
            pairs = [
                re.fullmatch(r"(\w+) ?[=:] ?[\"']?(.+?)[\"']?", part.strip()) for part in parts
            ]
            if not all(pairs):
                return {}
            use["with"] = {pair[1]: pair[2] for pair in pairs if pair}
        return use

    def _described(self, text: str) -> Check:
        """Finds a tool by a verb and other words that only its name or description has."""
        words = [_stem(word) for word in words_of(text) if not _FILLER.fullmatch(word)]
        if not words or words[0] in _SPEECH_VERBS:
            return {}
        verb, others = words[0], set(words[1:])
        ranked: dict[int, list[str]] = {}
        for tool in self._tools:
            name = [_stem(word) for word in words_of(tool.name)]
            description = [_stem(word) for word in words_of(tool.description.partition(". ")[0])]
            verbs = [*name[:1], *description[:1]]
            fits = verb in verbs or (others and verb in _HAND_OVER and _HAND_OVER & set(verbs))
            if fits and others <= {*name, *description}:
                ranked.setdefault((verb in name) + (others <= set(name)), []).append(tool.name)
        best = ranked[max(ranked)] if ranked else []
        return {"tool": best[0]} if len(best) == 1 else {}


def _stem(word: str) -> str:
    stem = re.sub(r"(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)$", "", re.sub(r"ie[sd]$", "y", word))
    return re.sub(r"(\w)\1$", r"\1", stem)


def _without_count(use: Check) -> Check:
    return {key: value for key, value in use.items() if key != "times"}
