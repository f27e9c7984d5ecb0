"""The scripted caller's own tools: using one when told to, and saying what it shows."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from vamos.callers.reading import read
from vamos.language import cues, lemmas, words_of
from vamos.spec.caller import SLOT, Action

_CLAUSE_END = re.compile(r"[.!?;]\s|,\s(?=please|can|could|let|now|go|try)")


def instructed(text: str, actions: Sequence[Action]) -> Iterator[tuple[str, Action]]:
    """Each action that `text` asks for, in order, with the clause that does."""
    parts = _CLAUSE_END.split(text) if actions else ()
    for clause in (step for part in parts for step in cues.split("next_step", part)):
        if cues.has("recap", clause) and not read(clause).asks:
            continue
        heard = _words(clause)
        hits = [
            (phrase, action)
            for action in actions
            if (
                phrase := max(
                    (p for p in map(_words, action.when) if p <= heard), key=len, default=None
                )
            )
        ]
        # "Turn off airplane mode" is not also the shorter phrase "airplane mode".
        yield from ((clause, action) for own, action in hits if not any(own < p for p, _ in hits))


def report(action: Action, result: Any) -> str:
    fields = result if isinstance(result, dict) else {"result": result}
    if "error" in fields:
        return f"That didn't work. It says: {fields['error']}"
    if action.say:
        return SLOT.sub(lambda slot: _in_words(fields.get(slot[1], result)), action.say)
    shown = _in_words(result)
    return f"Okay, I did that. It shows: {shown.rstrip('.')}." if shown else "Okay, I did that."


def _words(text: str) -> frozenset[str]:
    """Unlike elsewhere, "on" matters here."""
    return lemmas(text) | {"on"}.intersection(words_of(text))


def _in_words(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{k.replace('_', ' ')} {_in_words(v)}" for k, v in value.items())
    if isinstance(value, list):
        return ", ".join(map(_in_words, value))
    if isinstance(value, bool):
        return "on" if value else "off"
    return "" if value is None else str(value)
