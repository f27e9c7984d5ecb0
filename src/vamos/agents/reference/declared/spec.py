"""What a `dialogue.yaml` holds. In its texts, `{name}` is a slot or a field of a tool's result."""

from datetime import time
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PositiveInt, model_validator

from vamos.dialogue.intents import CLEAR
from vamos.spec.base import Cell, Spec, Texts, listed

SlotType = Literal[
    "date", "birth_date", "time", "number", "digits", "choice", "row", "name", "text"
]
Likeness = Literal["digits", "money", "date", "time", "words"]

_NEEDS = {"digits": "length", "choice": "options", "row": "rows"}
_ACTIONS = ("get", "keep", "call", "confirm", "say", "instruct", "refuse", "transfer")


def _weighted(cues: Any) -> Any:
    return cues if isinstance(cues, dict) else dict.fromkeys(map(str, listed(cues)), CLEAR)


Cues = Annotated[dict[str, float], BeforeValidator(_weighted)]
"""As `Intents` takes them; a cue without a weight is a clear one."""
Test = Annotated[str, Field(pattern=r"^[\w.]+( = .+| > \d+| in [\w.]+)?$")]
"""`name` (true or not empty), `name = text`, `name > number` or `name in list`."""


class SlotSpec(Spec):
    """Something to find out, which is taken from whichever of the caller's turns has it."""

    type: SlotType
    ask: str = ""
    """The question. `digits` are asked for by their `label`."""
    default: Cell = None
    """Its value, without asking, if the caller gives none. For a `row`, write `first`."""
    label: str = ""
    length: PositiveInt | None = None
    """Of `digits`."""
    earliest: time = time(8)
    """A `time` before this, said without "am" or "pm", is in the afternoon."""
    before: Texts = []
    after: Texts = []
    """Words that mark a `number` that was not asked for: "party of" before, "people" after."""
    options: dict[str, Cues] = {}
    """The values of a `choice`."""
    rows: str = ""
    """The list, in a tool's result, of which a `row` is one."""
    by: dict[str, Likeness] = {}
    """The columns by which a caller may point to it."""
    alike: Texts = []
    """Of rows that agree in all these columns, the first stands for the rest."""
    none: str = "I'm sorry, I can't find any."
    """The refusal when the list is empty."""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (key := _NEEDS.get(self.type)) and not getattr(self, key):
            raise ValueError(f"a slot of the type {self.type} needs '{key}'")
        if self.type != "digits" and not self.ask and self.default is None:
            raise ValueError("a slot needs 'ask' or 'default'")
        return self


class Move(Spec):
    """Exactly one action. When the caller changes a slot, the request starts again from its top."""

    when: Test | None = Field(None, alias="if")
    unless: Test | None = None
    get: Texts = []
    """Asks for those of these slots that are still empty."""
    keep: dict[str, str] = {}
    """Slots with their present values, of which the caller changes some. Asks until one differs."""
    call: str | None = None
    """Uses a tool. Its result's fields become names; its error is said as a refusal."""
    transfer: str | None = None
    """Uses the tool that hands the call over."""
    arguments: dict[str, Cell] = Field({}, alias="with")
    confirm: str | None = None
    """Reads back and asks. A no ends the request."""
    say: str | None = None
    instruct: str | None = None
    """Tells the caller to do something, and goes on whatever the answer."""
    refuse: str | None = None

    @model_validator(mode="after")
    def _is_one_action(self) -> Self:
        if sum(bool(getattr(self, action)) for action in _ACTIONS) != 1:
            raise ValueError(f"a step needs exactly one of {', '.join(_ACTIONS)}")
        return self

    @property
    def text(self) -> str:
        return self.say or self.instruct or self.confirm or self.refuse or ""

    @property
    def slots(self) -> list[str]:
        return [*self.get, *self.keep]


class RequestSpec(Spec):
    cues: Cues
    identify: bool = True
    """False if the request can be handled without identifying the caller."""
    steps: list[Move] = Field(min_length=1)


class DialogueSpec(Spec):
    slots: dict[str, SlotSpec] = {}
    identify: list[Move] = []
    """Finds out who is calling, once a call. A tool's error gets the caller a second try."""
    unidentified: str = "I'm sorry, I could not verify you, so I can't help with that."
    requests: dict[str, RequestSpec] = Field(min_length=1)
