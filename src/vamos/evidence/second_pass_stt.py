"""The second hearing: a stronger recogniser listens again wherever the agent gave a figure.

It gets the audio and the names of the domain's tools, so it cannot lean towards the value that a
condition expects.
"""

import re
from collections.abc import Callable, Iterator

from vamos.audio.frames import RATE, Samples
from vamos.models.protocols import Recognizer
from vamos.record.events import AgentSpeech, CallStarted, SecondHearing
from vamos.record.log import Log
from vamos.spoken.dates import MONTH_NAMES
from vamos.spoken.reader import ANY_DAY, find_figures

_LEAD_S, _TAIL_S = 0.1, 0.3
_MOST_TERMS = 24
_MONTHS = "|".join(month for month in MONTH_NAMES if month != "may")
_REMAINS = re.compile(
    rf"[\d@$]|\w\.[a-z]{{2}}|(?-i:\w May\b)|\b(?:{_MONTHS}|dollars?|cents?|o'clock|[ap]\.?m|dot"
    r"|e-?mail|\w+(?:teen|tie)th|days|weeks|months|payments|install?ments|people|guests)\b",
    re.IGNORECASE,
)
"""What is left of a figure that was misheard so badly that it no longer reads as one."""


def holds_figure(text: str) -> bool:
    return bool(_REMAINS.search(text) or find_figures(text, ANY_DAY))


def trade_terms(log: Log) -> str:
    """The tools' names as words. Without them "paperless" can come out as "papalist"."""
    started = log.last(CallStarted)
    names = started.tools[:_MOST_TERMS] if started else []
    terms = ", ".join(" ".join(re.findall(r"[A-Z]?[a-z]+", name[:40])) for name in names)
    return f"{terms.capitalize()}." if terms else ""


def second_hearings(
    log: Log,
    agent_audio: Samples,
    recognizer: Recognizer,
    wanted: Callable[[str], bool] = holds_figure,
) -> Iterator[SecondHearing]:
    """Of each phrase whose first transcript is `wanted`. The audio is the whole call's."""
    for speech in log.of(AgentSpeech):
        start = max(0, round((speech.t - _LEAD_S) * RATE))
        clip = agent_audio[start : round((speech.end + _TAIL_S) * RATE)]
        if wanted(speech.text) and (text := recognizer.transcribe(clip)):
            yield SecondHearing(t=speech.t, end=speech.end, text=text, model=recognizer.name)
