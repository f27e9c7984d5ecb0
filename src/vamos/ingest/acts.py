"""Infers a caller's dialogue acts, for calls that had no simulated caller to log them."""

from vamos.language import Passage, acts, ask, normalise
from vamos.models.embeddings import local_reader
from vamos.record.events import Act


def act_of(words: str) -> Act:
    """Treats a yes with any reservation as a no, so that it never counts as consent."""
    reader = local_reader()
    if "goodbye" in acts(reader, words, speaker="caller"):
        return "goodbye"
    answer = reader.answer(ask.agrees("the proposal", [Passage(normalise(words))]))
    stances = {finding.stance for finding in answer.findings}
    return "no" if "denies" in stances else "yes" if stances else "answer"


def is_murmur(words: str) -> bool:
    """Whether these words, said while the agent speaks, are only a backchannel."""
    done = acts(local_reader(), words, speaker="caller")
    return "backchannel" in done and done.keys() <= {"backchannel", "yes"}
