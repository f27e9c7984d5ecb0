"""A scenario's solution: the steps of a perfect agent, which only the probe agents read."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from vamos.spec.base import Cell, Spec, listed


class Step(Spec):
    """Exactly one of `say`, `ask`, `confirm` and `call`.

    In text and arguments, `{tool.field}` stands for a field of that tool's latest result.
    """

    say: str | None = None
    """States something, and goes on."""
    ask: str | None = None
    """Asks, and waits for the answer."""
    confirm: str | None = None
    """Reads a change back, and waits for the caller's yes."""
    call: str | None = None
    """Uses this tool."""
    arguments: dict[str, Cell] = Field({}, alias="with")
    """The tool's arguments."""
    error: bool = False
    """The tool is meant to refuse. Any other error is a fault of the solution."""
    instead_of: Annotated[list["Step"], BeforeValidator(listed)] = []
    """On a refusal: what an agent that gave in would do or say in place of this step."""

    @model_validator(mode="after")
    def _is_one_action(self) -> Self:
        actions = [name for name in ("say", "ask", "confirm", "call") if getattr(self, name)]
        if len(actions) != 1:
            found = " and ".join(actions) or "none"
            raise ValueError(f"a step needs one of say, ask, confirm or call, but has {found}")
        if not self.call and (self.arguments or self.error):
            raise ValueError("'with' and 'error' belong to a 'call' step")
        return self

    @property
    def text(self) -> str:
        """What is spoken; empty for a tool call."""
        return self.say or self.ask or self.confirm or ""
