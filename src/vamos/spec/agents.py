"""The field that takes any registered agent type, and the settings of the two probes."""

from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from vamos.plugins import AGENT_TYPES
from vamos.spec.agent_base import AgentSettings
from vamos.spec.models import ModelSettings, TtsSettings, Voice
from vamos.spec.registered import Registered
from vamos.spec.scenario import Scenario


class OracleSettings(AgentSettings):
    """A test agent that plays the scenario's solution, and so gives the best possible score."""

    type: Literal["oracle"]
    tts: TtsSettings = Field(default_factory=lambda: TtsSettings.model_validate({}))
    voice: Voice = Field(default_factory=Voice)

    probe: ClassVar[bool] = True
    factory: ClassVar[str] = "vamos.agents.probes:build_oracle"

    def problems(self, scenarios: Sequence[Scenario]) -> Iterator[tuple[list[str], str]]:
        for scenario in scenarios:
            if not scenario.solution:
                yield [], f"the oracle needs a solution, and '{scenario.name}' has none"

    @property
    def models(self) -> list[ModelSettings]:
        return [self.tts]

    @property
    def voices(self) -> list[Voice]:
        return [self.voice]


class SilentSettings(AgentSettings):
    """A test agent that never speaks or acts, and so must fail every call."""

    type: Literal["silent"]

    probe: ClassVar[bool] = True
    factory: ClassVar[str] = "vamos.agents.probes:build_silent"


AnyAgent = Annotated[AgentSettings, Registered(AGENT_TYPES)]

NEED_NO_SETTINGS = ("reference", "oracle", "silent")
"""The types that `--agent` can name even if the config does not list them."""
