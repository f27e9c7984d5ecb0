"""What a caller's words do, for calls in which no simulated caller logged it."""

from vamos.language import Passage, acts, ask, normalise
from vamos.models.embeddings import local_reader
from vamos.record.events import Act


def act_of(words: str) -> Act:
    """A yes with any reservation is a no, since consent must not be read into it."""
    reader = local_reader()
    if "goodbye" in acts(reader, words, speaker="caller"):
        return "goodbye"
    answer = reader.answer(ask.agrees("the proposal", [Passage(normalise(words))]))
    stances = {finding.stance for finding in answer.findings}
    return "no" if "denies" in stances else "yes" if stances else "answer"


def is_murmur(words: str) -> bool:
    """Whether these words, said over the agent, ask nothing of it."""
    done = acts(local_reader(), words, speaker="caller")
    return "backchannel" in done and done.keys() <= {"backchannel", "yes"}
