"""Every type of agent that a config can name."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from vamos.plugins import AGENT_TYPES
from vamos.spec.agent_base import AgentSettings
from vamos.spec.base import FilePath, Json
from vamos.spec.models import ModelSettings, TtsSettings, Voice
from vamos.spec.registered import Registered


class PythonSettings(AgentSettings):
    """Your own class, in process."""

    type: Literal["python"]
    class_: str = Field(alias="class")
    """`module:Class`, `file.py:Class`, or the name of an entry point in `vamos.agents`."""
    path: FilePath = Field(default=".", validate_default=True)
    """The folder that is searched first; by default the config's."""
    options: dict[str, Json] = {}
    """Keyword arguments for the class."""
    hearing: Literal["text", "audio"] = "text"
    """`audio` for an agent that plays sound without giving its words."""

    @property
    def gives_text(self) -> bool:
        return self.hearing == "text"


class OracleSettings(AgentSettings):
    """A probe that plays the scenario's solution: the most that any agent can score."""

    type: Literal["oracle"]
    tts: TtsSettings = Field(default_factory=lambda: TtsSettings.model_validate({}))
    voice: Voice = Field(default_factory=Voice)

    probe: ClassVar[bool] = True

    @property
    def models(self) -> list[ModelSettings]:
        return [self.tts]

    @property
    def voices(self) -> list[Voice]:
        return [self.voice]


class SilentSettings(AgentSettings):
    """A probe that never speaks or acts, and so must fail every call."""

    type: Literal["silent"]

    probe: ClassVar[bool] = True


AnyAgent = Annotated[AgentSettings, Registered(AGENT_TYPES)]

NEED_NO_SETTINGS = ("reference", "oracle", "silent")
"""The types that `--agent` can name without a config's help."""
