"""The dialogue policy, which chooses the caller's words. Turn-taking decides when to speak."""

from typing import Protocol

from vamos.call.caller_line import CallerLine, Utterance
from vamos.spec.caller import Request


class CallerPolicy(Protocol):
    """`heard` is all that the agent has said since the caller's last reply; it can be empty."""

    interruption: str | None
    """What to say when the persona interrupts and `cut_in` has no draft; None to keep listening."""

    @property
    def request(self) -> Request | None:
        """The request in hand, once the caller has raised it."""

    async def reply(self, line: CallerLine, heard: str) -> Utterance:
        """A draft, which changes nothing until it is `said`: the agent may yet overtake it."""

    async def cut_in(self, line: CallerLine, heard: str) -> Utterance | None:
        """A draft to say over the agent, if its unfinished words give reason enough."""

    def said(self, words: str, *, whole: bool) -> None:
        """The last draft was spoken in these words, habits included, to its end or not."""

    def interjected(self, utterance: Utterance) -> None:
        """Turn-taking added words of its own, such as a check-in."""
