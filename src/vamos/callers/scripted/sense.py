"""Whether a turn makes sense in this call, or is noise, gibberish or badly misheard."""

from datetime import date
from functools import cache, lru_cache

from vamos.language import Meaning, general_meanings, sentences, stems
from vamos.language.agent_turn import AgentTurn
from vamos.language.meaning import dialogue_acts
from vamos.language.topics import TOPICS
from vamos.models.embeddings import local_reader
from vamos.spec.caller import Brief, Request
from vamos.spoken import find_figures

_STRANGE_SHARE = 0.4
_LIKE_THE_REQUEST, _LIKE_AN_EXAMPLE = 0.13, 0.46
_LONGEST_QUESTION = 8


def makes_sense(
    turn: AgentTurn, brief: Brief, request: Request, today: date, *, identifying: bool
) -> bool:
    """A word is strange if neither the brief nor any example of a meaning has it.

    A turn with many such words must be like the request, or like something that agents say.
    While the caller is `identifying` itself, one is enough to suggest a misheard question.
    """
    said = stems(turn.text) - stems(" ".join(turn.names))
    strange = said - _everyday_words()
    if not strange or turn.has_outcome:
        return True
    strange -= _words_in(brief.model_dump_json())
    short = identifying and not turn.asks and len(turn.text.split()) <= _LONGEST_QUESTION
    if len(strange) < (1 if short else max(2, _STRANGE_SHARE * len(said))):
        return True
    if any(not figure.text.isalpha() for figure in find_figures(turn.text, today)):
        return True
    reader = local_reader()
    topic = Meaning(request.id, request.goal or request.say[0], examples=tuple(request.say))
    if reader.likeness(topic, turn.text) >= _LIKE_THE_REQUEST:
        return True
    pieces = (turn.text[start:end] for start, end in sentences(turn.text))
    strangest = max(pieces, key=lambda sentence: len(stems(sentence) & strange))
    acts = dialogue_acts("agent").values()
    return any(reader.likeness(act, strangest) >= _LIKE_AN_EXAMPLE for act in acts)


_words_in = lru_cache(maxsize=256)(stems)


@cache
def _everyday_words() -> frozenset[str]:
    meanings = [*dialogue_acts("agent").values(), *general_meanings().values()]
    lines = [line for each in meanings for line in (*each.phrases, *each.examples)]
    return stems(" ".join([*lines, *(topic.asked.phrases for topic in TOPICS)]))
