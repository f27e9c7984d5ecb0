"""What a caller knows and wants (a scenario's `caller:`), and who plays it (a config's)."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from vamos.errors import did_you_mean
from vamos.spec.base import Json, Seconds, Spec, Texts, listed
from vamos.spec.models import ChatSettings, ModelSettings, TtsSettings

FactKind = Literal["text", "name", "digits", "number", "money", "date", "time", "email", "yes_no"]
Text = Annotated[str, Field(min_length=1)]
SLOT = re.compile(r"\{(\w+)\}")
"""Where a line takes a value: `{name}`."""


class Fact(Spec):
    """Something that the caller knows. `name: value` is short for `name: {value: value}`."""

    value: Text
    """Dates are ISO, times HH:MM and money in dollars; the caller says them as people do."""
    kind: FactKind | None = None
    """Guessed from the fact's name and value where it is left out."""
    say: Texts = []
    """Sentences that give it, in which `{value}` stands for the value."""
    asked_as: Texts = []
    """More words or phrases by which an agent may ask for it."""
    share: Literal["volunteer", "if_asked", "withhold"] | None = None
    """Offered unasked, given only when asked, or never given. Left out, the persona decides."""
    fallback: Texts = []
    """Values to try in turn once this one is turned down, such as a second card."""
    vague: str | None = None
    """How it is put first ("next Friday"); `value` is what the caller means by that."""
    at_first: str | None = None
    """A value given first, before the caller changes their mind to `value`."""

    @model_validator(mode="before")
    @classmethod
    def _value_alone(cls, value: Any) -> Any:
        if isinstance(value, Mapping | Fact | list):
            return value
        if isinstance(value, bool):
            value = "yes" if value else "no"
        return {"value": value if value is None else str(value)}


class Reaction(Spec):
    """A line that the scripted caller says, once, on hearing any of some phrases."""

    when: Annotated[Texts, Field(min_length=1)]
    say: Text
    act: Literal["answer", "yes", "no", "request"] = "answer"
    """`yes` counts as consent."""


class BargeIn(Spec):
    """The caller speaks up when the agent first uses a tool."""

    tool: str
    say: Text = "Hello? Did that go through?"
    after_s: Seconds = 0.3


class Request(Spec):
    """One thing that the caller wants done or answered."""

    id: Text
    say: Texts = []
    """How the caller puts it, then other ways if not understood. `{fact}` says that fact."""
    goal: str = ""
    """What the LLM caller is after; without it, it goes by `say`."""
    facts: dict[str, Fact] = {}
    """Known for this request, over any of the same name that the caller has throughout."""
    push_back: Texts = []
    """Said in turn each time that the agent refuses, before the caller accepts that."""
    agree: bool | None = None
    """Whether the caller says yes to whatever change the agent offers; false if only asking.

    Left out, it agrees to what it asked for, and declines extras, substitutes and transfers.
    """
    reactions: Annotated[list[Reaction], BeforeValidator(listed)] = []
    barge_in: BargeIn | None = None
    menu: Texts = []
    """Words of the options to take in phone menus. Left out, the caller chooses by meaning."""

    @model_validator(mode="after")
    def _has_words(self) -> Self:
        if not (any(self.say) or self.goal):
            raise ValueError(f"request '{self.id}' needs `say` or `goal`")
        return self


class Action(Spec):
    """One of the caller's own tools, which the scripted caller uses when told to."""

    tool: str
    when: Annotated[Texts, Field(min_length=1)]
    """It acts on a sentence that has all the words of any of these phrases."""
    arguments: dict[str, Json] = {}
    say: str | None = None
    """Its report, in which `{field}` is a field of the result. By default it reads all out."""


class Brief(Spec):
    """All that a caller is told. It never sees the world or the conditions."""

    goal: str = ""
    """The caller's situation and private aim, for the LLM caller."""
    facts: dict[str, Fact] = {}
    requests: Annotated[list[Request], BeforeValidator(listed), Field(min_length=1)]
    """Raised in order."""
    actions: list[Action] = []

    @model_validator(mode="before")
    @classmethod
    def _goal_alone(cls, value: Any) -> Any:
        """A goal with no requests is itself the one request, `goal`."""
        if isinstance(value, Mapping) and value.get("goal") and "requests" not in value:
            return {**value, "requests": [{"id": "goal", "goal": value["goal"]}]}
        return value

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        ids = [request.id for request in self.requests]
        if twice := next((each for each in ids if ids.count(each) > 1), None):
            raise ValueError(f"two requests have the id '{twice}'")
        for request in self.requests:
            known = self.facts | request.facts
            for line in _lines(request):
                if unknown := [name for name in SLOT.findall(line) if name not in known]:
                    raise ValueError(
                        f"request '{request.id}' says the unknown fact '{unknown[0]}'"
                        + did_you_mean(unknown[0], known)
                    )
        return self


def _lines(request: Request) -> Iterator[str]:
    yield from request.say
    yield from request.push_back
    yield from (reaction.say for reaction in request.reactions)
    if request.barge_in:
        yield request.barge_in.say


class CallerSettings(Spec):
    """Who plays the caller, and how it takes turns."""

    type: Literal["scripted", "llm"] = "scripted"
    llm: ChatSettings | None = None
    tts: TtsSettings = Field(default_factory=lambda: TtsSettings.model_validate({}))
    wait_s: float = Field(default=1.0, ge=0.2, le=10)
    """The silence after an agent's question before the caller answers."""
    check_in_s: float = Field(default=6, ge=2)
    """The silence after its own words before the caller asks whether anyone is there."""
    cut_in: bool = False
    """The LLM caller decides for itself when to interrupt; not on the `realtime` clock."""
    attempts: int = Field(default=3, ge=1, le=10)
    """How often the LLM caller may try a line that fails its audit before the call is spoiled."""

    @model_validator(mode="after")
    def _llm_goes_with_its_type(self) -> Self:
        if self.type == "llm" and not self.llm:
            raise ValueError("the LLM caller needs `llm: {base_url: ..., model: ...}`")
        if self.type != "llm" and (self.llm or self.cut_in):
            raise ValueError("`llm` and `cut_in` need `type: llm`")
        return self

    def cannot_play(self, brief: Brief) -> str | None:
        """Why calls with this brief prove little, if this caller cannot follow it."""
        unwritten = [request.id for request in brief.requests if not any(request.say)]
        if self.llm or not unwritten:
            return None
        return (
            f"The request '{unwritten[0]}' has a `goal` and no `say`, so the scripted caller can"
            " only read the goal aloud. Add `say`, or set `caller: {type: llm}`."
        )

    @property
    def models(self) -> list[ModelSettings]:
        return [self.tts, self.llm] if self.llm else [self.tts]
