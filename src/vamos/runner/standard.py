"""Decides whether a run is the standard benchmark, whose scores are comparable, or custom."""

from vamos.runner.plan import Plan
from vamos.spec import catalog
from vamos.spec.config import Config
from vamos.spec.limits import Limits
from vamos.spec.models import SttSettings
from vamos.spec.verifier import SECOND_EARS
from vamos.spec.versions import is_published

ONE_CALL = "a rerun of one call"


def departures(plan: Plan, *, builtin: bool) -> list[str]:
    """How `plan` differs from the standard benchmark; `builtin` says its scenarios are ours."""
    config, usual = plan.config, Config.model_validate({"scenarios": "-"})
    found = [] if builtin else ["its own scenarios"]
    if config.caller != usual.caller:
        found.append(
            f"the caller {config.caller.llm.model}" if config.caller.llm else "caller settings"
        )
    personas, channels = catalog.files_in(catalog.PERSONAS), catalog.files_in(catalog.CHANNELS)
    found += [
        f"the persona {persona.name}"
        for persona in plan.personas.values()
        if config.user_persona
        or persona.name not in personas
        or not (
            is_published(persona) or persona == catalog.find_persona(persona.name, catalog.SUITES)
        )
    ]
    found += [
        f"the channel {channel.name}"
        for channel in plan.channels
        if channel.name not in channels
        or not (
            is_published(channel) or channel == catalog.find_channel(channel.name, catalog.SUITES)
        )
    ]
    if config.observe == "state":
        ids = {c.id for s in plan.scenarios for c in s.success_conditions if c.needs_tool_calls}
        found.append(f"observe: state, which leaves out {', '.join(sorted(ids)) or 'nothing'}")
    keys = [
        *Limits.model_fields,
        "ears",
        "second_ears",
        "audio_checks",
        "vocabulary",
        "inject_asr_errors",
        "success_conditions",
        "weights",
        "overrides",
        "transfer_tools",
        "hang_up_tools",
    ]
    if config.second_ears == SttSettings.model_validate({"model": SECOND_EARS}):
        keys.remove("second_ears")  # older run folders store this as their default
    if plan.skipped:
        found.append(f"`skip`, which leaves out {len(plan.skipped)} of the scenarios")
    return found + [key for key in keys if getattr(config, key) != getattr(usual, key)]
