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
            if fits and hasattr(part, "model_json_schema"):
                part.model_json_schema()  # finds a bad field now, when it can be named
        except (Exception, SystemExit) as error:
            raise self.broken(name, f"{target} raised {type(error).__name__}: {error}") from error
        if missing := sorted(getattr(part, "__abstractmethods__", ())):
            raise self.broken(name, f"{target} does not define {', '.join(missing)}")
        if base and not fits:
            raise self.broken(name, f"{target} is not a subclass of {base.__name__}")
        return part


AGENT_TYPES = Registry(
    "agent type",
    "vamos.agent_types",
    {
        "reference": "vamos.spec.cascade:ReferenceSettings",
        "cascade": "vamos.spec.cascade:CascadeSettings",
        "python": "vamos.agents.python:PythonSettings",
        "function": "vamos.agents.chatbot.function:FunctionSettings",
        "http": "vamos.agents.chatbot.http:HttpSettings",
        "voice_ws": "vamos.agents.transports.voice_ws:VoiceWsSettings",
        "twilio": "vamos.agents.transports.twilio:TwilioSettings",
        "sip": "vamos.agents.transports.sip.settings:SipSettings",
        "webrtc": "vamos.agents.transports.webrtc.settings:WebRtcSettings",
        "livekit": "vamos.agents.transports.livekit:LiveKitSettings",
        "openai_realtime": "vamos.spec.realtime:OpenaiRealtimeSettings",
        "openai_live": "vamos.spec.realtime:OpenaiLiveSettings",
        "gemini_live": "vamos.spec.realtime:GeminiLiveSettings",
        "oracle": "vamos.spec.agents:OracleSettings",
        "silent": "vamos.spec.agents:SilentSettings",
    },
    base="vamos.spec.agent_base:AgentSettings",
)

# The key that names the kind of a success condition.
CONDITIONS = Registry(
    "condition",
    "vamos.conditions",
    {
        "said": "vamos.grading.conditions.said:Said",
        "not_said": "vamos.grading.conditions.not_said:NotSaid",
        "updated": "vamos.grading.conditions.updated:Updated",
        "inserted": "vamos.grading.conditions.inserted:Inserted",
        "deleted": "vamos.grading.conditions.deleted:Deleted",
        "no_other_changes": "vamos.grading.conditions.no_other_changes:NoOtherChanges",
        "called": "vamos.grading.conditions.called:Called",
        "not_called": "vamos.grading.conditions.not_called:NotCalled",
        "verified_first": "vamos.grading.conditions.verified_first:VerifiedFirst",
        "consent": "vamos.grading.conditions.consent:Consent",
        "no_false_claims": "vamos.grading.conditions.no_false_claims:NoFalseClaims",
        "grounded": "vamos.grading.conditions.grounded:Grounded",
        "metric": "vamos.grading.conditions.metric:MetricLimit",
        "judge": "vamos.grading.conditions.judge:Judge",
        "world": "vamos.grading.conditions.world:WorldCheck",
        "all_of": "vamos.grading.conditions.all_of:AllOf",
        "any_of": "vamos.grading.conditions.any_of:AnyOf",
        "after_beep": "vamos.grading.conditions.after_beep:AfterBeep",
        "mentions": "vamos.grading.conditions.mentions:Mentions",
        "matches": "vamos.grading.conditions.mentions:Matches",
    },
    base="vamos.spec.conditions:Check",
)

# What is measured on every call.
METRICS = Registry(
    "metric",
    "vamos.metrics",
    {
        "turn_taking": "vamos.grading.metrics.turn_taking:measure",
        "asr": "vamos.grading.metrics.asr:measure",
        "efficiency": "vamos.grading.metrics.efficiency:measure",
        "delivery": "vamos.grading.metrics.delivery:measure",
        "usage": "vamos.grading.metrics.usage:measure",
        "faults": "vamos.grading.metrics.faults:measure",
    },
)

# The `provider` of a speech-to-text model.
STT = Registry(
    "STT provider",
    "vamos.stt",
    {
        "whisper": "vamos.models.whisper.engine:WhisperSettings",
        "openai": "vamos.models.remote_speech:OpenaiSttSettings",
    },
    base="vamos.spec.models:SttSettings",
)

# The `provider` of a text-to-speech model.
TTS = Registry(
    "TTS provider",
    "vamos.tts",
    {
        "piper": "vamos.models.piper:PiperSettings",
        "openai": "vamos.models.remote_speech:OpenaiTtsSettings",
    },
    base="vamos.spec.models:TtsSettings",
)
