"""One fault, and the reference agent with that fault in one of its parts."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from importlib import import_module
from types import SimpleNamespace

import numpy as np

from tests.support.planted import modem
from vamos.agents.cascade import Cascade
from vamos.agents.probes import Oracle
from vamos.agents.reference.choose import reference_chat
from vamos.spec import catalog
from vamos.spec.cascade import ReferenceSettings
from vamos.spec.suites import find_scenarios
from vamos.spoken import verbalize


def _unchanged(value):
    return value


@dataclass(frozen=True)
class Fault:
    layer: str
    scenarios: str
    """Their names, with spaces between."""
    channel: str = "text"
    hear: Callable = _unchanged
    """Changes a transcript."""
    hears_well_on_clean: bool = False
    think: Callable = _unchanged
    """Changes the brain's reply."""
    pronounce: Callable = _unchanged
    """Changes the words that the synthesiser is given."""
    sound: Callable = _unchanged
    """Changes its audio."""
    wire: Callable = _unchanged
    """Tampers with the agent's end of the line."""
    steps: Callable | None = None
    """Makes the agent the oracle, with these in place of each step of the solution."""
    settings: dict = field(default_factory=dict)
    scenario: Callable = _unchanged
    """Edits the scenario, as data."""
    line: dict = field(default_factory=dict)
    """Changes to the channel."""
    habits: dict = field(default_factory=dict)
    """The caller's."""
    by_ear: bool = False
    """The agent's words are found by recognition."""


def saying(change):
    return lambda reply: replace(reply, text=change(reply.text))


def calling(change):
    """`change` gives the requests that take one's place."""
    return lambda reply: replace(
        reply, tool_requests=tuple(new for old in reply.tool_requests for new in change(old))
    )


def faults_in(group):
    return import_module(f"tests.support.planted.{group}").FAULTS


class Planted:
    def __init__(self, group, name, source):
        self.fault, self.name = faults_in(group)[name], "planted"
        self.scenario = find_scenarios(source, catalog.SUITES)[0].scenario
        self.brain = reference_chat(self.scenario.domain)

    async def run(self, line):
        self.fault.wire(line)
        if change := self.fault.steps:
            solution = {
                heading: [new for step in steps for new in change(step)]
                for heading, steps in self.scenario.solution.items()
            }
            await Oracle(self.scenario.model_copy(update={"solution": solution}), self).run(line)
            return
        models = SimpleNamespace(
            detector=SimpleNamespace(is_speech=lambda frame: np.abs(frame).max() > 0.02),
            recognizer=self,
            synthesizer=self,
        )
        settings = ReferenceSettings(type="reference", **self.fault.settings)
        await Cascade(settings, self, lambda _: models).run(line)

    def complete(self, messages, tools=()):
        return self.fault.think(self.brain.complete(messages, tools))

    def transcribe(self, audio):
        text = modem.transcribe(audio)
        pure = np.abs(np.fft.rfft(audio)) ** 2
        clean = pure[len(pure) * 7 // 16 : len(pure) // 2].sum() < pure.sum() * 1e-5
        return text if clean and self.fault.hears_well_on_clean else self.fault.hear(text)

    def speak(self, text, voice):
        return self.fault.sound(modem.speak(self.fault.pronounce(verbalize(text))))
