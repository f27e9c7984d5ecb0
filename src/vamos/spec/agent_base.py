"""What every kind of agent says about itself, so that a run can be planned without building it."""

from typing import ClassVar

from pydantic import PositiveInt

from vamos.spec.base import Spec
from vamos.spec.models import ModelSettings, Voice


class AgentSettings(Spec):
    type: str
    concurrency: PositiveInt | None = None
    """The most calls that this agent may have at once."""

    on_socket: ClassVar[bool] = False
    """It lives in real time and takes only audio: no `virtual` clock, no `text` channel."""
    probe: ClassVar[bool] = False
    """It may read the scenario's solution."""

    @property
    def gives_text(self) -> bool:
        """Whether it hands over the words of its own speech."""
        return True

    @property
    def shows_tool_calls(self) -> bool:
        """Whether the harness runs, or is told of, its tool calls."""
        return True

    @property
    def variables(self) -> list[str]:
        """The environment variables that it needs, besides its models' keys."""
        return []

    @property
    def models(self) -> list[ModelSettings]:
        """The models that it uses, whose keys and downloads are seen to before the first call."""
        return []

    @property
    def voices(self) -> list[Voice]:
        """The voices that the synthesisers among its `models` speak in."""
        return []
