"""How the agent sounded."""

import math
from statistics import quantiles

from vamos.grading.metrics.measures import Measures
from vamos.grading.metrics.timeline import Timeline
from vamos.spoken import verbalize

_FEWEST_PITCHES = 10


def measure(call: Timeline) -> Measures:
    """Speaking rate, loudness, pitch range and the longest monologue."""
    measures = Measures()
    lengths = [stretch.end - stretch.t for stretch in call.stretches]
    measures.value("longest_monologue_s", max(lengths, default=None))

    rate = loudness = pitch_range = None
    levels = [(v.level_db, v.end - v.t) for v in call.voices if v.level_db is not None]
    if seconds := sum(length for _, length in levels):
        power = sum(10 ** (level / 10) * length for level, length in levels) / seconds
        loudness = 10 * math.log10(power + 1e-12)
        spoken = " ".join(verbalize(speech.text) for speech in call.speeches)
        rate = 60 * len(spoken.replace("-", " ").split()) / sum(lengths) or None
    if len(pitches := [hz for voice in call.voices for hz in voice.pitch_hz]) >= _FEWEST_PITCHES:
        deciles = quantiles(pitches, n=10)
        pitch_range = 12 * math.log2(deciles[-1] / deciles[0])
    measures.value("speaking_rate_wpm", rate, digits=1)
    measures.value("loudness_db", loudness, digits=1)
    measures.value("pitch_range_st", pitch_range, digits=1)
    return measures
