"""A metric: the agent's speaking rate."""

from vamos.metrics import Timeline


def words_per_minute(call: Timeline) -> float | None:
    """How fast the agent speaks."""
    seconds = sum(speech.end - speech.t for speech in call.speeches)
    words = sum(len(speech.text.split()) for speech in call.speeches)
    return 60 * words / seconds if seconds else None
