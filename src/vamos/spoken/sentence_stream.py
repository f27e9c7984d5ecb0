"""Cuts a model's text into sentences that are fit to be spoken, as it arrives."""

import re

_UNSPOKEN = re.compile(
    r"<(think|thinking|tool_call|function_call|function)\b.*?(</\1>|$)"  # reasoning, tool syntax
    r"|\[TOOL_CALLS\].*|```.*?(```|$)|\[?\{\s*(\".*(\}\]?)|\".*$|$)"
    r"|<\|?/?[a-z_]+\|?>|(?m:^[ \t]*(#+|[-*•])[ \t])|[*`]",
    re.DOTALL,
)
_END = re.compile(
    r"(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bSt\.)(?<!\bMrs\.)(?<!\b[A-Z]\.)(?<![ap]\.m\.)"
    r"(?<=[.!?])\s+|\s*\n\s*"
)


def sentences(text: str) -> list[str]:
    return [part.strip() for part in _parts(text) if _has_words(part)]


class SentenceStream:
    def __init__(self) -> None:
        self._text = ""
        self._given = 0

    def add(self, piece: str) -> list[str]:
        """The sentences that `piece` completes."""
        self._text += piece
        return self._new(_parts(self._text)[:-1])

    def finish(self) -> list[str]:
        return self._new(_parts(self._text))

    def _new(self, parts: list[str]) -> list[str]:
        new = [part.strip() for part in parts if _has_words(part)][self._given :]
        self._given += len(new)
        return new


def _parts(text: str) -> list[str]:
    return _END.split(_UNSPOKEN.sub("", text))


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, text))
