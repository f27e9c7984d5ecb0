"""A plan: everything that a run needs, resolved, and the calls that follow from it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from pathlib import Path

from vamos.record.events import ClockKind, Hearing, Note
from vamos.record.folder import digest, file_name
from vamos.record.log import Log
from vamos.record.result import Label
from vamos.seeds import Seeds
from vamos.spec.agents import AnyAgent
from vamos.spec.channel import Channel
from vamos.spec.conditions import Condition
from vamos.spec.config import Config
from vamos.spec.limits import Limits
from vamos.spec.models import ChatSettings, ModelSettings
from vamos.spec.persona import Persona
from vamos.spec.scenario import Scenario

USUAL_ASR_ERROR_RATE = 0.15


@dataclass(frozen=True)
class Call:
    """One scenario x persona x agent x channel x repeat: all that a worker needs to place it."""

    config: Config
    scenario: Scenario
    persona: Persona
    agent_name: str
    channel: Channel
    repeat: int = 1

    @cached_property
    def id(self) -> str:
        names = (self.scenario.name, self.persona.name, self.agent_name, self.channel.name)
        return file_name(".".join([*(file_name(name) for name in names), str(self.repeat)]))

    @property
    def agent(self) -> AnyAgent:
        return self.config.agents[self.agent_name]

    @property
    def seeds(self) -> Seeds:
        """The seeds do not depend on the agent, so all agents get the same caller and noise."""
        return Seeds(self.config.seed, self.scenario.name, self.persona.name, self.repeat)

    @property
    def clock(self) -> ClockKind:
        return self.config.clock or ("realtime" if self.agent.on_socket else "virtual")

    @property
    def hearing(self) -> Hearing:
        """It is the same for all of a run's agents, or those that give text would have an edge."""
        all_give_text = all(agent.gives_text for agent in self.config.agents.values())
        by_ear = self.config.hearing == "audio" or not all_give_text
        return "audio" if by_ear and self.channel.audio else "text"

    @property
    def limits(self) -> Limits:
        max_turns = self.config.max_turns or self.scenario.max_turns
        return self.config.model_copy(update={"max_turns": max_turns})

    @property
    def lane(self) -> tuple[str, int | None]:
        """Returns the resource that this call shares, and how many calls may use it at once."""
        if self.scenario.backend and self.agent.concurrency is None:
            return "backend", 1  # calls would see each other's writes
        return f"agent {self.agent_name}", self.agent.concurrency

    @property
    def conditions(self) -> list[str]:
        return self.config.graded(self.scenario)

    @property
    def asr_error_rate(self) -> float:
        setting = self.config.inject_asr_errors or self.channel.inject_asr_errors
        return USUAL_ASR_ERROR_RATE if setting is True else float(setting)

    @property
    def agent_models(self) -> list[ModelSettings]:
        """The agent's models that this call uses. The `text` channel needs no STT or TTS."""
        return [m for m in self.agent.models if self.channel.audio or isinstance(m, ChatSettings)]

    @property
    def label(self) -> Label:
        llm = self.config.caller.llm
        times = [getattr(self.agent, "latency_s", 0), *(m.latency_s for m in self.agent_models)]
        stated = self.clock == "virtual" and None not in times
        return Label(
            id=self.id,
            scenario=self.scenario.name,
            persona=self.persona.name,
            agent=self.agent_name,
            channel=self.channel.name,
            repeat=self.repeat,
            tags=self.scenario.tags,
            requests=[request.id for request in self.scenario.caller.requests],
            weight=self.scenario.weight,
            agent_type=self.agent.type,
            probe=self.agent.probe,
            caller=f"llm:{llm.model}" if llm else "scripted",
            clock=self.clock,
            hearing=self.hearing,
            latency="stated" if stated else "measured",
            asr_errors=self.asr_error_rate > 0,
        )

    def label_after(self, log: Log) -> Label:
        """Returns the label, updated with how the agent's latency was timed in the call."""
        sources = {"measured_latency": "measured", "untimed": None}
        noted = [sources[note.kind] for note in log.of(Note) if note.kind in sources]
        return self.label.model_copy(update={"latency": noted[0]}) if noted else self.label


@dataclass(frozen=True)
class Plan:
    name: str
    config: Config
    scenarios: list[Scenario]
    personas: dict[str, Persona]
    """Keyed by the name or path that the config or a scenario uses."""
    channels: list[Channel]
    shard: tuple[int, int] | None = None
    picked: Sequence[str] = ()
    """The scenarios that `--scenario` kept."""
    skipped: Sequence[str] = ()
    """The scenarios that the config's `skip` left out."""
    only: Collection[str] | None = None
    """The ids of the calls to place, where not all are wanted."""
    custom: list[str] = field(default_factory=list)
    """How the run departs from the standard benchmark."""
    secrets: dict[str, str] = field(default_factory=dict, repr=False)
    """Expanded variables that must not be written down."""

    def conditions(self) -> Iterator[tuple[Scenario, Condition]]:
        """Returns every condition that the run grades."""
        for scenario in self.scenarios:
            graded = self.config.graded(scenario)
            yield from ((scenario, c) for c in scenario.success_conditions if c.id in graded)

    def calls(self) -> Iterator[Call]:
        """Orders calls by scenario, so that an interrupted run still compares its agents fairly."""
        every = (
            Call(self.config, scenario, self.personas[persona], agent, channel, repeat)
            for repeat, scenario in product(range(1, self.config.repeats + 1), self.scenarios)
            for persona in self.config.user_persona or [scenario.persona]
            for channel, agent in product(self.channels, self.config.agents)
        )
        if self.only is not None:
            return (call for call in every if call.id in self.only)
        part, parts = self.shard or (1, 1)
        return (call for index, call in enumerate(every) if index % parts == part - 1)


def has_own_domain(scenario: Scenario) -> bool:
    """Whether its domain is a user's folder, rather than built in."""
    return Path(scenario.domain or "").is_absolute()


def scenario_json(scenario: Scenario, own_domain: str) -> bytes:
    """Serialises the scenario, with `own_domain` in place of any local path."""
    if has_own_domain(scenario):
        scenario = scenario.model_copy(update={"domain": own_domain})
    return scenario.model_dump_json(by_alias=True, exclude_defaults=True, indent=1).encode()


def scenario_hash(scenario: Scenario) -> str:
    """The hash is the same on any machine, so that a committed baseline can match scenarios."""
    return digest(scenario_json(scenario, "own"))
