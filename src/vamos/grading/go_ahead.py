"""Questions that only ask for a go-ahead, and so are about whatever was said just before."""

from vamos.grading.phrases import roots
from vamos.spoken.tokens import wordset

CHECKS = wordset("correct right confirm okay good fine work agree accurate proceed ahead continue")
_EMPTY = roots(
    f"{' '.join(CHECKS)} sound look seem ready sure authorize permission happy go wish still then"
    " today everything detail information those let know make set through before understand place"
    " submit finalize complete process approval consent"
)


def own_topic(question: str) -> frozenset[str]:
    return roots(question) - _EMPTY
