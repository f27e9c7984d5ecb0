"""Why a call ended, and whose fault that is."""

from collections.abc import Sequence

import numpy as np

from vamos.call.caller_line import OutOfTurns
from vamos.errors import AgentFault, CannotRun, HarnessFault, InputError
from vamos.language import clauses, find_phrases, normalise, sentences, words_of
from vamos.language.meaning import dialogue_acts
from vamos.language.rules import by_phrases
from vamos.models.embeddings import local_reader
from vamos.record.events import OUT_OF_TURN, AgentSpeech, CallerSpeech, Ending
from vamos.record.log import Log

Reason = tuple[Ending, str]
"""An ending, and its detail."""

DROPPED: Reason = ("dropped", "the agent hung up without a goodbye")
ANNOUNCED_TRANSFER: Reason = ("transfer", "the agent announced it; its tool calls are not seen")

_SIGN_OFFS = ("thank* ... for calling", "thank* ... for your call")
"""A greeting before the caller has spoken, and a goodbye after."""


def of_error(error: BaseException) -> Reason:
    """Raises again an error that should stop the whole run."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    match error:
        case CannotRun() | InputError():
            raise error
        case AgentFault():
            return "agent_error", str(error)
        case OutOfTurns():
            return "max_turns", str(error)
        case HarnessFault():
            return "harness_fault", str(error)
    return "harness_fault", f"{type(error).__name__}: {error}"


def of_hang_up(log: Log, *, tools_unseen: bool = False) -> Reason:
    """Clean after the caller's goodbye, or the agent's since the caller last spoke."""
    turns = [t for t in log.of(CallerSpeech) if t.text and t.act not in OUT_OF_TURN]
    if any("voicemail" in each.tags for each in log.of(CallerSpeech)):
        return "agent_goodbye", ""  # a voicemail is owed no goodbye
    if not turns:
        return DROPPED
    since = max((turn.t for turn in turns if turn.text == turn.meant), default=0)
    words = normalise(" ".join(each.text for each in log.of(AgentSpeech) if each.end > since))
    last = words[min((span.start for span in sentences(words)[-2:]), default=0) :]
    if tools_unseen and _does("transfers", words):
        return ANNOUNCED_TRANSFER
    signs_off = any(turn.does("goodbye") for turn in turns)
    if signs_off or find_phrases(_SIGN_OFFS, words_of(last)) or _does("goodbye", last):
        return "agent_goodbye", ""
    return DROPPED


def _does(act: str, words: str) -> bool:
    meaning, reader = dialogue_acts("agent")[act], local_reader()
    return any(
        "states" in (by_phrases(meaning, clause), reader.guess(meaning, clause, "").stance)
        for clause in clauses(words)
    )


def lateness_ms(late_s: Sequence[float]) -> dict[str, float]:
    if not late_s:
        return {}
    p50, p99, worst = (round(float(s) * 1000, 1) for s in np.percentile(late_s, [50, 99, 100]))
    return {"p50": p50, "p99": p99, "max": worst}


def if_fair(reason: Reason, lateness: dict[str, float], fair_ms: float) -> Reason:
    """Spoils a call whose frames were late, unless the agent broke the line itself."""
    p99, worst = lateness.get("p99", 0), lateness.get("max", 0)
    if (p99 <= fair_ms and worst <= 10 * fair_ms) or reason[0] in ("agent_error", "dropped"):
        return reason
    return "harness_fault", (
        f"the harness sent frames too late to be fair ({p99:.0f} ms at the 99th percentile,"
        f" {worst:.0f} ms at worst); use fewer --workers"
    )
