"""What a model's usage costs."""

from collections.abc import Mapping

from vamos.spec.models import Price


def cost(price: Price | None, usage: Mapping[str, float]) -> float | None:
    """Dollars, or None if no usage was reported or a price that it needs is unknown.

    `usage` counts `input_tokens` (of which `cached_tokens` and `cache_write_tokens`),
    `output_tokens`, and apart from those `audio_input_tokens` (of which `cached_audio_tokens`) and
    `audio_output_tokens`; also `audio_s` and `characters`.
    A model is billed by the measures that it has a price for: tokens, minutes or characters.
    """
    if price is None:
        return None
    cached = usage.get("cached_tokens", 0)
    cached_price = price.cached_per_million
    written_price = price.cache_write_per_million
    written = 0 if written_price is None else usage.get("cache_write_tokens", 0)
    cached_audio = usage.get("cached_audio_tokens", 0)
    audio_price, cached_audio_price = price.audio_input_per_million, price.cached_audio_per_million
    tokens = [
        (usage.get("input_tokens", 0) - cached - written, price.input_per_million),
        (written, written_price),
        (cached, price.input_per_million if cached_price is None else cached_price),
        (usage.get("output_tokens", 0), price.output_per_million),
        (usage.get("audio_input_tokens", 0) - cached_audio, audio_price),
        (cached_audio, audio_price if cached_audio_price is None else cached_audio_price),
        (usage.get("audio_output_tokens", 0), price.audio_output_per_million),
    ]
    charges = []
    if any(dollars is not None for _, dollars in tokens):
        if any(count and dollars is None for count, dollars in tokens):
            return None
        charges += [
            count * dollars / 1e6 for count, dollars in tokens if count and dollars is not None
        ]
    if price.per_minute is not None and "audio_s" in usage:
        charges.append(usage["audio_s"] / 60 * price.per_minute)
    if price.characters_per_million is not None and "characters" in usage:
        charges.append(usage["characters"] * price.characters_per_million / 1e6)
    return sum(charges) if charges else None
