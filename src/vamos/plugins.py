"""The registries of parts: a name leads to a `module:attribute`, imported on first use.

A built-in part is one line in a table below. Another package adds one through the entry-point
group of its registry, and cannot replace a built-in name.
"""

from collections.abc import Mapping
from functools import cached_property
from pkgutil import resolve_name
from typing import Any

from vamos.errors import InputError, did_you_mean


class BrokenPlugin(InputError):
    """An installed package offers a part that cannot be used."""


class Registry:
    def __init__(
        self, what: str, group: str, builtin: Mapping[str, str], base: str | None = None
    ) -> None:
        """`base` is the `module:Class` from which every part must derive."""
        self.what, self.group, self.builtin, self._base = what, group, builtin, base
        self._loaded: dict[str, Any] = {}

    @property
    def names(self) -> list[str]:
        return [*self.builtin, *self.installed]

    def __contains__(self, name: str) -> bool:
        return name in self.builtin or name in self.installed

    @cached_property
    def installed(self) -> dict[str, tuple[str, str]]:
        """The target and the package of each name that is not built in."""
        from importlib.metadata import entry_points

        return {
            entry.name: (entry.value, entry.dist.name if entry.dist else entry.module)
            for entry in sorted(entry_points(group=self.group), key=lambda entry: entry.name)
            if entry.name not in self.builtin
        }

    def load(self, name: str) -> Any:
        if name not in self._loaded:
            self._loaded[name] = self._import(name)
        return self._loaded[name]

    def load_all(self) -> tuple[dict[str, Any], dict[str, BrokenPlugin]]:
        """The parts that work, and the error of each that does not."""
        parts, broken = {}, {}
        for name in self.names:
            try:
                parts[name] = self.load(name)
            except BrokenPlugin as error:
                broken[name] = error
        return parts, broken

    def broken(self, name: str, cause: str) -> BrokenPlugin:
        """The error for a fault in the part `name`, which says what package it came from."""
        source = f" of the plug-in {self.installed[name][1]}" if name in self.installed else ""
        return BrokenPlugin(f"the {self.what} '{name}'{source} is broken: {cause}")

    def _import(self, name: str) -> Any:
        if name in self.builtin:
            return resolve_name(self.builtin[name])
        if name not in self.installed:
            raise InputError(f"unknown {self.what} '{name}'{did_you_mean(name, self.names)}")
        target, _ = self.installed[name]
        base = resolve_name(self._base) if self._base else None
        try:
            part = resolve_name(target)
            fits = base is None or (isinstance(part, type) and issubclass(part, base))
            if fits and hasattr(part, "model_rebuild"):
                part.model_rebuild()  # pydantic would otherwise find a bad field on first use
        except (Exception, SystemExit) as error:
            raise self.broken(name, f"{target} raised {type(error).__name__}: {error}") from error
        if base and not fits:
            raise self.broken(name, f"{target} is not a subclass of {base.__name__}")
        return part


AGENT_TYPES = Registry(
    "agent type",
    "vamos.agent_types",
    {
        "reference": "vamos.spec.cascade:ReferenceSettings",
        "cascade": "vamos.spec.cascade:CascadeSettings",
        "python": "vamos.spec.agents:PythonSettings",
        "voice_ws": "vamos.spec.transports:VoiceWsSettings",
        "twilio": "vamos.spec.transports:TwilioSettings",
        "openai_realtime": "vamos.spec.realtime:OpenaiRealtimeSettings",
        "openai_live": "vamos.spec.realtime:OpenaiLiveSettings",
        "gemini_live": "vamos.spec.realtime:GeminiLiveSettings",
        "oracle": "vamos.spec.agents:OracleSettings",
        "silent": "vamos.spec.agents:SilentSettings",
    },
    base="vamos.spec.agent_base:AgentSettings",
)

# The `type` of a scenario's success condition.
CONDITIONS = Registry("condition", "vamos.conditions", {})

# What is measured on every call.
METRICS = Registry("metric", "vamos.metrics", {})

# The `provider` of a speech-to-text model.
STT = Registry("STT provider", "vamos.stt", {})

# The `provider` of a text-to-speech model.
TTS = Registry("TTS provider", "vamos.tts", {})
