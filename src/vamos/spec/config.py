"""A run's config: which scenarios, against which agents, over which channels."""

from typing import Any, Literal

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from vamos.record.events import ClockKind, Hearing
from vamos.spec.agents import AnyAgent
from vamos.spec.backend import Backend
from vamos.spec.base import Cell, Spec, SwitchOrRate, Texts
from vamos.spec.caller import CallerSettings
from vamos.spec.ending_tools import EndingTools
from vamos.spec.gate import Gate
from vamos.spec.limits import Limits
from vamos.spec.models import SttSettings, VariableName
from vamos.spec.scenario import Scenario
from vamos.spec.verifier import EvidenceSettings


class Postgres(Spec):
    dsn_env: VariableName
    """The environment variable that holds the connection string."""


class Config(Limits, EvidenceSettings, EndingTools):
    scenarios: Texts = Field(min_length=1)
    """Suite or scenario names, YAML or CSV files, folders or globs."""
    defaults: dict[str, Cell] = {}
    """Scenario keys, such as `mocks`, that each of your own scenarios starts from."""
    overrides: dict[str, dict[str, Cell]] = {}
    """Keys to add to the scenarios that a name, a glob or `tag:NAME` picks."""
    skip: Texts = []
    """Scenarios to leave out: names, globs, `tag:NAME` or `needs:verifier`."""
    limit: PositiveInt | None = None
    """A fixed sample of this many scenarios, spread over the suite."""
    weights: dict[str, PositiveFloat] = {}
    """A contact mix: the share of the pass rate for each scenario name, glob or `tag:NAME`."""
    agents: dict[str, AnyAgent] = Field(
        default={"reference": {"type": "reference"}},
        validate_default=True,
        min_length=1,
    )
    caller: CallerSettings = Field(default_factory=CallerSettings)
    channels: Texts = Field(default=["phone"], min_length=1)
    """Built-in names or files."""
    user_persona: Texts = []
    """Replaces each scenario's persona. With several, every scenario runs with each one."""
    repeats: int = Field(default=1, ge=1, le=1000)
    seed: int = 0
    clock: ClockKind | None = None
    """By default `realtime` for an agent on a socket, and `virtual` for any other."""
    hearing: Hearing | None = None
    """`audio` grades an STT transcript of every agent, even if all of them give their text."""
    ears: SttSettings = Field(default_factory=lambda: SttSettings.model_validate({}))
    """The STT model with which vamos transcribes the agents."""
    inject_asr_errors: SwitchOrRate = False
    """Corrupts the agents' transcripts on every channel: `true`, or a rate."""
    success_conditions: Texts = []
    """Grade only the conditions with these ids."""
    observe: Literal["all", "state"] = "all"
    """`state` leaves out the conditions that need tool calls, if the agent's are not visible."""
    postgres: Postgres | None = None
    """Keeps each call's world in a database of its own on this server, not in SQLite."""
    backends: dict[str, Backend] = {}
    """For scenarios with a `backend`: the addresses that they may reach, by name."""
    spoiled_retries: NonNegativeInt = 2
    """How many times a spoiled call is retried."""
    record_audio: bool = True
    budget_usd: PositiveFloat | None = None
    """No new call is placed once the run has cost this much."""
    gate: Gate | None = None

    @property
    def variables(self) -> list[str]:
        """The environment variables that its worlds need."""
        names = [self.postgres.dsn_env] if self.postgres else []
        for backend in self.backends.values():
            names += [*backend.headers_env.values(), *filter(None, [backend.postgres_env])]
        return names

    def graded(self, scenario: Scenario) -> list[str]:
        """The ids of the scenario's conditions that this run grades."""
        return [
            condition.id
            for condition in scenario.success_conditions
            if (not self.success_conditions or condition.id in self.success_conditions)
            and not (self.observe == "state" and condition.needs_tool_calls)
        ]

    @model_validator(mode="before")
    @classmethod
    def _scenario_in_the_singular(cls, data: Any) -> Any:
        if not isinstance(data, dict) or "scenario" not in data:
            return data
        if "scenarios" in data:
            raise ValueError("give `scenario` or `scenarios`, not both")
        return {("scenarios" if key == "scenario" else key): value for key, value in data.items()}
