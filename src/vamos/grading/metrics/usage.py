"""What the call's models used and cost, each stage's latency, and the harness's own lateness."""

from statistics import median

from vamos.grading.metrics.measures import Measures
from vamos.grading.metrics.timeline import Timeline
from vamos.record.events import ModelCall

_MEASURES = {
    "input_tokens": ("input_tokens", "audio_input_tokens"),
    "output_tokens": ("output_tokens", "audio_output_tokens"),
    "audio_s": ("audio_s",),
}


def measure(call: Timeline) -> Measures:
    """Tokens, audio seconds and cost of each model, and the latency of each stage."""
    measures = Measures()
    requests = call.log.of(ModelCall)
    for owner in ("agent", "caller", "verifier"):
        own = [request for request in requests if request.owner == owner]
        costs = [request.cost_usd for request in own if request.cost_usd is not None]
        # An agent that logged nothing is a black box; the harness logs all that it pays for.
        known = len(costs) == len(own) and (bool(own) or owner != "agent")
        measures.value(f"{owner}_cost_usd", sum(costs) if known else None, digits=6)
        for name, keys in _MEASURES.items():
            amounts = [
                request.usage[key] for request in own for key in keys if key in request.usage
            ]
            measures.value(f"{owner}_{name}", sum(amounts) if amounts else None)
    for stage in ("stt", "llm", "talker", "tts"):
        own = [r for r in requests if r.owner == "agent" and r.stage == stage]
        measures.value(f"{stage}_latency_s", median(r.end - r.t for r in own) if own else None)
    measures.value("lateness_p99_ms", call.ended.lateness_ms.get("p99") if call.ended else None)
    return measures
