"""A dialogue policy that takes some turns itself, and leaves the rest to another."""

from vamos.call.caller_line import CallerLine, Utterance
from vamos.callers.policy import CallerPolicy
from vamos.spec.caller import Request


class PolicyWrapper:
    def __init__(self, inner: CallerPolicy) -> None:
        self.inner, self.interruption = inner, inner.interruption
        self._own: Utterance | None = None
        """The last draft, if the inner policy knows nothing of it."""

    @property
    def request(self) -> Request | None:
        return self.inner.request

    async def reply(self, line: CallerLine, heard: str) -> Utterance:
        self._own = None
        return await self.inner.reply(line, heard)

    async def cut_in(self, line: CallerLine, heard: str) -> Utterance | None:
        self._own = None
        return await self.inner.cut_in(line, heard)

    def said(self, words: str, *, whole: bool) -> None:
        if self._own:
            self.inner.interjected(self._own)
        else:
            self.inner.said(words, whole=whole)

    def interjected(self, utterance: Utterance) -> None:
        self.inner.interjected(utterance)
